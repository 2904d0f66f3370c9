"""Find the examples that run in the browser, and run them as a reader does."""

from bs4 import BeautifulSoup, SoupStrainer

FIRST = "en/running/"  # a short page with one example
STARTING = 120_000  # milliseconds for Python to start, on a busy machine


def snippets(path):
    only = SoupStrainer("div", class_="snippet")
    return BeautifulSoup(path.read_text("utf-8"), "html.parser", parse_only=only).select(".snippet")


def runnable(site):
    """The markup of each runnable example in the English book, by its name."""
    return {
        snippet["data-example"]: snippet
        for path in sorted(site.glob("en/**/index.html"))
        if "data-runnable" in path.read_text("utf-8")
        for snippet in snippets(path)
        if snippet.has_attr("data-runnable")
    }


def open_together(page, site, examples):
    """Show all the examples on one page, so that they share one interpreter."""
    html = (site / FIRST / "index.html").read_text("utf-8")
    together = "".join(map(str, examples))
    body = html.replace("</article>", together + "</article>")
    page.route(f"**/{FIRST}", lambda route: route.fulfill(body=body, content_type="text/html"))
    page.goto(FIRST)
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")


class Snippet:
    def __init__(self, page, name="home/first_run"):
        self.page, self.root = page, page.locator(f'[data-example="{name}"]').last
        self.output, self.error, self.status, self.label, self.notice = (
            self.root.locator(f".snippet-{part}")
            for part in ("output", "error", "status", "label", "notice")
        )
        self.editor = self.root.locator(".cm-content")
        self.listing = self.root.locator(".highlight code")

    def button(self, action):
        return self.root.locator(f'[data-action="{action}"]')

    def write(self, code):
        if self.button("edit").is_visible():
            self.button("edit").click()
        self.editor.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)

    def wait(self):
        self.root.locator("[data-running]").wait_for(state="detached", timeout=STARTING)

    def run(self, code=None):
        """What the program prints."""
        if code is not None:
            self.write(code)
        self.button("run").click()
        self.wait()
        return self.output.text_content()
