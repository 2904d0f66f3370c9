"""The reader's place and folds outlast a change of language, a reload and Back."""

from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from bookkit.render.repository import report_link
from tests.browser.harness import DESKTOP, PHONE
from tests.project import BOOK

SECTION = "ch1/expectations/"
SOLUTION = "#ex-1-6-solution"
TO_TOP = "(element) => scrollBy(0, element.getBoundingClientRect().top - 60)"
IS_AT_TOP = (
    "(selector) => Math.abs(document.querySelector(selector).getBoundingClientRect().top - 60) < 3"
)


def click_in_header(page, selector):
    """Playwright's own click would first scroll the page."""
    box = page.locator(selector).bounding_box()
    with page.expect_navigation():
        page.mouse.click(box["x"] + 5, box["y"] + 5)


@pytest.mark.parametrize(
    ("prefix", "viewport", "paragraph"),
    [("en/", DESKTOP, "#eq-1-39 + p"), ("", PHONE, f"{SOLUTION} > p:last-of-type")],
)
def test_the_same_paragraph_stays_at_the_top_with_the_same_folds(
    visitor, prefix, viewport, paragraph
):
    page = visitor(viewport=viewport)
    page.goto(prefix + SECTION)
    for fold in [".snippet > details.source >> nth=0", SOLUTION]:
        page.locator(fold).locator("summary").first.click()
    page.locator(paragraph).evaluate(TO_TOP)

    for move in [lambda: click_in_header(page, ".language-switch"), page.reload, page.go_back]:
        move()
        expect(page.locator("article details[open]")).to_have_count(2)
        expect(page.locator(SOLUTION)).to_have_attribute("open", "")
        page.wait_for_function(IS_AT_TOP, arg=paragraph)


@pytest.mark.parametrize(
    ("address", "block"), [(SECTION, SOLUTION), ("glossary/", "#term-mutual-information")]
)
def test_a_folded_solution_stays_folded_and_a_term_stays_in_view(page, address, block):
    page.goto(address)
    page.locator(block).evaluate(TO_TOP)
    click_in_header(page, ".language-switch")
    page.wait_for_function(IS_AT_TOP, arg=block)
    expect(page.locator("article details[open]")).to_have_count(0)


@pytest.mark.parametrize(
    "storage",
    [
        "Object.defineProperty(window, 'sessionStorage', { get() { throw new Error('off') } })",
        "Storage.prototype.getItem = (key) => (key.startsWith('prmlbook') ? '{' : null)",
    ],
)
def test_without_storage_the_switch_lands_on_the_nearest_anchor(page, storage):
    page.add_init_script(storage)
    page.goto(SECTION)
    page.locator("#eq-1-39 + p").evaluate(TO_TOP)
    click_in_header(page, ".language-switch")
    expect(page.locator("#eq-1-39:target")).to_be_in_viewport()


@pytest.fixture
def published(page, site):
    """A section with the link that a build with REPO_URL gives it."""
    edition = SimpleNamespace(site_url="https://example.org/", repository="https://example.org/a/b")
    context = SimpleNamespace(
        edition=edition, book=BOOK, language="en", name="ch1/expectations.md", say=lambda en, _: en
    )
    link = f'<p><a class="report-error" href="{report_link("Title", context)}">Report</a></p>'
    html = (site / "en" / SECTION / "index.html").read_text("utf-8")
    body = html.replace("</article>", f"{link}</article>")
    page.route(f"**/{SECTION}", lambda route: route.fulfill(content_type="text/html", body=body))
    page.clock.install()
    page.goto("en/" + SECTION)
    return page


def reported_place(link):
    (body,) = parse_qs(urlsplit(link.get_attribute("href")).query)["body"]
    return body.splitlines()[0].removeprefix(f"Place: https://example.org/en/{SECTION}")


def test_an_equation_offers_to_report_an_error_in_it(published):
    published.locator("#eq-1-39").hover()
    link = published.locator("#eq-1-39").get_by_role("link", name="Report")
    expect(link).to_be_visible()
    assert reported_place(link) == "#eq-1-39"


def test_the_link_at_the_foot_names_where_the_reader_last_stopped(published):
    link = published.locator("a.report-error")
    for stop in [published.locator("#ex-1-6"), link]:
        stop.evaluate("""(element) => new Promise((scrolled) => {
            addEventListener("scroll", () => scrolled());
            element.scrollIntoView();
        })""")
        published.clock.run_for(2000)
    assert reported_place(link) == "#ex-1-6"
    published.locator("#eq-1-39 .formula").click()
    assert reported_place(link) == "#eq-1-39"
