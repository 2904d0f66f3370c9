"""Settings shared by the whole suite."""

import os
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from tests.browser.harness import build_site

# For the processes that tests start. Their output is read as UTF-8, whatever the system's code
# page, and each core has a worker already.
os.environ.update(PYTHONUTF8="1", OMP_NUM_THREADS="1")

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


def pytest_xdist_auto_num_workers(config):
    """A file's tests stay together, so one file needs no workers."""
    paths = {argument.partition("::")[0] for argument in config.args}
    return 0 if len(paths) == 1 and paths.pop().endswith(".py") else None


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
