// Switching language keeps the reader's place, and the settings held in the address.

function currentPlace(): string {
  const linked = document.getElementById(location.hash.slice(1));
  const top = linked?.getBoundingClientRect().top ?? -1;
  if (linked?.checkVisibility() && top >= 0 && top < innerHeight) return location.hash;

  const headings = [...document.querySelectorAll("article :is(h2, h3)[id]")];
  const passed = headings.findLast((h) => h.getBoundingClientRect().top < innerHeight / 4);
  return passed ? `#${passed.id}` : "";
}

export function setUpLanguageSwitch(): void {
  const link = document.querySelector<HTMLAnchorElement>(".language-switch");
  // On contextmenu and auxclick too, so that opening a new tab keeps the place.
  for (const event of ["click", "auxclick", "contextmenu"]) {
    link?.addEventListener(event, () => {
      link.search = location.search;
      link.hash = currentPlace();
    });
  }
}
