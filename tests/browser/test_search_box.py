"""The search box, used as a reader uses it."""

import pytest
from playwright.sync_api import expect

from tests.benchmarks.search_queries import BOX, wait_until_ready
from tests.browser.harness import PHONE

RESULT = ".md-search-result__link"


def open_box(page, address="en/running/"):
    page.goto(address)
    wait_until_ready(page)
    page.keyboard.press("/")
    return page.locator(RESULT)


def test_the_keyboard_alone_reaches_a_result(page, base):
    results = open_box(page)
    page.keyboard.type("1.39")
    expect(results.first).to_contain_text("Equation 1.39")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    expect(results.nth(1)).to_be_focused()
    page.keyboard.press("Enter")
    page.wait_for_url(base + "en/ch1/relative-entropy/#ex-1-39")


def test_enter_opens_the_first_result_and_unfolds_the_solution_around_it(page, base):
    results = open_box(page, "running/")
    page.keyboard.type("1.5 풀이")
    expect(results.first).to_contain_text("풀이 1.5")
    page.keyboard.press("Enter")
    page.wait_for_url(base + "ch1/expectations/#ex-1-5-solution")
    expect(page.locator("#ex-1-5-solution > p").first).to_be_in_viewport()


def test_a_result_says_what_it_is_and_marks_the_match(page):
    results = open_box(page, "running/")
    page.keyboard.insert_text("우도")  # as a paste does, with no key coming up
    expect(results.first.locator(".hit-kind")).to_have_text("절")
    expect(results.first.locator("mark").first).to_have_text("가능도")
    expect(results.first.locator(".hit-page")).to_contain_text("1.2.3")


def test_results_follow_a_syllable_while_it_is_composed(page):
    results = open_box(page, "running/")
    ime = page.context.new_cdp_session(page)
    page.keyboard.insert_text("엔")
    ime.send("Input.imeSetComposition", {"text": "틀", "selectionStart": 1, "selectionEnd": 1})
    expect(page.locator(BOX)).to_have_value("엔틀")
    expect(results.first.locator("mark").first).to_have_text("엔트로피")


def test_markup_in_a_query_stays_text(page):
    results = open_box(page)
    page.keyboard.insert_text("<i id=typed>covariance</i>")
    expect(results.first).to_contain_text("ovariance")
    expect(page.locator("#typed")).to_have_count(0)


@pytest.mark.parametrize("piece", ["the variance of a sum ", "공분산을", "\\frac{", "a_", "1."])
def test_the_box_still_answers_after_a_pasted_page(page, piece):
    results = open_box(page)
    page.keyboard.insert_text(piece * 5000)
    page.fill(BOX, "1.12")
    expect(results.first).to_contain_text("Equation 1.12")


def test_clearing_the_box_clears_the_results(page):
    results = open_box(page)
    page.keyboard.type("prior")
    expect(results.first).to_be_visible()
    page.click(".md-search__options [type=reset]")
    expect(results).to_have_count(0)


def test_a_phone_can_search_and_nothing_runs_off_its_screen(visitor, base):
    page = visitor(viewport=PHONE, has_touch=True, is_mobile=True)
    page.goto("running/")
    wait_until_ready(page)
    page.tap(".md-header__button[for=__search]")
    page.keyboard.insert_text("식 1.72")
    first = page.locator(RESULT).first
    expect(first).to_be_in_viewport(ratio=1)
    assert page.eval_on_selector(".md-search__scrollwrap", "e => e.scrollWidth <= e.clientWidth")
    first.tap()
    page.wait_for_url(base + "ch1/bayesian-curve-fitting/#eq-1-72")
    expect(page.locator("#eq-1-72")).to_be_in_viewport()


def test_the_page_does_not_wait_for_the_index(page):
    held = []
    page.context.route("**/search/en.json", lambda route: held.append(route))
    page.goto("en/running/")
    page.click(BOX)
    page.keyboard.type("1.39")
    expect(page.locator(".md-search-result__meta")).to_have_text("Initializing search")
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    wait = 60_000
    expect(page.locator(RESULT).first).to_contain_text("Equation 1.39", timeout=wait)
