import pytest
from playwright.sync_api import expect

from tests.browser import harness

# These tests are about what happens, not how soon: a busy machine must not fail them.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    if not harness.chromium_path():
        pytest.skip("there is no chromium on PATH")
    with harness.chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def base(browser, site):
    """The address of the built site."""
    with harness.serve(site) as address:
        yield address


@pytest.fixture
def visitor(browser, base):
    """Make pages with Playwright's context options. Any fault on one fails the test."""
    pages = []

    def visit(**options):
        pages.append(harness.new_page(browser, base, **options))
        return pages[-1]

    yield visit
    for page in pages:
        page.context.close()
    assert [fault for page in pages for fault in page.faults] == []


@pytest.fixture
def page(visitor):
    return visitor()
