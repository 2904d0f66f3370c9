"""Hold each test to the statuses that its decorators declare, and let it run an example."""

from functools import cache
from types import SimpleNamespace

import pytest

from bookkit.compute.examples import execute
from bookkit.source import formula_id
from bookkit.source.checks import EVALUATED
from tests.identities.accounting import (  # noqa: F401 (hooks)
    pytest_make_collect_report,
    pytest_runtest_makereport,
)
from tests.identities.book import LEDGER
from tests.project import BOOK


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    LEDGER.clear()
    result = yield
    declared = {
        formula_id(name): status
        for status in EVALUATED
        for mark in item.iter_markers(status)
        for name in mark.args
    }
    if faults := LEDGER.faults(declared):
        pytest.fail("\n".join(faults), pytrace=False)
    return result


@pytest.fixture
def program(request):
    """Run a file in docs/_sections, such as `bell` in this section, and return its variables."""
    folder = f"{request.path.parent.name}/{request.path.stem.removeprefix('test_')}"
    return lambda name: _variables(name if "/" in name else f"{folder}/{name}")


@pytest.fixture
def answers(program):
    return program("answers")


@cache
def _variables(target):
    from bookkit.compute.figures import house_style

    with house_style():
        return SimpleNamespace(**execute(BOOK.program(target))[0])
