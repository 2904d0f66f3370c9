"""The search box, used as a reader uses it."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import DESKTOP, PHONE

BOX = "[data-md-component=search-query]"
RESULT = ".md-search-result__link"


def open_box(page, address="en/running/"):
    page.goto(address)
    page.keyboard.press("/")
    return page.locator(RESULT)


def test_the_keyboard_alone_reaches_a_result(page, base):
    results = open_box(page)
    page.keyboard.type("1.39")
    expect(results.first).to_contain_text("Equation 1.39")
    page.keyboard.press("Escape")
    expect(results.first).to_be_hidden()
    page.keyboard.press("/")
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


def test_enter_straight_after_the_last_key_opens_the_result_of_the_whole_query(page, base):
    results = open_box(page)
    page.keyboard.type("1.3")
    expect(results.first).to_contain_text("Equation 1.3")
    page.eval_on_selector(
        BOX,
        """(box) => {
          box.value += "9"
          box.dispatchEvent(new Event("input"))
          box.form.requestSubmit()
        }""",
    )
    page.wait_for_url(base + "en/ch1/expectations/#eq-1-39")


def test_results_follow_a_paste_a_syllable_being_composed_and_the_clear_button(page):
    results = open_box(page, "running/")
    page.keyboard.insert_text("우도")  # as a paste does, with no key coming up
    expect(results.first.locator("mark", has_text="가능도").first).to_be_visible()
    expect(results.first.locator(".hit-page")).to_contain_text("1.2.3")
    page.click(".md-search__options [type=reset]")
    expect(results).to_have_count(0)

    ime = page.context.new_cdp_session(page)
    page.keyboard.insert_text("엔")
    ime.send("Input.imeSetComposition", {"text": "틀", "selectionStart": 1, "selectionEnd": 1})
    expect(page.locator(BOX)).to_have_value("엔틀")
    expect(results.first.locator("mark").first).to_have_text("엔트로피")


def test_missing_words_are_named_as_text_above_the_partial_matches(page):
    results = open_box(page, "en/running/")
    page.keyboard.insert_text("Weibull variance")
    note = page.locator(".search-missing")
    expect(note).to_contain_text("Weibull")
    assert note.bounding_box()["y"] < results.first.bounding_box()["y"]
    page.fill(BOX, "<i>x</i> covariance")
    expect(note).to_contain_text("<i>x</i>")
    page.fill(BOX, "covariance")
    expect(note).to_have_count(0)


@pytest.mark.parametrize("phone", [True, False])
def test_a_result_on_the_same_page_is_reached_and_back_returns_to_the_place(visitor, phone):
    page = visitor(viewport=PHONE if phone else DESKTOP, has_touch=phone, is_mobile=phone)
    page.goto("ch1/expectations/")
    place = page.locator("#sampling")
    place.evaluate("(heading) => heading.scrollIntoView({ block: 'center' })")
    for query, anchor in [("1.41", "#eq-1-41"), ("식 1.24", "#eq-1-24")]:
        if phone:
            corner = page.locator(".md-header__button[for=__search]").bounding_box()
            page.touchscreen.tap(corner["x"] + 20, corner["y"] + 20)
        else:
            page.keyboard.press("/")
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.type(query)
        first = page.locator(f"{RESULT}[href$='{anchor}']")
        expect(first).to_be_in_viewport(ratio=1)
        assert page.eval_on_selector(
            ".md-search__scrollwrap", "e => e.scrollWidth <= e.clientWidth"
        )
        page.wait_for_timeout(450)  # Material would pin the page after 400 ms
        first.tap() if phone else page.keyboard.press("Enter")
        page.wait_for_url(f"**/{anchor}")
        page.wait_for_timeout(150)  # and scroll it back after 100 ms
        expect(page.locator(anchor)).to_be_in_viewport()
        page.go_back()
        expect(place).to_be_in_viewport()


@pytest.mark.parametrize("file", ["en.json", "worker.js*"])
def test_a_failed_fetch_is_reported_and_can_be_tried_again(page, file):
    page.context.route(f"**/search/{file}", lambda route: route.fulfill(status=503, body="Busy"))
    page.goto("en/running/?q=1.39")
    expect(page.locator(".md-search-result__meta")).to_contain_text("could not be loaded")
    page.context.unroute(f"**/search/{file}")
    page.faults.clear()
    page.fill(BOX, "1.39") if file == "en.json" else page.click(".search-retry")
    expect(page.locator(RESULT).first).to_contain_text("Equation 1.39")


def test_the_index_is_fetched_only_for_a_search_and_enter_waits_for_it(page, base):
    held = []
    page.context.route("**/search/en.json", lambda route: held.append(route))
    page.goto("en/running/")
    assert not any(address.startswith("search/") for address in page.fetched)
    page.click(BOX)
    page.keyboard.type("1.39\n")
    expect(page.locator(".md-search-result__meta")).to_have_text("Loading the index…")
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    page.wait_for_url(base + "en/ch1/expectations/#eq-1-39")


def test_back_closes_the_search_on_a_phone(visitor):
    page = visitor(viewport=PHONE)
    page.goto("en/")
    page.goto("en/reading/")
    opener, is_open = page.locator(".md-header__button[for=__search]"), page.locator("#__search")
    opener.click()
    page.go_back()
    expect(is_open).not_to_be_checked()
    assert page.url.endswith("en/reading/")

    # Neither closing the box nor following a result leaves an entry behind.
    opener.click()
    page.keyboard.press("Escape")
    page.wait_for_function("history.state === null")
    opener.click()
    page.keyboard.type("1.39")
    page.keyboard.press("Enter")
    page.wait_for_url("**/#eq-1-39")
    page.go_back()
    assert page.url.endswith("en/reading/")
    page.go_back()
    assert page.url.endswith("en/")
