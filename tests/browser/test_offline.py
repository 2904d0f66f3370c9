"""The book without a network. The network is cut by stopping the server."""

import os
import shutil
import threading
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from bookkit.render.offline import PREVIEW, manifest_files
from tests.browser import harness
from tests.browser.examples import Snippet

SECTION = "en/ch1/curve-fitting/"
# Enough of the book for a test of editions, which saves all that there is.
EXCERPT = ["index.html", "service-worker.js", "assets", "search", "explorers", "python"]
EXCERPT += ["en/index.html", "en/explorers", "en/reading", "en/running", SECTION]
CACHED = """async () => (await Promise.all((await caches.keys()).map(async (name) =>
  (await (await caches.open(name)).keys()).map(({ url }) => url)))).flat()"""


class Host:
    """Serves a folder with the ten minutes of caching that GitHub Pages asks for."""

    def __init__(self, folder):
        self.folder, self.port, self.running = folder, 0, ExitStack()
        self.asked, self.held, self.released = [], None, threading.Event()
        self.start()

    def start(self):
        host = self

        class Handler(harness.Handler):
            def do_GET(self):
                address = self.path.removeprefix(harness.SUB_PATH).partition("?")[0]
                host.asked.append(address)
                if host.held is not None and address.startswith(host.held):
                    host.released.wait()  # and then close the connection
                else:
                    super().do_GET()

            def end_headers(self):
                self.send_header("Cache-Control", "max-age=600")
                super().end_headers()

        self.base = self.running.enter_context(harness.serve(self.folder, Handler, self.port))
        self.port = int(self.base.split(":")[2].partition("/")[0])

    def hold(self, prefix):
        self.held = prefix
        self.released.clear()

    def stop(self):
        self.released.set()
        self.running.close()
        self.held = None

    def write(self, files):
        for address, content in files.items():
            (self.folder / address).write_bytes(content)

    def publish(self, mark):
        """A new edition, in which a page, the script and the search index carry a mark."""
        endings = {f"{SECTION}index.html": f"<i id=edition>{mark}</i>", "search/en.json": " "}
        endings["assets/book.js"] = f";window.edition = '{mark}';"
        self.write({a: (self.folder / a).read_bytes() + e.encode() for a, e in endings.items()})
        self.write(manifest_files(self.folder))
        self.asked.clear()


def excerpt(site, folder):
    for name in EXCERPT:
        (folder / name).parent.mkdir(exist_ok=True, parents=True)
        if (site / name).is_dir():
            shutil.copytree(site / name, folder / name)
        else:
            shutil.copy(site / name, folder / name)
    (folder / "offline").mkdir()
    for address, content in manifest_files(folder).items():
        (folder / address).write_bytes(content)
    return folder


@pytest.fixture
def reader(browser):
    with ExitStack() as stack:

        def visit(folder):
            host = Host(folder)
            stack.callback(host.stop)
            page = harness.new_page(browser, host.base, service_workers="allow")
            stack.callback(page.context.close)
            # Routes turn the HTTP cache off. Without them, other hosts still have no address.
            page.context.unroute_all()
            return host, page

        yield visit


@pytest.fixture
def small(reader, site, tmp_path):
    return reader(excerpt(site, tmp_path))


def expect_state(page, state):
    expect(page.locator(".offline")).to_have_attribute("data-state", state, timeout=120_000)


def press(page, action):
    page.locator(f".offline [data-action={action}]").click()


def save(page, address="en/reading/", python=False):
    page.goto(address)
    expect_state(page, "unsaved")
    page.locator(".offline input").set_checked(python)
    press(page, "save")
    expect_state(page, "saved")


def wait_until(page, condition):
    for _ in range(300):
        if condition():
            return
        page.wait_for_timeout(100)
    raise AssertionError("it never happened")


def wait_until_controlled(page):
    page.wait_for_function("navigator.serviceWorker.controller")


def wait_until_updated(page):
    page.goto("en/reading/")
    expect_state(page, "saved")
    expect(page.locator(".offline")).not_to_contain_text("newer edition")


def editions(page):
    """The marks of the section and of its script."""
    page.goto(SECTION)
    return page.locator("#edition").all_inner_texts()[-1:], page.evaluate("window.edition")


def search(page, query):
    page.locator(".md-search__input").fill(query)
    return page.locator(".md-search-result__link").first


def test_the_first_page_opens_again_and_an_unsaved_one_explains(reader, site):
    host, page = reader(site)
    page.goto(SECTION)
    wait_until_controlled(page)
    assert host.asked.count(SECTION) == host.asked.count("assets/book.css") == 1
    host.stop()
    for address in (SECTION, SECTION + "index.html#eq-1-2", SECTION[:-1] + "?a=1#eq-1-2"):
        page.goto("about:blank")
        page.goto(address)
        expect(page.locator("#eq-1-2")).to_be_visible()
    assert page.url == f"{host.base}{SECTION}?a=1#eq-1-2"
    assert page.evaluate("document.fonts.load('1em KaTeX_Main').then((fonts) => fonts.length)")
    assert [fault for fault in page.faults if "/explorers/" not in fault] == []
    for address, title in [
        ("en/glossary/", "page is not saved"),
        ("glossary/", "저장되지 않은 페이지"),
        ("pdf/prmlbook-en.pdf", "file is not saved"),
        ("pdf/problems-ko.pdf", "저장되지 않은 파일"),
    ]:
        page.goto(address)
        expect(page.locator("h1")).to_contain_text(title)


def test_the_saved_book_has_all_that_its_pages_use(reader, site):
    host, page = reader(site)
    save(page, ".")
    expect(page.locator("[data-size=ko]")).to_contain_text("MB")
    host.stop()
    page.goto("ch1/curve-fitting/?overfitting.M=3")
    figure = page.locator(".explorer").first
    figure.scroll_into_view_if_needed()
    expect(figure.and_(page.locator("[data-setting*='M=3']"))).to_be_visible()
    search(page, "1.39").click()
    expect(page.locator("#eq-1-39")).to_be_visible()
    page.locator("#eq-1-39 a.status").click()
    page.wait_for_url("**/checks/**")
    expect(page.locator(".md-content .katex").first).to_be_visible()
    assert page.faults == []

    stored = {url.removeprefix(host.base).partition("?")[0] for url in page.evaluate(CACHED)}
    pages = {str(path.parent.relative_to(site)) + "/" for path in site.rglob("index.html")}
    assert {p.replace(os.sep, "/") for p in pages - {"./"} if p[:2] != "en"} <= stored
    assert [a for a in stored if a.startswith(("en/", "python/")) or a.endswith(".ipynb")] == []
    page.goto("reading/")
    press(page, "remove")
    expect_state(page, "unsaved")
    assert [url for url in page.evaluate(CACHED) if "revision" in url] == []


def test_a_new_edition_replaces_the_old_whole_and_an_open_tab_keeps_its_own(small):
    host, page = small
    save(page)
    old_tab = page.context.new_page()
    old_tab.goto("en/running/")
    index = "fetch('../../search/en.json').then((response) => response.text())"
    old_index = old_tab.evaluate(index)

    host.publish("2")
    host.hold("search/en.json")
    assert editions(page) == (["2"], "2")
    host.stop()
    assert editions(page) == ([], None)

    host.start()
    wait_until_updated(page)
    changed = {SECTION, "assets/book.js", "search/en.json"}
    assert {a for a in host.asked if not a.startswith(("offline/", "service-worker"))} == changed
    host.stop()
    assert editions(page) == (["2"], "2")
    assert old_tab.evaluate(index) == old_index

    old_tab.close()
    host.start()
    wait_until_updated(page)
    wait_until(page, lambda: sum("/book.js" in url for url in page.evaluate(CACHED)) == 1)


def test_saved_python_runs_in_a_new_edition_and_is_stored_once(small):
    host, page = small
    save(page, python=True)
    (old,) = host.folder.glob("python/examples-*.zip")
    new = old.rename(old.with_name("examples-new.zip"))
    script = (host.folder / "assets/book.js").read_bytes()
    host.write({"assets/book.js": script.replace(old.name.encode(), new.name.encode())})
    host.publish("2")
    wait_until_updated(page)
    assert [name for name in host.asked if name.startswith("python/")] == [f"python/{new.name}"]

    host.stop()
    page.goto("en/running/")
    assert Snippet(page).run("import prmlbook; print(6 * 7)").strip() == "42"
    assert sum("/python/pyodide" in url for url in page.evaluate(CACHED)) == 1


def test_a_tab_whose_edition_is_gone_asks_for_a_reload(small):
    host, page = small
    page.goto("en/running/")
    wait_until_controlled(page)
    host.publish("2")
    search(page, "variance")
    expect(page.locator(".outdated")).to_contain_text("new edition")
    page.reload()
    expect(search(page, "variance")).to_be_visible()


def test_a_save_can_be_cancelled_and_outlasts_a_cut_and_a_deployment(small):
    host, page = small
    page.goto("en/reading/")
    expect_state(page, "unsaved")
    host.hold(SECTION)
    press(page, "save")
    expect(page.locator(".offline progress")).to_be_visible()
    press(page, "cancel")
    expect_state(page, "unsaved")

    press(page, "save")
    page.wait_for_function("document.querySelector('.offline progress').value > 0.3")
    host.stop()
    expect_state(page, "network")

    # The host has a new page, and still the old manifest.
    host.write({f"{SECTION}index.html": (host.folder / SECTION / "index.html").read_bytes() + b" "})
    host.start()
    press(page, "save")
    expect_state(page, "mismatch")
    host.publish("2")
    wait_until_updated(page)
    assert "en/running/" not in host.asked
    host.stop()
    assert editions(page) == (["2"], "2")


def test_a_hanging_network_gives_the_saved_page_and_a_preview_never_does(small):
    host, page = small
    page.goto(SECTION)
    wait_until_controlled(page)
    host.hold("")
    page.reload()
    expect(page.locator("#eq-1-2")).to_be_visible()

    host.stop()
    host.write(PREVIEW | {f"{SECTION}index.html": b"<h1>Edited</h1>"})
    host.start()
    page.goto(SECTION)
    expect(page.locator("h1")).to_have_text("Edited")
    assert (
        page.evaluate("navigator.serviceWorker.getRegistrations().then((all) => all.length)") == 0
    )


def test_two_copies_on_one_host_leave_each_other_alone(small, site):
    host, page = small
    excerpt(site, host.folder / "second")
    save(page)
    save(page, "second/en/reading/")
    press(page, "remove")
    expect_state(page, "unsaved")
    host.stop()
    page.goto(SECTION)
    expect(page.locator("#eq-1-2")).to_be_visible()
    page.goto(f"second/{SECTION}")
    expect(page.locator("h1")).to_contain_text("not saved")


def test_a_full_quota_is_named_and_the_book_still_reads(small):
    host, page = small
    quota = {"origin": host.base.removesuffix(harness.SUB_PATH), "quotaSize": 1_000_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.goto("en/reading/")
    expect_state(page, "unsaved")
    press(page, "save")
    expect(page.locator(".offline")).to_contain_text("no room")
    page.goto(SECTION)
    expect(search(page, "variance")).to_be_visible()


def test_the_button_says_why_it_cannot_save(page):
    page.goto("en/reading/")
    expect(page.locator(".offline")).to_contain_text("did not start a service worker")
    expect(page.locator(".offline [data-action=save]")).to_be_disabled()
