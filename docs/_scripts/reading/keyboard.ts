// What Material leaves undone for a reader with a keyboard. The stylesheet does the rest.
import { headerBottom } from "./place.ts";

const drawer = document.querySelector<HTMLInputElement>("#__drawer")!;
const button = document.querySelector<HTMLElement>(".md-header [for=__drawer]")!;
const menu = document.querySelector<HTMLElement>(".md-sidebar--primary")!;

/** On a narrow screen the menu is a stack of panels, each opened and closed by a label. */
function makeLabelsButtons(): void {
  const labels = menu.querySelectorAll<HTMLElement>("label:not([for=__drawer], [tabindex='0'])");
  const narrow = matchMedia("(max-width: 76.234375em)");
  const update = () => labels.forEach((label) => (label.tabIndex = narrow.matches ? 0 : -1));
  narrow.addEventListener("change", update);
  update();
  // Material clicks a label on Enter.
  addEventListener("keydown", (event) => {
    if (event.key !== " " || !(event.target instanceof HTMLLabelElement)) return;
    event.preventDefault();
    event.target.click();
  });
}

function focusFirstShown(selector: string): void {
  [...menu.querySelectorAll<HTMLElement>(selector)]
    .find((element) => element.offsetParent && getComputedStyle(element).visibility === "visible")
    ?.focus({ preventScroll: true });
}

function setUpMenu(): void {
  makeLabelsButtons();
  drawer.addEventListener("change", () => {
    button.setAttribute("aria-expanded", String(drawer.checked));
    if (drawer.checked) focusFirstShown(".md-nav__link");
  });
  menu.addEventListener("change", ({ target }) => {
    if (drawer.checked) focusFirstShown(`label[for="${(target as Element).id}"]`);
  });
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && drawer.checked) button.focus();
  });
  // The open menu covers the page, so it closes when the focus leaves it.
  addEventListener("focusin", ({ target }) => {
    if (drawer.checked && !menu.contains(target as Node)) drawer.click();
  });
}

/** A browser takes what lies under the header to be in view. */
function keepFocusInView({ target }: FocusEvent): void {
  if (!(target as Element).matches(".md-content :focus-visible")) return;
  const hidden = headerBottom() + 8 - (target as Element).getBoundingClientRect().top;
  if (hidden > 0) scrollBy(0, -hidden);
}

export function setUpKeyboard(): void {
  setUpMenu();
  // After a key only: the focus also returns with the window, wherever the reader has scrolled.
  addEventListener("keydown", ({ key }) => {
    if (key !== "Tab") return;
    addEventListener("focusin", keepFocusInView);
    setTimeout(() => removeEventListener("focusin", keepFocusInView));
  });
}
