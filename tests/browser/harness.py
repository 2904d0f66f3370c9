"""Build the site, serve it on loopback, and open it in Chromium."""

import gzip
import re
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.project import ROOT

SUB_PATH = "/courses/prml/"  # so that a link that assumes the root breaks
DESKTOP, PHONE = {"width": 1280, "height": 900}, {"width": 390, "height": 844}

UNWANTED = [
    # Each window would draw its toolbar in renderers of their own, which doubles a test's time.
    *("InitialWebUI", "WebUIReloadButton", "PreloadTopChromeWebUI"),
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"),
    "SpareRendererForSitePerProcess",
    # Our list replaces Playwright's, which keeps Chromium off the network and its tests steady.
    *("AimEnabled", "HttpsUpgrades", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying"),
    *("OptimizationHints", "PreconnectToSearch", "PaintHolding", "DestroyProfileOnBrowserClose"),
]


def build_site(folder):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", str(folder)]
    build = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert build.returncode == 0, build.stdout + build.stderr


class Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        inside = path.startswith(SUB_PATH)
        return super().translate_path("/" + path.removeprefix(SUB_PATH) if inside else "/missing")

    def log_message(self, *arguments):
        pass


@contextmanager
def serve(folder, handler=Handler, port=0):
    """Yield the address of the site's root."""
    answer = partial(handler, directory=str(folder))
    with ThreadingHTTPServer(("127.0.0.1", port), answer) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()


def chromium_path():
    return next(filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None)


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-quic", "--disable-features=" + ",".join(UNWANTED)]
        flags.append("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=flags)
        yield browser
        browser.close()


def new_page(browser, base, **options):
    """A first-time visitor who can reach the site and nothing else.

    `page.faults` collects console errors and attempts on other hosts; `page.fetched` collects
    the addresses asked of the site.
    """
    # A page's routes do not see the requests that a service worker answers.
    defaults = {"viewport": DESKTOP, "service_workers": "block"}
    context = browser.new_context(base_url=base, **defaults | options)
    page = context.new_page()
    page.faults, page.fetched = [], []
    host = base.removesuffix(SUB_PATH) + "/"

    def note_request(request):
        if request.url.startswith(host):
            page.fetched.append(request.url.removeprefix(base))

    def refuse(route):
        page.faults.append(f"request to {route.request.url}")
        route.abort()

    def note_error(message):
        if message.type == "error":
            page.faults.append(f"{message.text} {message.location['url']}")

    context.route(re.compile(f"^(?!{re.escape(host)})"), refuse)
    context.on("request", note_request)
    page.on("console", note_error)
    page.on("pageerror", lambda error: page.faults.append(str(error)))
    return page


@cache
def gzipped_size(site, address):
    path = site / address.partition("?")[0]
    return len(gzip.compress((path / "index.html" if path.is_dir() else path).read_bytes(), 6))
