"""Moving about the book, and taking things away from it."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.project import BOOK

SECTION = "en/ch1/expectations/"


@pytest.fixture
def copier(visitor):
    return visitor(permissions=["clipboard-read", "clipboard-write"])


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")


def downloaded(page, link):
    with page.expect_download() as download:
        link.click()
    return Path(download.value.path()).read_text(encoding="utf-8")


def test_the_copy_button_gives_the_file_that_ran(copier):
    copier.goto("running/")
    copier.locator(".snippet [data-clipboard-target]").click()
    assert clipboard(copier).strip() == BOOK.program("home/first_run").read_text("utf-8").strip()


def test_an_equation_gives_its_latex_and_its_address(copier, base):
    copier.goto(SECTION)
    equation = copier.locator("#eq-1-39")
    equation.hover()
    equation.get_by_text("Copy LaTeX").click()
    assert clipboard(copier) == next(f.tex for f in BOOK.formulas() if f.number == "1.39")
    equation.get_by_text("Copy link").click()
    assert clipboard(copier) == f"{base}{SECTION}#eq-1-39"


def test_the_mark_beside_an_equation_opens_a_worked_case_and_its_test(page):
    page.goto(SECTION)
    page.locator("#eq-1-39 .status").click()
    expect(page.locator("h2:target + .case .case-values").first).to_be_in_viewport()
    test = page.locator("h2:target + .case + details")
    test.locator("summary").click()
    expect(test.get_by_text('"1.39"').first).to_be_visible()


def test_switching_language_keeps_the_heading_and_the_sliders(page, base):
    page.goto(SECTION)
    page.locator(".explorer [name=tilt]").press("End")
    page.evaluate("document.getElementById('ex-1-6').scrollIntoView()")
    page.locator(".language-switch").click()
    expect(page).to_have_url(
        f"{base}ch1/expectations/?covariance.tilt=1.0&covariance.bend=1.0#ex-1-6"
    )
    expect(page.locator("#ex-1-6:target")).to_be_in_viewport()
    expect(page.locator(".explorer [name=tilt]")).to_have_value("8")


@pytest.mark.parametrize("gesture", ["hover", "focus"])
def test_a_reference_previews_an_equation_from_another_page(page, gesture):
    page.goto("running/")
    getattr(page.locator("a.ref[href$='#eq-1-12']"), gesture)()
    preview = page.get_by_role("tooltip")
    expect(preview).to_be_in_viewport(ratio=1)
    expect(preview).to_contain_text("(1.12) 베이즈 정리")
    expect(preview.locator(".katex").first).to_be_visible()
    page.keyboard.press("Escape")
    expect(preview).to_have_count(0)


def test_a_link_into_a_folded_solution_unfolds_it(visitor):
    page = visitor()
    page.goto(SECTION)
    inside = page.locator("details.solution .equation")
    first, last = inside.first.get_attribute("id"), inside.last.get_attribute("id")
    expect(inside.last).to_be_hidden()
    page.evaluate(f"location.hash = '{last}'")
    expect(inside.last).to_be_in_viewport()

    newcomer = visitor()
    newcomer.goto(f"{SECTION}#{first}")
    expect(newcomer.locator(f"#{first}")).to_be_in_viewport()


def test_print_shows_solutions_and_no_controls(page):
    page.goto(SECTION)
    page.emulate_media(media="print")
    assert page.locator("details.solution .equation").first.evaluate("e => e.checkVisibility()")
    expect(page.locator(".explorer svg").first).to_be_visible()
    for control in [".explorer input", ".answer-entry", ".md-header", ".notebook-link"]:
        expect(page.locator(control).first).to_be_hidden()


@pytest.mark.parametrize(("prefix", "hangul"), [("", True), ("en/", False)])
def test_a_figure_downloads_in_the_language_of_the_page(page, prefix, hangul):
    page.goto(prefix + "ch1/probability/")
    svg = ElementTree.fromstring(downloaded(page, page.locator("#fig-1-9 .figure-download")))
    assert any("가" <= letter <= "힣" for letter in "".join(svg.itertext())) is hangul


def test_install_lines_name_the_wheel_on_this_very_site(page, base):
    page.goto("en/running/")
    wheel = page.locator("code", has_text="%pip install http").inner_text().split()[-1]
    assert wheel.startswith(base + "prmlbook-")
    assert page.request.get(wheel).body().startswith(b"PK")

    page.goto("notebooks/ch1/expectations/")
    notebook = json.loads(downloaded(page, page.locator("a[href$='.ipynb']")))
    first_code = next(cell for cell in notebook["cells"] if cell["cell_type"] == "code")
    assert f"%pip install {wheel}" in first_code["source"]


def test_korean_breaks_between_words_everywhere_on_the_page(page):
    page.goto("ch1/expectations/")
    breaks_inside_words = page.evaluate("""() => [...document.body.querySelectorAll("*")]
        .filter((e) => !e.closest("code, script") && [...e.childNodes].some(
            (node) => node.nodeType === Node.TEXT_NODE && /[가-힣]{2}/.test(node.data)))
        .filter((e) => getComputedStyle(e).wordBreak !== "keep-all")
        .map((e) => e.outerHTML.slice(0, 80))""")
    assert breaks_inside_words == []
