// Shows Python being downloaded and started, and offers another try if that fails.
import { failureNote } from "../failure.ts";
import { say } from "../say.ts";
import { DownloadFailed } from "./files.ts";
import { type Interpreter, Stopped } from "./interpreter.ts";

export function megabytes(bytes: number): string {
  return `${Math.max(bytes / 1e6, 0.1).toFixed(1)} MB`;
}

function failure(error: unknown): HTMLElement {
  if (error instanceof DownloadFailed) {
    return failureNote(
      "Python could not be downloaded. Check the connection. If it fails again, reload the page.",
      "파이썬을 내려받지 못했다. 연결을 확인한다. 또 실패하면 페이지를 새로 고친다.",
    );
  }
  const cause = (error as Error).message?.trim().split("\n").pop() ?? "";
  return failureNote(
    `Python could not start. The browser may be too old, or short of memory. (${cause})`,
    `파이썬을 시작하지 못했다. 브라우저가 오래되었거나 메모리가 부족할 수 있다. (${cause})`,
  );
}

export class Loading {
  /** Put this into the page. It is empty except while there is something to show. */
  readonly element = Object.assign(document.createElement("div"), { className: "python-loading" });

  /**
   * Start the interpreter, and say whether it is ready. After a failure, the element shows the
   * reason and a button that calls `retry`.
   */
  async start(interpreter: Interpreter, retry: () => void): Promise<boolean> {
    const bar = document.createElement("progress");
    const words = document.createElement("span");
    const starting = say("Starting Python…", "파이썬을 시작하는 중…");
    bar.setAttribute("aria-label", say("Loading Python", "파이썬 불러오기"));
    words.textContent = starting;
    this.element.replaceChildren(bar, words);
    try {
      await interpreter.start((bytes, total) => {
        const amount = `${(bytes / 1e6).toFixed(1)} / ${megabytes(total)}`;
        const downloading = say("Downloading Python: ", "파이썬을 내려받는 중: ") + amount;
        words.textContent = bytes < total ? downloading : starting;
        if (bytes < total) bar.value = bytes / total;
        else bar.removeAttribute("value");
      });
      if (bar.parentNode) this.clear();
      return true;
    } catch (error) {
      if (!bar.parentNode) return false; // cleared, or taken over by a later start
      const button = Object.assign(document.createElement("button"), {
        type: "button",
        textContent: say("Try again", "다시 시도"),
        onclick: () => retry(),
      });
      button.dataset.action = "retry";
      this.element.replaceChildren(...(error instanceof Stopped ? [] : [failure(error), button]));
      return false;
    }
  }

  clear(): void {
    this.element.replaceChildren();
  }
}
