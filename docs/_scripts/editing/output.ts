// What stands under an example: the book's output or that of a run, and words that say which.
import { say } from "../say.ts";
import { make } from "./make.ts";

/** What runner.py sends. `cut` holds the limits, once one of them is reached. */
export interface Printed {
  text: string;
  cut: { characters: number; lines: number } | null;
}

export class Output {
  #book: string;
  #box: HTMLElement;
  #text: HTMLElement;
  #label = make("div", "snippet-label");
  #cut = make("div", "snippet-cut");
  #traceback = make("pre", "snippet-error");
  #original: HTMLElement;
  /** The program whose output is shown, unless that is the book's own. */
  #ran?: { code: string; edited: boolean };
  #waiting: string[] = [];

  constructor(box: HTMLElement) {
    this.#box = box;
    this.#text = box.querySelector(".snippet-output") ?? make("pre", "snippet-output");
    this.#book = this.#text.textContent;
    const copy = make("pre", "", this.#book);
    const summary = make("summary", "", say("The book's output", "책의 출력"));
    this.#original = make("div", "snippet-original", make("details", "source", summary, copy));
    this.#original.hidden = true;
    this.#text.tabIndex = this.#traceback.tabIndex = copy.tabIndex = 0;
    if (!this.#text.isConnected) box.append(this.#text);
    this.#text.before(this.#label);
    this.#text.after(this.#cut, this.#traceback, this.#original);
  }

  /** What is worth saying about the output of a run that has ended well. */
  remark(): string {
    this.#flush();
    const text = this.#text.textContent;
    if (!text) {
      return say("Nothing was printed: use print().", "출력이 없다. 값을 보려면 print()를 쓴다.");
    }
    return text === this.#book
      ? say("The output is the same as the book's.", "출력은 책과 같다.")
      : "";
  }

  begin(code: string, edited: boolean): void {
    this.#replace("");
    this.#ran = { code, edited };
  }

  restore(): void {
    this.#replace(this.#book);
    this.#ran = undefined;
  }

  print({ text, cut }: Printed): void {
    // A program can print much faster than a page can be drawn.
    if (this.#waiting.push(text) === 1) setTimeout(() => this.#flush(), 50);
    if (!cut) return;
    const [lines, characters] = [cut.lines, cut.characters].map((n) => n.toLocaleString("en"));
    this.#cut.textContent = say(
      `The output is cut off here. The limit is ${lines} lines or ${characters} characters.`,
      `출력을 여기서 잘랐다. ${lines}줄, ${characters}자까지만 보여 준다.`,
    );
  }

  fail(traceback: string): void {
    this.#traceback.textContent = traceback;
  }

  /** Say whose output this is, given the code that is now shown above it. */
  label(code: string, edited: boolean): void {
    this.#flush();
    const ran = this.#ran;
    let words = "";
    if (!ran) {
      if (edited) words = say("The book's output, without your edits", "고치기 전, 책의 출력");
    } else if (ran.code !== code) {
      words = say("Your output, from before the last edit", "마지막으로 고치기 전의 내 출력");
    } else if (ran.edited) {
      words = say(
        "Output of your edited code, not the book's",
        "책의 코드가 아닌, 내가 고친 코드의 출력",
      );
    } else {
      words = say("Output from your browser", "내 브라우저에서 실행한 출력");
    }
    this.#label.textContent = words;
    this.#box.dataset.output = !ran ? "book" : ran.edited ? "edited" : "run";
    this.#original.hidden = !ran?.edited || !this.#book;
  }

  #replace(text: string): void {
    this.#waiting = [];
    this.#text.textContent = text;
    this.#cut.textContent = this.#traceback.textContent = "";
  }

  #flush(): void {
    if (this.#waiting.length) this.#text.append(this.#waiting.splice(0).join(""));
  }
}
