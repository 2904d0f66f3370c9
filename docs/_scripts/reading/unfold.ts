// A link into folded text unfolds it. Material itself unfolds everything for printing.

function unfoldTarget(): void {
  const target = document.getElementById(location.hash.slice(1));
  let folded = target?.closest<HTMLDetailsElement>("details:not([open])");
  if (!target || !folded) return;
  for (; folded; folded = target.closest<HTMLDetailsElement>("details:not([open])")) {
    folded.open = true;
  }
  target.scrollIntoView();
}

export function setUpUnfolding(): void {
  unfoldTarget();
  addEventListener("hashchange", unfoldTarget);
  // Following a link to the address already shown changes no hash.
  addEventListener("click", ({ target }) => {
    if ((target as Element).closest("a")?.href === location.href) unfoldTarget();
  });
}
