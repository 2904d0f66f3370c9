// Copied text has its mathematics as LaTeX. A browser would copy each formula twice, as it is
// drawn and as it is read aloud.

const NOT_TEXT =
  ".equation-tools, .status, .equation-preview, .headerlink, .md-code__nav, .picture";

function formulaAround(node: Node): Element | null | undefined {
  const element = node instanceof Element ? node : node.parentElement;
  return element?.closest(".formula") ?? element?.closest(".katex");
}

/** Part of a formula has no LaTeX of its own, so it stands for the whole. */
function withWholeFormulas(selected: Range): Range {
  const range = selected.cloneRange();
  const [first, last] = [range.startContainer, range.endContainer].map(formulaAround);
  if (first) range.setStartBefore(first);
  if (last) range.setEndAfter(last);
  return range;
}

function copyAsLatex(event: ClipboardEvent): void {
  const selection = getSelection();
  const inField = document.activeElement?.matches("input[type=text], textarea");
  if (inField || !selection || selection.isCollapsed) return;
  const copy = document.createElement("div");
  copy.append(withWholeFormulas(selection.getRangeAt(0)).cloneContents());
  if (!copy.querySelector(".katex")) return;

  copy.querySelectorAll(NOT_TEXT).forEach((element) => element.remove());
  for (const formula of copy.querySelectorAll<HTMLElement>(".formula")) {
    const lines = document.createElement("pre");
    lines.textContent = `$$\n${formula.dataset.tex}\n$$`;
    formula.replaceWith(lines);
  }
  for (const formula of copy.querySelectorAll(".katex")) {
    formula.replaceWith(`$${formula.querySelector("annotation")!.textContent}$`);
  }
  for (const link of copy.querySelectorAll("a")) link.setAttribute("href", link.href);

  // Only text that is laid out has its line breaks, and leaves out what is folded.
  document.querySelector(".md-content article")!.append(copy);
  event.clipboardData!.setData("text/plain", copy.innerText);
  event.clipboardData!.setData("text/html", copy.innerHTML);
  copy.remove();
  event.preventDefault();
}

export function setUpCopying(): void {
  document.addEventListener("copy", copyAsLatex);
}
