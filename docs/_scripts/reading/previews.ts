// Hovering or focusing a reference shows the equation, from whichever page holds it.
import { say } from "../say.ts";
import { fetchText } from "./fetch_text.ts";

const REFERENCE = 'article a[href*="#eq-"]:not(.equation-number, .index-entry a)';
const pages = new Map<string, Promise<Document>>();
const preview = document.createElement("div");
let wanted: HTMLAnchorElement | null = null;
let leaving: ReturnType<typeof setTimeout> | undefined;

function pageAt(path: string): Promise<Document> {
  if (path === location.pathname) return Promise.resolve(document);
  if (!pages.has(path)) {
    pages.set(
      path,
      fetchText(path).then((html) => new DOMParser().parseFromString(html, "text/html")),
    );
  }
  return pages.get(path)!;
}

function titleAndFormula(equation: HTMLElement): Node[] {
  const { label, name } = equation.dataset;
  const title = document.createElement("b");
  title.textContent = `(${label}) ${name ?? ""}`.trim();
  const formula = equation.querySelector(".formula")!.cloneNode(true) as HTMLElement;
  // Its links are relative to its own page.
  formula.querySelectorAll("a").forEach((inner) => inner.replaceWith(inner.textContent));
  return [title, formula];
}

async function show(link: HTMLAnchorElement): Promise<void> {
  hide();
  wanted = link;
  const page = await pageAt(link.pathname).catch(() => null);
  const equation = page?.getElementById(link.hash.slice(1));
  if (!equation) pages.delete(link.pathname);
  if (wanted !== link) return;

  const failure = say(
    "The equation could not be loaded. Point at the link again to retry.",
    "식을 불러오지 못했다. 링크를 다시 가리키면 다시 시도한다.",
  );
  preview.replaceChildren(...(equation ? titleAndFormula(equation) : [failure]));
  link.closest("article")!.append(preview);
  link.setAttribute("aria-describedby", preview.id);
  place(link.getBoundingClientRect());
}

function place(link: DOMRect): void {
  preview.style.left = preview.style.top = "0";
  const box = preview.getBoundingClientRect();
  const room = document.documentElement.clientWidth - box.width - 8;
  const fitsBelow = link.bottom + box.height + 8 < innerHeight;
  preview.style.left = `${Math.max(8, Math.min(link.left - box.width / 2, room)) - box.left}px`;
  preview.style.top = `${(fitsBelow ? link.bottom + 4 : link.top - box.height - 4) - box.top}px`;
}

function hide(): void {
  clearTimeout(leaving);
  wanted?.removeAttribute("aria-describedby");
  wanted = null;
  preview.remove();
}

export function setUpPreviews(): void {
  preview.className = preview.id = "equation-preview";
  preview.setAttribute("role", "tooltip");
  // The delay lets the pointer cross from the link onto the preview.
  const leave = () => (leaving = setTimeout(hide, 200));
  preview.addEventListener("mouseenter", () => clearTimeout(leaving));
  preview.addEventListener("mouseleave", leave);
  for (const link of document.querySelectorAll<HTMLAnchorElement>(REFERENCE)) {
    link.addEventListener("mouseenter", () => show(link));
    link.addEventListener("focus", () => show(link));
    link.addEventListener("mouseleave", leave);
    link.addEventListener("blur", hide);
    link.addEventListener("click", hide);
  }
  addEventListener("keydown", ({ key }) => key === "Escape" && hide());
}
