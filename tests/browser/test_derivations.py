"""A reader types a derivation under an exercise, and the checker judges it in the browser."""

import re
from itertools import chain

import pytest
from playwright.sync_api import expect

from tests.browser import audit, harness
from tests.project import BOOK

PAGE = "en/ch1/expectations/"
GUIDE, _ = (n.text for n in BOOK.page("en", "derivations.md").body.walk() if n.kind == "listing")
PANEL = re.compile(r'<details class="derivation".*?</details>', re.DOTALL)
CHECK_FIRST_LINES = """async () => {
  const found = [];
  for (const panel of document.querySelectorAll(".derivation")) {
    const entry = panel.querySelector("textarea");
    entry.value = entry.placeholder.split("\\n")[0];
    panel.querySelector("[data-action=check]").click();
    const deadline = Date.now() + 120_000;
    while (panel.ariaBusy) {
      if (Date.now() > deadline) throw new Error(`${panel.id} gave no answer`);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    const rows = [...panel.querySelectorAll("[data-verdict]")];
    found.push([panel.dataset.exercise, rows.map((row) => row.dataset.verdict)]);
  }
  return found;
}"""


def opened(page, address=PAGE, exercise="ex-1-5"):
    page.goto(f"{address}#{exercise}-derivation")
    return page.locator(f'.derivation[data-exercise="{exercise}"]')


def check(panel, text):
    panel.locator("textarea").fill(text)
    panel.locator('[data-action="check"]').click()
    expect(panel).not_to_have_attribute("aria-busy", "true", timeout=120_000)
    return [row.get_attribute("data-verdict") for row in panel.locator("[data-verdict]").all()]


@pytest.fixture(scope="module")
def panel(browser, base):
    """One Python serves the tests that only type and check."""
    page = harness.new_page(browser, base, viewport=harness.PHONE)
    yield opened(page)
    assert page.faults == []
    page.context.close()


def test_the_guides_derivation_reaches_the_goal_and_is_not_called_a_proof(panel):
    assert check(panel, GUIDE) == ["true"] * len(GUIDE.splitlines())
    expect(panel.locator(".derivation-goals .reached")).to_have_count(1)
    expect(panel.locator(".derivation-status")).to_contain_text("not a proof")


def test_a_false_line_shows_its_case_and_an_unread_one_its_place(panel):
    text = "var[f] = E[f^2] + E[f]^2\n\nE[𝑓] = E[f] + (1"
    assert check(panel, text) == ["false", "unread"]
    expect(panel.locator('[data-verdict="false"] .line-values')).to_have_count(2)
    expect(panel.locator('[data-verdict="unread"] mark')).to_have_text("(")
    expect(panel.locator(".derivation-status")).to_contain_text("Not checked: line 3")
    assert panel.page.evaluate(audit.LAYOUT_FAULTS) == []
    panel.page.add_script_tag(path=audit.DENO.packages["axe-core"] / "axe.min.js")
    assert panel.page.evaluate(audit.AXE.replace("axe.run(", "axe.run('.derivation', ")) == []


def test_an_inequality_is_tried_at_distant_scales(panel):
    assert check(panel, "var[f] <= 10000\nvar[f] <= E[f^2]") == ["false", "true"]
    assert panel.page.evaluate(audit.LAYOUT_FAULTS) == []


def test_a_marked_line_stays_inside_the_panel(panel):
    check(panel, "var[f] = E[(f-E[f])^2]\n= E[f^2 + 1]" + " " * 40 + "+ E[f]")
    mark, box = panel.locator("mark").bounding_box(), panel.bounding_box()
    assert mark["x"] + mark["width"] <= box["x"] + box["width"]


def test_verdicts_go_when_the_text_changes_and_the_reading_follows(panel):
    check(panel, GUIDE)
    panel.locator("textarea").fill("Var(x)")
    assert panel.locator("[data-verdict], .reached").count() == 0
    expect(panel.locator(".derivation-lines annotation")).to_contain_text(r"\operatorname{var}")


def test_a_readers_text_stays_text(panel):
    text = '<img src=x onerror="alert(1)">\n\\href{https://example.org}{x} = x\nx = <b>x</b>'
    assert check(panel, text) == ["unread"] * 3
    assert panel.locator(".derivation-lines").locator("img, a, code b").count() == 0


def test_too_much_text_is_refused_and_kept(panel):
    text = "x + " * 7000
    assert check(panel, text) == []
    expect(panel.locator(".failure")).to_contain_text("characters at most")
    assert panel.locator("textarea").input_value() == text


def test_lines_are_set_as_they_are_typed_without_python_and_kept_in_both_languages(page):
    panel, text = opened(page), "sum_x mu**2 <= E[x^10] if sqrt(A_ij) < r_hat"
    expect(panel.locator(".derivation-size")).to_contain_text("MB")
    assert [address for address in page.fetched if "katex.js" in address] == []
    panel.locator("textarea").fill(text)
    expect(panel.locator(".derivation-lines annotation")).to_contain_text(
        r"\sum _x \mu ^{2} \le \mathbb{E}[x^{10}] \text{ if } \sqrt{A_{ij}} < \hat{r}"
    )
    assert [address for address in page.fetched if address.startswith("python/")] == []
    panel = opened(page, "ch1/expectations/")
    expect(panel.locator("textarea")).to_have_value(text)
    assert check(panel, "E[x^2] = E[x]^2") == ["false"]
    assert re.search("[가-힣]", panel.locator(".line-message").inner_text())


def test_python_that_is_already_kept_starts_while_the_reader_types(panel):
    check(panel, GUIDE)
    page = panel.page.context.new_page()
    later = opened(page, exercise="ex-1-6")
    assert page.workers == []
    with page.expect_worker():
        later.locator("textarea").focus()
    page.close()


def test_every_exercise_with_a_panel_accepts_its_first_line_in_the_browser(page, site):
    """Each setting must run under the browser's numpy, whose integers have 32 bits."""
    # Every page starts its own Python, so the panels of the whole book are put on one.
    sections = [name for name in BOOK.manifest.sections if BOOK.derivations_file(name).is_file()]
    files = [site / "en" / name.removesuffix(".md") / "index.html" for name in sections]
    panels = [PANEL.findall(file.read_text("utf-8")) for file in files]
    assert all(panels)
    host = PANEL.sub("", (site / PAGE / "index.html").read_text("utf-8"))
    host = host.replace("</article>", "".join(chain(*panels)) + "</article>", 1)
    page.route(f"**/{PAGE}", lambda route: route.fulfill(body=host, content_type="text/html"))
    page.goto(PAGE)
    found = dict(page.evaluate(CHECK_FIRST_LINES))
    assert len(found) == sum(map(len, panels)) >= 30
    assert {exercise: words for exercise, words in found.items() if words != ["true"]} == {}
