"""The book on paper."""

import io
import re

from playwright.sync_api import expect
from pypdf import PdfReader

SECTION = "en/ch1/expectations/"
# Words at the top and the bottom of each listing, which take up no room.
MARK_LISTINGS = """() => [...document.querySelectorAll(".highlight pre")].forEach((pre, index) => {
  for (const side of ["top", "bottom"]) {
    const mark = pre.appendChild(document.createElement("span"));
    mark.style = `position: absolute; ${side}: 1em; right: 0; font: 4px monospace`;
    mark.textContent = `@${side}${index}@`;
  }
})"""


def test_print_shows_solutions_and_no_controls(page):
    page.goto(SECTION)
    page.emulate_media(media="print")
    assert page.locator("details.solution .equation").first.evaluate("e => e.checkVisibility()")
    expect(page.locator(".explorer svg").first).to_be_visible()
    for control in [".explorer input", ".answer-entry", ".md-header", ".notebook-link"]:
        expect(page.locator(control).first).to_be_hidden()


def test_no_listing_is_cut_across_two_sheets(page):
    page.goto(SECTION)
    page.evaluate(MARK_LISTINGS)
    sheets = [sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf(format="A4"))).pages]
    starts, ends = (
        [re.findall(rf"@{side}(\d+)@", s) for s in sheets] for side in ("top", "bottom")
    )
    assert sum(map(len, starts)) >= 8
    assert starts == ends
