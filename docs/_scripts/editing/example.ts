// One example that the reader can edit and run.
import { Interpreter, Loading, megabytes, missingSize, Stopped } from "../python/mod.ts";
import { loadScript } from "../reading/load_script.ts";
import { say } from "../say.ts";
import { crashNote, explain, type Failure, integerWarning } from "./advice.ts";
import { Draft } from "./draft.ts";
import type { Editor } from "./editor.ts";
import { make } from "./make.ts";
import { Output, type Printed } from "./output.ts";

declare const ExampleEditor: typeof Editor;

// A run forgets what it imports, and one that loads compiled code costs a new interpreter.
const NUMPY = ["fft", "linalg", "ma", "random", "typing"].map((name) => `numpy.${name}`);
const PRELOAD = ["runner", "prmlbook", "statistics", ...NUMPY];
const python = new Interpreter("examples", { preload: PRELOAD, isolated: true });

const examples: Example[] = [];
/** The page has one interpreter, so a new run takes over from this one. */
let current: { example: Example; started: boolean } | undefined;

/** Start Python ahead of the next run, if that needs no download. A run reports any failure. */
async function warmUp(): Promise<void> {
  if (!await missingSize(["examples"])) python.start().catch(() => {});
}

async function stateDownload(): Promise<void> {
  const bytes = await missingSize(["examples"]);
  const size = megabytes(bytes);
  const words = say(`First run downloads ${size}`, `처음 실행할 때 ${size} 내려받음`);
  for (const example of examples) example.download.textContent = bytes ? words : "";
}

/** A problem sheet is handed out, so it must not show a solution that was typed in the section. */
function draftName(snippet: HTMLElement): string {
  return (document.querySelector("h1#problems") ? "sheet." : "") + snippet.dataset.example;
}

class Example {
  readonly download = make("span", "snippet-download");
  #box: HTMLElement;
  #listing: HTMLElement;
  #highlighted: Node[];
  #draft: Draft;
  #output: Output;
  #editor?: Editor;
  #editorBox = make("div", "snippet-editor");
  #help = make("div", "snippet-help");
  #notice = make("div", "snippet-notice");
  #status = make("div", "snippet-status");
  #loading = new Loading();
  #buttons = {
    run: this.#button("run", say("Run", "실행"), () => this.#run()),
    edit: this.#button("edit", say("Edit", "편집"), () => this.#edit()),
    reset: this.#button("reset", say("Reset", "초기화"), () => this.#reset()),
    undo: this.#button("undo", say("Undo reset", "초기화 취소"), () => this.#undoReset()),
    // Last, so that no other button slides under a finger when a run ends.
    stop: this.#button("stop", say("Stop", "중지"), () => this.#stop()),
  };

  constructor(snippet: HTMLElement) {
    this.#box = snippet.querySelector(".snippet-run")!;
    this.#listing = this.#box.querySelector("code")!;
    this.#highlighted = [...this.#listing.childNodes];
    this.#draft = new Draft(draftName(snippet), this.#listing.textContent.trimEnd());
    this.#editorBox.hidden = true;
    this.#status.setAttribute("role", "status");
    const tools = make("div", "snippet-tools", ...Object.values(this.#buttons), this.download);
    this.#box.querySelector(".highlight")!
      .after(this.#editorBox, this.#help, tools, this.#notice, this.#loading.element, this.#status);
    this.#output = new Output(this.#box);
    this.#show();
  }

  /** Take in what the reader has done in another tab, or in the other language. */
  reload(): void {
    this.#draft.reload();
    this.#show();
  }

  #button(action: string, words: string, press: () => void): HTMLButtonElement {
    const button = Object.assign(make("button", "", words), { type: "button", onclick: press });
    button.dataset.action = action;
    return button;
  }

  #show(): void {
    const { code, edited, canUndoReset } = this.#draft;
    const editing = !this.#editorBox.hidden, running = current?.example === this;
    // The copy button and the printer take the listing, also while the editor stands in for it.
    this.#listing.replaceChildren(...(edited ? [code] : this.#highlighted));
    this.#editor?.show(code);
    this.#box.toggleAttribute("data-editing", editing);
    this.#box.toggleAttribute("data-edited", edited);
    this.#box.toggleAttribute("data-running", running);
    this.#output.label(code, edited);
    this.#notice.textContent = this.#noticeWords();
    this.#help.replaceChildren(...this.#helpLines(editing));

    const { run, stop, edit, reset, undo } = this.#buttons;
    const focused = document.activeElement as HTMLElement;
    stop.hidden = !running;
    edit.hidden = editing;
    reset.hidden = !editing && !edited && this.#box.dataset.output === "book";
    undo.hidden = !canUndoReset;
    if (focused?.hidden && this.#box.contains(focused)) run.focus({ preventScroll: true });
  }

  #noticeWords(): string {
    const { edited, outdated, saved } = this.#draft;
    if (!edited) return "";
    const kept = saved
      ? say(
        "Your version, kept in this browser.",
        "내가 고친 코드이며, 이 브라우저에 저장되어 있다.",
      )
      : say(
        "Your version. This browser cannot keep it, so copy it before you leave.",
        "내가 고친 코드이다. 이 브라우저에 저장할 수 없으니 페이지를 떠나기 전에 복사해 둔다.",
      );
    const changed = say(
      "The book's example has changed since you edited it. Reset shows the new one.",
      "고친 뒤에 책의 예제가 바뀌었다. ‘초기화’를 누르면 새 예제가 나온다.",
    );
    return outdated ? `${kept} ${changed}` : kept;
  }

  #helpLines(editing: boolean): HTMLElement[] {
    const key = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl";
    const keys = say(
      `${key}+Enter runs. ${key}+] indents. Tab leaves the editor. `,
      `${key}+Enter: 실행, ${key}+]: 들여쓰기, Tab: 편집기에서 나가기. `,
    );
    // An edit that was kept from an earlier visit can be run without opening the editor.
    const mayOverflow = (editing || this.#draft.edited) && this.#draft.code.includes("numpy");
    return [
      ...(editing ? [make("span", "snippet-keys", keys)] : []),
      ...(mayOverflow ? [make("span", "", integerWarning())] : []),
    ];
  }

  #report(words: string, failed = false): void {
    this.#status.textContent = words;
    this.#status.classList.toggle("failed", failed);
  }

  async #edit(): Promise<void> {
    try {
      if (!this.#editor) this.#report(say("Loading the editor…", "편집기를 불러오는 중…"));
      await loadScript("assets/editor.js");
    } catch {
      const words = say(
        "The editor could not be downloaded. Check the connection, and press Edit again.",
        "편집기를 내려받지 못했다. 연결을 확인하고 ‘편집’을 다시 누른다.",
      );
      return this.#report(words, true);
    }
    if (!this.#editor) this.#report("");
    this.#editorBox.hidden = false;
    this.#editor ??= new ExampleEditor({
      parent: this.#editorBox,
      code: this.#draft.code,
      label: say("Python code", "파이썬 코드"),
      onRun: () => this.#run(),
      onEdit: (code) => {
        this.#draft.edit(code);
        // The editor cannot be updated from within its own update.
        queueMicrotask(() => this.#show());
      },
    });
    this.#show();
    this.#editor.focus();
    warmUp();
  }

  async #run(): Promise<void> {
    if (current) current.example.#stop(current.started);
    const run = current = { example: this, started: false as boolean };
    this.#report("");
    this.#editor?.mark(undefined);
    this.#show();
    const ready = await this.#loading.start(python, () => {
      this.#buttons.run.focus();
      this.#run();
    });
    stateDownload();
    if (current !== run) return;
    if (ready) {
      run.started = true;
      await this.#execute(() => current === run);
    }
    if (current !== run) return;
    current = undefined;
    this.#show();
    if (ready) warmUp();
  }

  async #execute(isWanted: () => boolean): Promise<void> {
    const { code, edited } = this.#draft, start = performance.now();
    this.#output.begin(code, edited);
    this.#report(say("Running…", "실행 중…"));
    this.#show();
    try {
      const print = (printed: Printed) => this.#output.print(printed);
      const failure = await python.call<Failure | null, Printed>("runner.run", code, print);
      if (!isWanted()) return;
      if (failure) {
        this.#output.fail(failure.traceback);
        if (code === this.#draft.code) this.#editor?.mark(failure.line ?? undefined);
        return this.#report(explain(failure), true);
      }
      const seconds = Math.max((performance.now() - start) / 1000, 0.01).toFixed(2);
      const finished = say(`Finished in ${seconds} s.`, `${seconds}초 만에 끝났다.`);
      this.#report(`${finished} ${this.#output.remark()}`);
    } catch (error) {
      if (error instanceof Stopped) return;
      python.stop();
      this.#report(crashNote(), true);
    }
  }

  /** A run that takes over from one that is only waiting for Python lets Python go on loading. */
  #stop(endPython = true): void {
    if (current?.example !== this) return;
    if (endPython) python.stop();
    if (current.started) warmUp();
    current = undefined;
    this.#loading.clear();
    this.#report(say("Stopped.", "중지했다."));
    this.#show();
  }

  #reset(): void {
    this.#stop();
    this.#draft.reset();
    this.#output.restore();
    this.#loading.clear();
    this.#editorBox.hidden = true;
    this.#report("");
    this.#show();
  }

  #undoReset(): void {
    this.#draft.undoReset();
    this.#show();
  }
}

export function setUpExamples(): void {
  for (const snippet of document.querySelectorAll<HTMLElement>(".snippet[data-runnable]")) {
    examples.push(new Example(snippet));
  }
  if (!examples.length) return;
  stateDownload();
  const reload = () => examples.forEach((example) => example.reload());
  addEventListener("storage", reload);
  addEventListener("pageshow", ({ persisted }) => persisted && reload());
}
