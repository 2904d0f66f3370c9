"""Close each section's test file with the checks that need no author, and with its account."""

import importlib
from functools import cache

import pytest

from bookkit.compute.examples import execute
from bookkit.source import LANGUAGES
from bookkit.source.parity import check_agreement
from tests.identities.section import Section
from tests.project import BOOK, ROOT

SECTIONS = {BOOK.test_file(name): name for name in BOOK.manifest.sections}
ACCOUNT = "test_every_statement_is_accounted_for"
PASSED: set[str] = set()


def page_of(name: str) -> Section | None:
    """The `page` of a section's test file, with all that it lists as unchecked."""
    parts = BOOK.test_file(name).relative_to(ROOT).with_suffix("").parts
    return getattr(importlib.import_module(".".join(parts)), "page", None)


@cache
def solve(target: str) -> dict:
    folder, _, problem = target.rpartition("/")
    return execute(BOOK.program(f"{folder}/answers"))[0][problem]()


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    report = yield
    if report.passed and isinstance(collector, pytest.Module) and collector.path in SECTIONS:
        page = getattr(collector.obj, "page", None)
        report.result += _closing_tests(collector, page, report.result)
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.when == "call" and report.passed:
        PASSED.add(item.nodeid)
    return report


def _closing_tests(module, page: Section | None, written: list) -> list:
    def item(name, function):
        return pytest.Function.from_parent(module, name=name, callobj=function)

    def account():
        if not page:
            pytest.fail(f"{module.path.name} needs `page = section(__file__)`", pytrace=False)
        if not PASSED.issuperset(others):
            pytest.skip("needs the file's other tests to pass, in one process")
        if claims := page.unaccounted:
            lines = "\n".join(map(str, claims))
            pytest.fail(f"nothing accounts for {len(claims)} statements:\n{lines}", pytrace=False)

    def agreement():
        check_agreement(*(BOOK.page(language, SECTIONS[module.path]) for language in LANGUAGES))

    automatic = page and [
        item("test_the_two_languages_agree", agreement),
        item("test_the_inline_arithmetic", lambda: page.check_arithmetic()),
        item("test_the_working_reaches_each_answer", lambda: page.check_answers(solve)),
    ]
    others = [test.nodeid for test in (*written, *(automatic or ()))]
    return [*(automatic or ()), item(ACCOUNT, account)]
