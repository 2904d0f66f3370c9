// Where the reader is on a page, in terms that hold in both languages.

/** Paragraphs have no ids, so they are counted from the last block that has one. */
export interface Place {
  anchor: string;
  /** How far through the blocks up to the next anchor: a translation may have more or fewer. */
  share: number;
  /** The top of that block on the screen, in pixels. */
  top: number;
}

const ANCHORS = "h1, h2, h3, h4, .equation, figure[id], details, .admonition, .glossary > div";
const BLOCKS = `${ANCHORS}, p, li, dt, tr, pre, .answer-check`;

const top = (element: Element) => element.getBoundingClientRect().top;

export function headerBottom(): number {
  return document.querySelector(".md-header")!.getBoundingClientRect().bottom;
}

function isShown(element: Element): boolean {
  const folded = element.parentElement!.closest("details:not([open])");
  return !folded && element.getClientRects().length > 0;
}

/** The blocks that are shown, in runs that each start with an anchor. */
function runs(): Element[][] {
  const found: Element[][] = [];
  for (const block of document.querySelectorAll(`.md-content :is(${BLOCKS})`)) {
    if (!isShown(block)) continue;
    if (block.id && block.matches(ANCHORS)) found.push([]);
    found.at(-1)?.push(block);
  }
  return found;
}

/** The block that starts nearest to the top of the screen. Null until the page is scrolled. */
export function currentPlace(): Place | null {
  if (scrollY <= 0) return null;
  const line = headerBottom();
  const places = runs().flatMap((run) =>
    run.map((block, index) => ({ anchor: run[0].id, share: index / run.length, top: top(block) }))
  );
  return places.sort((a, b) => Math.abs(a.top - line) - Math.abs(b.top - line))[0] ?? null;
}

export function goTo(place: Place): void {
  const run = runs().find(([anchor]) => anchor.id === place.anchor);
  const block = run?.[Math.round(place.share * run.length)] ?? run?.at(-1);
  if (block) scrollBy(0, top(block) - place.top);
}

/** The id of the last heading or equation that starts above a height on the screen. */
export function anchorAbove(height: number): string | undefined {
  const anchors = document.querySelectorAll(".md-content :is(h2, h3, h4, .equation)[id]");
  return [...anchors].findLast((anchor) => isShown(anchor) && top(anchor) <= height)?.id;
}
