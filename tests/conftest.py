"""Settings shared by the whole suite."""

import os
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from tests.browser.harness import build_site

# Seeded, and with no clock in it, so that a slow machine draws the same cases.
settings.register_profile(
    "book",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("book")


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The folder of the whole site, built once however many processes run the tests."""
    if ready := os.environ.get("PRMLBOOK_SITE"):
        return Path(ready).resolve()
    scratch = tmp_path_factory.getbasetemp()
    shared = scratch if worker_id == "master" else scratch.parent
    with FileLock(shared / "site.lock"):
        if not (shared / "site.built").exists():
            build_site(shared / "site")
            (shared / "site.built").touch()
    return shared / "site"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI has a browser and the data, so a test that skips there has failed."""
    report = yield
    if report.skipped and os.environ.get("PRMLBOOK_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"no skip is allowed: {report.longrepr}"
    return report
