// "Check my derivation": the reader's lines go to the book's checker, in the browser's Python.
import { failureNote } from "../failure.ts";
import { Interpreter, Loading, megabytes, missingSize } from "../python/mod.ts";
import { fetchText } from "../reading/fetch_text.ts";
import { keep, recall } from "../reading/stored.ts";
import { say } from "../say.ts";
import { conclusion, type Reading, readRow, type Verdict, verdictRow } from "./lines.ts";
import { sketch } from "./sketch.ts";
import { loadTypesetter } from "./typeset.ts";

const PAUSE_IN_TYPING = 150; // ms
/** The checker limits its own work. This is for a fault in that, or a very slow device. */
const LONGEST_WAIT_FOR_A_LINE = 30_000;

const python = new Interpreter("checker", { preload: ["derivation_service"] });
let pythonHasStarted = false;

/** Start Python while the reader types, if that needs no download. A check reports any failure. */
async function warmUp(): Promise<void> {
  if (await missingSize(["checker"])) return;
  await python.start().then(() => pythonHasStarted = true, () => {});
}

class Panel {
  #entry: HTMLTextAreaElement;
  #loading = new Loading();
  #source?: Promise<string>;
  /** Counts edits and checks, so that an answer to an earlier one is dropped. */
  #turn = 0;

  constructor(private panel: HTMLDetailsElement) {
    const entry = this.#entry = panel.querySelector("textarea")!;
    const name = `derivation.${panel.dataset.exercise}`;
    entry.value ||= String(recall(name, "lasting") ?? "");
    entry.addEventListener("input", () => {
      keep(name, entry.value || undefined, "lasting");
      this.#edited();
    });
    entry.addEventListener("focus", warmUp);
    entry.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#check();
    });
    panel.querySelector("[data-action=check]")!.addEventListener("click", () => this.#check());
    panel.addEventListener("toggle", () => this.#opened());
    this.#part("bar").after(this.#loading.element);
    this.#opened();
  }

  #part(name: string): HTMLElement {
    return this.panel.querySelector(`.derivation-${name}`)!;
  }

  #opened(): void {
    if (!this.panel.open) return;
    this.#stateSize();
    if (this.#entry.value && !this.#turn) this.#edited();
  }

  async #stateSize(): Promise<void> {
    const bytes = await missingSize(["checker"]), size = megabytes(bytes);
    this.#part("size").textContent = bytes
      ? say(`The first check downloads Python (${size}).`, `처음에는 파이썬(${size})을 내려받는다.`)
      : "";
  }

  /** Verdicts belong to the text that was checked, so they go at once. */
  #clear(): number {
    if (this.panel.querySelector("[data-verdict]")) this.#part("lines").replaceChildren();
    this.panel.querySelectorAll(".reached").forEach((goal) => goal.classList.remove("reached"));
    this.#part("status").replaceChildren();
    this.panel.removeAttribute("aria-busy");
    return ++this.#turn;
  }

  #edited(): void {
    const turn = this.#clear();
    this.#entry.rows = Math.min(Math.max(this.#entry.value.split("\n").length + 1, 4), 16);
    if (!this.#isTooLong()) setTimeout(() => this.#preview(turn), PAUSE_IN_TYPING);
  }

  #isTooLong(): boolean {
    const most = Number(this.panel.dataset.characters);
    if (this.#entry.value.length <= most) return false;
    this.#part("lines").replaceChildren();
    this.#part("status").replaceChildren(failureNote(
      `A derivation may have ${most} characters at most.`,
      `유도는 모두 ${most}자까지 쓸 수 있다.`,
    ));
    return true;
  }

  async #request(): Promise<object> {
    const text = this.#entry.value, language = document.documentElement.lang;
    this.#source ??= fetchText(this.panel.dataset.source!).then(JSON.parse);
    const source = await this.#source.catch((error) => {
      this.#source = undefined;
      throw error;
    });
    return { source, exercise: this.panel.dataset.exercise, text, language };
  }

  async #preview(turn: number): Promise<void> {
    await loadTypesetter();
    if (turn !== this.#turn) return;
    const typed = this.#entry.value.split("\n");
    const read = pythonHasStarted && await this.#request()
      .then((request) => python.call<Reading[]>("derivation_service.read", request))
      .catch(() => undefined);
    if (turn !== this.#turn) return;
    const sketched = () =>
      typed.map((line, at) => ({ line: at + 1, tex: sketch(line) })).filter(({ tex }) => tex);
    const shown = (read || sketched()).slice(0, Number(this.panel.dataset.lines));
    this.#part("lines").replaceChildren(...shown.map((r) => readRow(r, typed[r.line - 1])));
    if (read || !shown.length) return;
    this.#part("status").textContent = say(
      "This is a rough preview. A check shows exactly how each line is read.",
      "대략적인 미리 보기이다. 검사를 하면 각 행을 정확히 어떻게 읽었는지 보여 준다.",
    );
  }

  async #check(): Promise<void> {
    const turn = this.#clear(), status = this.#part("status");
    if (this.#isTooLong()) return;
    if (!this.#entry.value.trim()) {
      status.textContent = say("Type a line first.", "먼저 식을 입력한다.");
      return this.#entry.focus();
    }
    this.panel.setAttribute("aria-busy", "true");
    const [ready] = await Promise.all([
      this.#loading.start(python, () => this.#check()),
      loadTypesetter(),
    ]);
    pythonHasStarted ||= ready;
    this.#stateSize();
    const outcome = ready && turn === this.#turn ? await this.#verdicts(turn) : "";
    if (turn !== this.#turn) return;
    status.replaceChildren(outcome);
    this.panel.removeAttribute("aria-busy");
  }

  /** Show each verdict as it arrives, and return what to say at the end. */
  async #verdicts(turn: number): Promise<Node | string> {
    const typed = this.#entry.value.split("\n"), verdicts: Verdict[] = [];
    const goals = this.panel.querySelectorAll(".derivation-goals > li");
    const watch = () => setTimeout(() => python.stop(), LONGEST_WAIT_FOR_A_LINE);
    let watchdog: ReturnType<typeof watch> | undefined;
    this.#part("status").textContent = say("Checking…", "검사하는 중…");
    try {
      const request = await this.#request();
      watchdog = watch();
      await python.call<null, Verdict>("derivation_service.check", request, (verdict) => {
        clearTimeout(watchdog);
        watchdog = watch();
        if (turn !== this.#turn) return;
        if (!verdicts.length) this.#part("lines").replaceChildren();
        verdicts.push(verdict);
        this.#part("lines").append(verdictRow(verdict, typed[verdict.line - 1]));
        verdict.reached.forEach((goal) => goals[goal].classList.add("reached"));
      });
      return conclusion(verdicts, goals.length);
    } catch {
      return failureNote(
        "The check did not finish. Look at the connection, or shorten the first line that has no " +
          "verdict, and check again.",
        "검사를 마치지 못했다. 연결을 확인하거나, 판정이 없는 첫 행을 줄인 뒤 다시 검사한다.",
      );
    } finally {
      clearTimeout(watchdog);
    }
  }
}

export function setUpDerivations(): void {
  document.querySelectorAll<HTMLDetailsElement>(".derivation").forEach((each) => new Panel(each));
}
