"""A reader types a derivation under an exercise, and the checker judges it in the browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import audit, harness
from tests.project import BOOK

PAGE = "en/ch1/expectations/"
GUIDE, _ = (n.text for n in BOOK.page("en", "derivations.md").body.walk() if n.kind == "listing")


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


def test_every_exercise_with_a_panel_accepts_its_first_line_in_the_browser(page):
    """Each setting must run under the browser's numpy, whose integers have 32 bits."""
    found = {}
    for name in BOOK.manifest.sections:
        if BOOK.derivations_file(name).is_file():
            page.goto("en/" + name.removesuffix(".md") + "/")
            for panel in page.locator(".derivation").all():
                panel.locator("summary").click()
                start = panel.locator("textarea").get_attribute("placeholder").split("\n")[0]
                found[panel.get_attribute("data-exercise")] = check(panel, start)
    assert len(found) >= 30
    assert {exercise: words for exercise, words in found.items() if words != ["true"]} == {}
