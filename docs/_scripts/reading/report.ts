// "Report an error" names the place as well as the page. Only a build with a repository has it.
import { anchorAbove } from "./place.ts";

/** A reader who stops this long is reading, and not scrolling past. In milliseconds. */
const PAUSE = 1000;

const link = document.querySelector<HTMLAnchorElement>("a.report-error");
const form = link?.href;

/** The address of the form, whose first line ends with the address of the page. */
function formAbout(anchor: string): string {
  const address = new URL(form!);
  const body = address.searchParams.get("body")!;
  address.searchParams.set("body", body.replace(/$/m, () => `#${anchor}`));
  return address.href;
}

export function reportLink(anchor: string): HTMLAnchorElement | null {
  if (!link) return null;
  const copy = document.createElement("a");
  copy.textContent = link.textContent;
  copy.href = formAbout(anchor);
  return copy;
}

/** The link is at the foot of the page, so it names where the reader last stopped or pointed. */
export function setUpErrorReports(): void {
  if (!link) return;
  const name = (anchor?: string) => anchor && (link.href = formAbout(anchor));
  const nameLinked = () => name(document.getElementById(location.hash.slice(1))?.id);
  const nameOnScreen = () => name(anchorAbove(innerHeight / 3));
  nameLinked();
  addEventListener("hashchange", nameLinked);

  let pause: ReturnType<typeof setTimeout> | undefined;
  addEventListener("scroll", () => {
    clearTimeout(pause);
    const atFoot = () => link.getBoundingClientRect().top < innerHeight;
    pause = setTimeout(() => atFoot() || nameOnScreen(), PAUSE);
  });
  link.closest("article")!.addEventListener("pointerup", ({ target, clientY }) => {
    if (target !== link) name(anchorAbove(clientY));
  });
  for (const event of ["click", "auxclick", "contextmenu"]) {
    link.addEventListener(event, () => link.href === form && nameOnScreen());
  }
}
