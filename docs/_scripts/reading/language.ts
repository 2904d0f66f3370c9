// Switching language keeps the reader's place, and the settings held in the address.
import { currentPlace, goTo, type Place } from "./place.ts";
import { keep, recall } from "./stored.ts";

interface Switch {
  to: string;
  place: Place | null;
}

const link = document.querySelector<HTMLAnchorElement>(".language-switch")!;

/** The same for a page and its translation. */
export function pageName(): string {
  return link.hreflang === "ko" ? link.pathname : location.pathname;
}

/** What the reader followed a link to, for as long as it is on the screen. */
function linkedAnchor(): string | undefined {
  const linked = document.getElementById(location.hash.slice(1));
  if (!linked || linked.closest("details:not([open])")) return;
  const { top } = linked.getBoundingClientRect();
  return top >= 0 && top < innerHeight ? linked.id : undefined;
}

function leave(): void {
  const place = currentPlace();
  link.search = location.search;
  // A new tab has only the address to go by.
  link.hash = linkedAnchor() ?? place?.anchor ?? "";
  keep("switch", { to: link.href, place } satisfies Switch);
}

function arrive(): void {
  const { to, place } = recall<Switch>("switch") ?? {};
  keep("switch", null);
  if (to !== location.href || !place) return;
  goTo(place);
  // Until then the browser may still scroll to the anchor, and fonts may move the text.
  addEventListener("load", () => document.fonts.ready.then(() => goTo(place)));
}

export function setUpLanguageSwitch(): void {
  arrive();
  for (const event of ["click", "auxclick", "contextmenu"]) link.addEventListener(event, leave);
}
