"""Hold each test to the statuses that its decorators declare."""

import pytest

from _hooks.source import formula_id
from _hooks.statuses import EVALUATED
from tests.identities.checker.book import LEDGER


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
