// The page's side of search.

export function setUpSearch(): void {
  const box = document.querySelector<HTMLInputElement>("[data-md-component=search-query]");
  if (!box) return;
  // Material searches when a key comes up. That is late, and it never happens for a paste with the
  // mouse, for dictation, or for a syllable composed on some phones.
  box.addEventListener("input", () => box.dispatchEvent(new Event("keyup")));
  box.form?.addEventListener("reset", () => {
    setTimeout(() => box.dispatchEvent(new Event("keyup")));
  });
  // An Enter that only ends a syllable is not seen by Material, and would reload the page.
  box.form?.addEventListener("submit", (event) => {
    event.preventDefault();
    document.querySelector<HTMLElement>(".md-search-result__link")?.click();
  });
}
