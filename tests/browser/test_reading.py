"""Moving about the book, and taking things away from it."""

import base64
import io
import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from matplotlib.image import imread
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


def test_every_listing_of_a_notebook_page_copies_its_own_cell(copier, site):
    notebook = json.loads((site / "notebooks/ch1/densities.ipynb").read_text("utf-8"))
    cells = ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code"]
    copier.goto("notebooks/ch1/densities/")
    buttons = copier.locator("[data-clipboard-target]")
    expect(buttons).to_have_count(len(cells))
    for button, cell in zip(buttons.all()[1:], cells[1:], strict=True):  # after the install cell
        button.click()
        assert clipboard(copier) == cell


def test_every_listing_of_the_site_has_an_id_of_its_own(site):
    for path in site.rglob("index.html"):
        html = path.read_text("utf-8")
        ids = re.findall(r'<div class="highlight" id="(code-\d+)"><pre><code>', html)
        assert len(set(ids)) == html.count("<pre><code"), path


def test_the_figures_of_a_notebook_are_also_opaque_pngs(site):
    notebook = json.loads((site / "notebooks/ch1/densities.ipynb").read_text("utf-8"))
    outputs = [output for cell in notebook["cells"] for output in cell.get("outputs", [])]
    figures = [output["data"]["image/png"] for output in outputs if "data" in output]
    assert figures
    for figure in figures:
        pixels = imread(io.BytesIO(base64.b64decode(figure)))
        assert (pixels[..., 3:] == 1).all()
        assert pixels[..., :3].min() < 0.5 < pixels[0, 0, :3].min()


def test_copied_prose_has_its_mathematics_as_latex(copier):
    copier.goto(SECTION)
    copier.evaluate("""() => {
        const equation = document.getElementById("eq-1-39");
        getSelection().setBaseAndExtent(equation.previousSibling, 0, equation.nextSibling, 1);
    }""")
    copier.keyboard.press("ControlOrMeta+c")
    tex = next(f.tex for f in BOOK.formulas() if f.number == "1.39")
    assert f"\n$$\n{tex}\n$$\n" in clipboard(copier)
    assert "Copy" not in clipboard(copier) and "✓" not in clipboard(copier)

    source = BOOK.root / BOOK.page("en", "ch1/expectations.md").path
    paragraph = copier.locator("article > p:has(.katex):not(:has(a, em, strong, code))").first
    paragraph.select_text()
    copier.keyboard.press("ControlOrMeta+c")
    assert "$" in clipboard(copier)
    assert clipboard(copier).strip() in source.read_text("utf-8")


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


def unavailable(route):
    route.fulfill(status=503, body="Try later")


def sign_in_page(route):
    route.fulfill(content_type="text/html", body="<p>Sign in to this network")


FAILURES = [unavailable, sign_in_page, lambda route: route.abort()]


@pytest.mark.parametrize("failure", FAILURES)
def test_a_preview_that_fails_says_so_and_is_tried_again(page, failure):
    page.goto("en/running/")
    page.route("**/ch1/probability/", failure, times=1)
    link = page.locator("a.ref[href$='#eq-1-12']")
    link.focus()
    expect(page.get_by_role("tooltip")).to_contain_text("could not be loaded")
    link.blur()
    link.focus()
    expect(page.get_by_role("tooltip")).to_contain_text("(1.12)")
    page.faults[:] = [fault for fault in page.faults if "Failed to load" not in fault]


@pytest.mark.parametrize("failure", FAILURES)
def test_a_notebook_that_fails_is_not_saved_and_is_tried_again(page, failure):
    page.goto("en/notebooks/ch1/densities/")
    page.route("**/*.ipynb", failure, times=1)
    saved = []
    page.on("download", lambda download: saved.append(download))
    link = page.locator("a[href$='.ipynb']")
    link.click()
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    assert json.loads(downloaded(page, link))["cells"]
    assert len(saved) == 1
    expect(page.get_by_role("alert")).to_have_count(0)
    page.faults[:] = [fault for fault in page.faults if "Failed to load" not in fault]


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


@pytest.mark.parametrize(("prefix", "hangul"), [("", True), ("en/", False)])
def test_a_figure_downloads_in_the_language_of_the_page(page, prefix, hangul):
    page.goto(prefix + "ch1/probability/")
    svg = ElementTree.fromstring(downloaded(page, page.locator("#fig-1-9 .figure-download a")))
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
