"""Everything can be reached with the keyboard, and the focus is always in sight."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import DESKTOP, PHONE

TABLET = {"width": 1024, "height": 768}
SECTION = "en/ch1/densities/"
# Notes what is wrong with each stop as the key comes up. The colour toggle is seen by its label.
WATCH_STOPS = """() => {
  window.stops = [];
  addEventListener("keyup", ({ key }) => {
    let stop = document.activeElement;
    if (key !== "Tab" || stop === document.body || stop.closest(".md-search")) return;
    if (stop.name === "__palette") stop = stop.form.querySelector("label:not([hidden])");
    const box = stop.getClientRects()[0];
    const y = box.y + Math.min(8, box.height / 2);
    const seen = document.elementFromPoint(box.x + box.width / 2, y);
    const faults = [
      getComputedStyle(stop).outlineStyle === "none" && "no outline",
      !(stop.contains(seen) || seen?.contains(stop)) && "covered or off the screen",
    ];
    stops.push([stop.outerHTML.slice(0, 90), faults.filter(Boolean)]);
  });
}"""


def walk(page, key, count):
    page.evaluate(WATCH_STOPS)
    for _ in range(count):
        page.keyboard.press(key)
    stops = page.evaluate("stops")
    assert [stop for stop in stops if stop[1]] == []
    return [html for html, _ in stops]


@pytest.fixture
def open_section(visitor):
    def at(viewport):
        page = visitor(viewport=viewport, reduced_motion="reduce", color_scheme="dark")
        page.goto(SECTION)
        return page

    return at


@pytest.mark.parametrize("viewport", [PHONE, TABLET])
def test_tab_passes_over_the_closed_menu(open_section, viewport):
    page = open_section(viewport)
    stops = walk(page, "Tab", 10)
    assert any("__drawer" in stop for stop in stops)
    assert any("__palette" in stop for stop in stops)
    expect(page.locator(".md-sidebar--primary :focus")).to_have_count(0)


@pytest.mark.parametrize("start", [".explorer input", ".answer-entry button"])
def test_going_backwards_no_stop_lies_under_the_header(open_section, start):
    page = open_section(DESKTOP)
    page.locator(start).last.focus()
    page.keyboard.press("Tab")
    assert any("<input" in stop for stop in walk(page, "Shift+Tab", 20))


@pytest.mark.parametrize("viewport", [PHONE, TABLET])
def test_the_menu_opens_and_closes_and_leads_to_another_part(open_section, viewport):
    page = open_section(viewport)
    button, focused = page.get_by_role("button", name="Menu"), page.locator(":focus")
    button.press("Space")
    expect(button).to_have_attribute("aria-expanded", "true")
    walk(page, "Tab", 3)
    page.keyboard.press("Escape")
    expect(button).to_be_focused()
    expect(page.locator(".md-nav--primary a:visible")).to_have_count(0)

    page.keyboard.press("Enter")
    page.keyboard.press("Shift+Tab")  # the panel's title, which leads back to the list of parts
    page.keyboard.press("Enter")
    part = focused.inner_text()
    page.keyboard.press("Tab")
    assert focused.inner_text() != part
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(focused).to_be_in_viewport()
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert "/en/ch1/" in page.url
    assert SECTION not in page.url


def test_a_heading_in_the_menu_does_not_look_like_a_link(page):
    page.goto("ch1/densities/")
    look = "(e) => ['color', 'fontWeight', 'borderBottomWidth'].map((p) => getComputedStyle(e)[p])"
    group = page.locator(".md-nav__item--section").first
    heading, link = (group.locator(kind).first.evaluate(look) for kind in ("label", "a"))
    assert all(ours != theirs for ours, theirs in zip(heading, link, strict=True))
