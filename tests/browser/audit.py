"""Measure one page as a reader meets it."""

from bookkit.compute.deno import Deno
from tests.browser.harness import gzipped_size
from tests.project import ROOT

DENO = Deno(ROOT)
MOST_KILOBYTES, MOST_SHIFT = 400, 0.02
# A first visit fetches these too, where service workers are not blocked as they are here.
OFFLINE = ["service-worker.js", "offline/edition.txt", "offline/manifest.json"]

WATCH_SHIFTS = """
window.shifted = 0;
new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) window.shifted += entry.value;
}).observe({ type: "layout-shift", buffered: true });
"""
SETTLE = """() => document.fonts.ready.then(() =>
  new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))"""
UNFOLD = "document.querySelectorAll('details').forEach((details) => (details.open = true))"
LAYOUT_FAULTS = r"""() => {
  const faults = [], root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) faults.push("the page scrolls sideways");
  for (const formula of document.querySelectorAll(".formula")) {
    if (formula.scrollWidth > formula.clientWidth + 1) {
      faults.push(`too wide: ${formula.parentElement.id || formula.dataset.tex}`);
    }
  }
  for (const number of document.querySelectorAll(".equation-number")) {
    if (number.getBoundingClientRect().right > root.clientWidth) {
      faults.push(`off the screen: ${number.textContent}`);
    }
  }
  return faults;
}"""
AXE = """() => axe.run({ resultTypes: ["violations"] }).then(({ violations }) => violations
  .filter(({ impact }) => impact === "serious" || impact === "critical")
  .map(({ id, nodes }) => `axe ${id}: ${nodes.slice(0, 3).map((node) => node.target)}`))"""


def addresses(site):
    """Every page of the site, in both languages."""
    folders = (path.parent.relative_to(site).as_posix() for path in site.rglob("index.html"))
    return sorted("" if folder == "." else f"{folder}/" for folder in folders)


def audit(page, site, address, *, axe):
    """The weight and layout shift of a first visit, and whatever is wrong with the page."""
    page.add_init_script(WATCH_SHIFTS)
    page.goto(address or ".")
    page.evaluate(SETTLE)
    for figure in page.locator(".explorer").all():
        figure.scroll_into_view_if_needed()
        figure.and_(page.locator("[data-ready]")).wait_for()
    page.evaluate(SETTLE)
    shift = page.evaluate("shifted")
    page.evaluate(UNFOLD)
    page.evaluate(SETTLE)

    kilobytes = sum(gzipped_size(site, url) for url in {*page.fetched, *OFFLINE}) / 1000
    faults = page.evaluate(LAYOUT_FAULTS)
    if axe:
        page.add_script_tag(path=DENO.packages["axe-core"] / "axe.min.js")
        faults += page.evaluate(AXE)
    if shift >= MOST_SHIFT:
        faults.append(f"layout shift {shift:.3f}")
    if kilobytes > MOST_KILOBYTES:
        faults.append(f"{kilobytes:.0f} KB")
    return kilobytes, shift, faults + page.faults
