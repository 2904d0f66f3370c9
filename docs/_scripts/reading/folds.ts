// Folds stay as the reader left them, and a link into folded text unfolds it.
// Material itself unfolds everything for printing.
import { pageName } from "./language.ts";
import { keep, recall } from "./stored.ts";

function unfoldTarget(): void {
  const target = document.getElementById(location.hash.slice(1));
  let folded = target?.closest<HTMLDetailsElement>("details:not([open])");
  if (!target || !folded) return;
  for (; folded; folded = target.closest<HTMLDetailsElement>("details:not([open])")) {
    folded.open = true;
  }
  target.scrollIntoView();
}

function rememberFolds(): void {
  const name = `folds.${pageName()}`;
  const folds = [...document.querySelectorAll<HTMLDetailsElement>(".md-content details")];
  const id = (fold: Element) => fold.closest("[id]")?.id;
  const unfolded = recall<string[]>(name);
  if (Array.isArray(unfolded)) folds.forEach((fold) => (fold.open = unfolded.includes(id(fold)!)));

  const save = () => keep(name, folds.filter((fold) => fold.open).map(id));
  addEventListener("toggle", save, { capture: true });
  // Back may bring a page from memory, whose folds were since changed in the other language.
  addEventListener("pagehide", save);
}

export function setUpFolds(): void {
  rememberFolds();
  unfoldTarget();
  addEventListener("hashchange", unfoldTarget);
  // Following a link to the address already shown changes no hash.
  addEventListener("click", ({ target }) => {
    if ((target as Element).closest("a")?.href === location.href) unfoldTarget();
  });
}
