// Switching language keeps the reader's place, and the settings held in the address.
import { anchorAbove, currentPlace, goTo, type Place } from "./place.ts";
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

/** A new tab has only the address to go by. It never names a fold, which a link would open. */
function addressable(place: Place): string | undefined {
  const isFold = document.getElementById(place.anchor)!.matches("details");
  return isFold ? anchorAbove(place.top) : place.anchor;
}

function leave(): void {
  const place = currentPlace();
  link.search = location.search;
  link.hash = linkedAnchor() ?? (place && addressable(place)) ?? "";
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
