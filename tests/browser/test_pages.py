"""Every written page on a phone, and each kind of page under axe-core.

`python -m tests.benchmarks.pages` runs axe-core on all of them, which takes far longer.
"""

import time

import pytest

from tests.browser.audit import audit
from tests.browser.harness import DESKTOP, PHONE, Handler, new_page, serve
from tests.project import BOOK

WRITTEN = [
    prefix + ("" if name == "index.md" else name.removesuffix(".md") + "/")
    for name in BOOK.manifest.pages
    for prefix in ["", "en/"]
]
KINDS = ["", "api/", "ch1/bayesian-probability/", "notebooks/ch1/densities/", "checks/densities/"]


@pytest.mark.parametrize("address", WRITTEN)
def test_a_page_fits_a_phone_and_its_budget(visitor, site, address):
    *_, faults = audit(visitor(viewport=PHONE), site, address, axe=False)
    assert faults == []


@pytest.mark.parametrize("address", KINDS)
@pytest.mark.parametrize(
    ("prefix", "scheme", "viewport"), [("", "dark", PHONE), ("en/", "light", DESKTOP)]
)
def test_a_page_is_accessible(visitor, site, address, prefix, scheme, viewport):
    page = visitor(viewport=viewport, color_scheme=scheme)
    *_, faults = audit(page, site, prefix + address, axe=True)
    assert faults == []


class Trickle(Handler):
    """Sends a page a little at a time, as a slow network does."""

    def copyfile(self, source, destination):
        while piece := source.read(600 if self.path.endswith("/") else -1):
            destination.write(piece)
            time.sleep(0.02)


def test_a_table_holds_still_while_its_page_arrives(browser, site):
    with serve(site, Trickle) as base:
        page = new_page(browser, base, viewport=PHONE)
        *_, faults = audit(page, site, "notation/", axe=False)
        page.context.close()
    assert faults == []


def test_a_visitor_reaches_no_other_server(browser, base, site):
    with serve(site) as other:
        page = new_page(browser, base)
        page.goto("running/")
        assert (
            page.evaluate("url => fetch(url, { mode: 'no-cors' }).catch(() => null)", other) is None
        )
        page.context.close()
    assert f"request to {other}" in page.faults
