// The search box. Material gives it its looks, through the checkbox that says it is open.

import { say } from "../say.ts";
import type { Answer, Question } from "./results.ts";

/** Where the open box covers the page, it has an entry in the history, so that Back closes it. */
const COVERS_PAGE = matchMedia("(max-width: 59.984375em)");
const OPEN = "search";

class SearchBox {
  #input: HTMLInputElement;
  #status: HTMLElement;
  #missing: HTMLElement;
  #list: HTMLElement;
  #root: URL;
  #toggle = document.querySelector<HTMLInputElement>("#__search")!;
  #worker?: Worker;
  /** The query whose results are shown, and the one whose first result Enter is waiting for. */
  #shown?: string;
  #entered?: string;

  constructor(box: HTMLElement) {
    this.#input = box.querySelector("input")!;
    this.#status = box.querySelector(".md-search-result__meta")!;
    this.#missing = box.querySelector(".search-notes")!;
    this.#list = box.querySelector(".md-search-result__list")!;
    this.#root = new URL(box.dataset.root + "/", location.href);

    const input = this.#input;
    input.addEventListener("focus", () => this.#open());
    input.addEventListener("input", () => this.#ask());
    input.form!.addEventListener("reset", () => {
      input.value = "";
      input.focus({ preventScroll: true });
      this.#ask();
    });
    input.form!.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#entered = input.value;
      this.#ask();
    });
    this.#list.addEventListener("click", (event) => this.#follow(event));
    addEventListener("popstate", () => {
      if (this.#toggle.checked && history.state !== OPEN) this.#hide();
    });
    box.addEventListener("focusout", ({ relatedTarget: next }) => {
      if (!next || box.contains(next as Node)) return;
      this.#toggle.checked = false;
      if (history.state === OPEN) history.back();
    });
    // If the checkbox itself were clicked, Material would pin the page on a phone and later scroll
    // it back, which undoes a jump within the page and loses the place that Back returns to.
    for (const label of document.querySelectorAll("label[for=__search]")) {
      label.addEventListener("click", (event) => {
        event.preventDefault();
        if (this.#toggle.checked) this.#close();
        else input.focus({ preventScroll: true });
      });
    }
    addEventListener("keydown", (event) => this.#press(event));

    input.value ||= new URLSearchParams(location.search).get("q") ?? "";
    if (document.activeElement === input) this.#open();
    else if (new URLSearchParams(location.search).has("q")) input.focus({ preventScroll: true });
  }

  #open(): void {
    if (COVERS_PAGE.matches && history.state !== OPEN) history.pushState(OPEN, "");
    this.#toggle.checked = true;
    if (this.#shown !== this.#input.value) this.#ask();
  }

  /** A result takes the place of the box in the history. */
  #follow(event: MouseEvent): void {
    const link = (event.target as Element).closest("a");
    const inNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
    if (!link || inNewTab || history.state !== OPEN) return this.#close();
    event.preventDefault();
    this.#hide();
    history.replaceState(null, "");
    location.replace(link.href);
  }

  #close(): void {
    this.#hide();
    if (history.state === OPEN) history.back();
  }

  #hide(): void {
    this.#toggle.checked = false;
    this.#entered = undefined;
    (document.activeElement as HTMLElement | null)?.blur();
  }

  #press(event: KeyboardEvent): void {
    if (event.isComposing || event.ctrlKey || event.metaKey) return;
    const target = event.target as HTMLElement, input = this.#input;
    if (!this.#toggle.checked) {
      const isTyping = target.matches("textarea, input:not([type=range], [type=radio])");
      if (event.key !== "/" || isTyping || target.isContentEditable) return;
      event.preventDefault();
      input.focus({ preventScroll: true });
      input.select();
    } else if (event.key === "Escape") {
      this.#close();
    } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      const stops: HTMLElement[] = [input, ...this.#list.querySelectorAll("a")];
      const at = stops.indexOf(target) + (event.key === "ArrowUp" ? -1 : 1);
      const next = stops.at(at % stops.length)!;
      next.focus({ preventScroll: true });
      // scrollIntoView would move the page behind the box too.
      const scroller = this.#list.closest(".md-search__scrollwrap")!;
      scroller.scrollTop = next.offsetTop - (scroller.clientHeight - next.offsetHeight) / 2;
    } else if (target.matches("a") && (event.key.length === 1 || event.key === "Backspace")) {
      input.focus({ preventScroll: true });
    }
  }

  /** The first query starts the worker, and so does the first after a failure. */
  #ask(): void {
    if (!this.#worker) {
      this.#status.textContent = say("Loading the index…", "색인을 불러오는 중…");
      const script = `search/worker.js?language=${document.documentElement.lang}`;
      this.#worker = new Worker(new URL(script, this.#root));
      this.#worker.onmessage = ({ data }) => data ? this.#show(data) : this.#fail();
      this.#worker.onerror = () => this.#fail();
    }
    const page = location.pathname.slice(this.#root.pathname.length);
    this.#worker.postMessage({ query: this.#input.value, page } satisfies Question);
  }

  #fail(): void {
    this.#worker?.terminate();
    this.#worker = this.#shown = this.#entered = undefined;
    const retry = element("button", "search-retry", say("Try again", "다시 시도"));
    retry.addEventListener("click", () => {
      this.#ask();
      this.#input.focus({ preventScroll: true });
    });
    const message = say("Search could not be loaded. ", "검색을 불러오지 못했다. ");
    this.#status.replaceChildren(message, retry);
    this.#missing.replaceChildren();
    this.#list.replaceChildren();
  }

  #show({ query, missing, results }: Answer): void {
    if (query !== this.#input.value) return;
    this.#shown = query;
    this.#status.textContent = summary(query, results.length, missing.length > 0);
    const words = missing.map((word) => `“${word}”`).join(", ");
    const note = say(`Not in this book: ${words}`, `이 책에 없는 말: ${words}`);
    this.#missing.replaceChildren(words && element("p", "search-missing", note));
    this.#list.replaceChildren(...results.map(({ url, html }) => {
      const link = element("a", "md-search-result__link");
      link.href = new URL(url, this.#root).href;
      link.innerHTML = html;
      return element("li", "md-search-result__item", link);
    }));
    this.#list.closest(".md-search__scrollwrap")!.scrollTop = 0;
    if (this.#entered === query) this.#list.querySelector("a")?.click();
    this.#entered = undefined;
  }
}

function summary(query: string, count: number, partial: boolean): string {
  if (!query.trim()) {
    return say("Type a term, a number, a formula or a question", "용어, 번호, 수식, 질문으로 찾기");
  }
  if (!count) return say("No results", "결과 없음");
  const plural = count > 1;
  return partial
    ? say(`${count} partial match${plural ? "es" : ""}`, `일부만 일치하는 결과 ${count}개`)
    : say(`${count} result${plural ? "s" : ""}`, `결과 ${count}개`);
}

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  content: string | Node = "",
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(content);
  return made;
}

export function setUpSearch(): void {
  const box = document.querySelector<HTMLElement>(".md-search[data-root]");
  if (box) new SearchBox(box);
}
