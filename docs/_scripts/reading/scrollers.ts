// A table or formula that has to scroll sideways must be reachable by keyboard.

export function setUpScrollers(): void {
  const observer = new ResizeObserver((entries) => {
    const wide = entries.filter(({ target }) => target.scrollWidth > target.clientWidth);
    for (const { target } of wide) target.setAttribute("tabindex", "0");
  });
  // By then Material has wrapped the tables, and the fonts have set their widths.
  addEventListener("load", () => {
    const candidates = ".md-typeset__scrollwrap, .formula, pre > code";
    document.querySelectorAll(candidates).forEach((element) => observer.observe(element));
  });
}
