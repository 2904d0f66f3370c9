"""Editing an example. None of this needs Python."""

import json

from playwright.sync_api import expect

from tests.browser import audit
from tests.browser.examples import FIRST, Snippet
from tests.browser.harness import PHONE
from tests.project import BOOK

ORIGINAL = BOOK.program("home/first_run").read_text("utf-8").strip()
KEY = "prmlbook.v1.edit.home/first_run"


def opened(page, address=FIRST):
    page.goto(address)
    return Snippet(page)


def test_the_size_is_stated_and_nothing_heavy_loads_before_a_click(page, site):
    snippet = opened(page)
    files = [path for path in site.glob("python/*-*") if not path.name.startswith("checker")]
    megabytes = sum(path.stat().st_size for path in files) / 1e6
    expect(snippet.root).to_contain_text(f"First run downloads {megabytes:.1f} MB")
    assert not [address for address in page.fetched if "python/" in address or "editor" in address]
    snippet.write("1")
    assert not [address for address in page.fetched if "python/" in address]


def test_the_buttons_take_the_room_that_was_kept_for_them(visitor):
    for address in (FIRST, "running/"):
        heights = []
        for script in ("", None):
            page = visitor(viewport=PHONE)
            if script is not None:
                page.route("**/book.js", lambda route: route.fulfill(body=""))
            snippet = opened(page, address)
            if script is None:
                expect(snippet.root).to_contain_text("MB")
            heights.append(snippet.root.bounding_box()["height"])
        assert abs(heights[0] - heights[1]) < 1


def test_typing_fires_no_shortcut_and_tab_moves_on(page):
    snippet = opened(page)
    snippet.button("edit").press("Enter")
    expect(snippet.editor).to_be_focused()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("if n / s:\np, f = 'a', \"b\".")
    expect(snippet.listing).to_have_js_property("textContent", "if n / s:\n    p, f = 'a', \"b\".")
    assert page.url.endswith(FIRST) and not page.locator("#__search").is_checked()
    page.keyboard.press("Tab")
    expect(snippet.button("run")).to_be_focused()


def test_a_problem_sheet_does_not_show_a_solution_typed_in_the_section(page):
    def task(folder):
        page.goto(f"{folder}ch1/programming-tasks/")
        return Snippet(page, page.locator("[data-runnable]").first.get_attribute("data-example"))

    task("en/").write("solution = 1")
    sheet = task("en/problems/")
    expect(sheet.button("run")).to_be_visible()
    expect(sheet.listing).to_contain_text("your code goes here")
    sheet.write("attempt = 2")
    expect(task("problems/").listing).to_have_text("attempt = 2")
    expect(task("").listing).to_have_text("solution = 1")


def test_a_kept_edit_warns_of_32_bit_integers_with_the_editor_closed(page):
    opened(page).write("import numpy as np")
    page.reload()
    snippet = Snippet(page)
    expect(snippet.root.locator(".snippet-help")).to_be_visible()
    expect(snippet.root.locator(".snippet-help")).to_contain_text("32")
    snippet.button("reset").click()
    expect(snippet.root.locator(".snippet-help")).to_be_hidden()


def test_korean_is_composed_in_the_editor(page):
    snippet = opened(page, "running/")
    snippet.write("# ")
    keyboard = page.context.new_cdp_session(page)
    for stages in ("ㅎ하한", "ㄱ그글"):
        for text in stages:
            keyboard.send(
                "Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1}
            )
        keyboard.send("Input.insertText", {"text": stages[-1]})
    expect(snippet.editor).to_have_text("# 한글")
    expect(snippet.listing).to_have_text("# 한글")


def test_a_phone_neither_zooms_nor_corrects(visitor):
    page = visitor(viewport=PHONE, has_touch=True, is_mobile=True, color_scheme="dark")
    snippet = opened(page, "running/")
    snippet.button("edit").tap()
    expect(snippet.editor).to_have_css("font-size", "16px")
    for name, value in [("autocorrect", "off"), ("autocapitalize", "off"), ("spellcheck", "false")]:
        expect(snippet.editor).to_have_attribute(name, value)
    page.keyboard.insert_text("import numpy  # " + "긴 줄 " * 40 + "\n")
    expect(snippet.root).to_contain_text("32비트")
    page.add_script_tag(path=audit.DENO.packages["axe-core"] / "axe.min.js")
    assert page.evaluate(audit.LAYOUT_FAULTS) + page.evaluate(audit.AXE) == []


def test_edits_survive_a_reload_a_change_of_language_and_a_reset(page):
    snippet, code = opened(page), "print('<b>mine</b>')"
    snippet.write(code)
    expect(snippet.label).to_have_text("The book's output, without your edits")
    page.reload()
    expect(snippet.listing).to_have_text(code)
    page.locator(".language-switch").click()
    expect(snippet.notice).to_contain_text("내가 고친 코드")
    snippet.button("edit").click()
    expect(snippet.editor).to_have_text(code)

    snippet.button("reset").click()
    assert snippet.listing.text_content().strip() == ORIGINAL
    expect(snippet.button("run")).to_be_focused()
    page.reload()
    expect(snippet.notice).to_be_hidden()
    snippet.button("undo").click()
    expect(snippet.listing).to_have_text(code)


def test_another_tab_follows_an_edit(page):
    here, there = opened(page), opened(page.context.new_page())
    there.write("print(2)")
    expect(here.listing).to_have_text("print(2)")


def test_an_edit_of_an_older_example_says_so(page):
    snippet = opened(page)
    stored = json.dumps({"code": "print(1)", "original": "print(0)", "discarded": False})
    page.evaluate("([key, value]) => localStorage.setItem(key, value)", [KEY, stored])
    page.reload()
    snippet.write("print(2)")
    expect(snippet.notice).to_contain_text("The book's example has changed")


def test_a_browser_that_keeps_nothing_says_so(page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    snippet = opened(page)
    snippet.write("print(1)")
    expect(snippet.notice).to_contain_text("cannot keep it")


def test_the_copy_button_and_the_printer_take_what_is_shown(visitor):
    page = visitor(permissions=["clipboard-read", "clipboard-write"])
    snippet, code = opened(page), "for n in range(3):\n    print(n)"
    snippet.write(code)
    snippet.root.locator("[data-clipboard-target]").click()
    assert page.evaluate("navigator.clipboard.readText()") == code
    page.emulate_media(media="print")
    printed = snippet.root.inner_text()
    assert printed.count(code) == 1 and "without your edits" in printed and "Run" not in printed


def test_an_editor_that_fails_to_load_can_be_asked_for_again(page):
    snippet = opened(page)
    page.route("**/editor.js", lambda route: route.abort(), times=1)
    snippet.button("edit").click()
    expect(snippet.status).to_contain_text("could not be downloaded")
    snippet.button("edit").click()
    expect(snippet.editor).to_be_focused()
    page.faults[:] = [fault for fault in page.faults if "editor.js" not in fault]
