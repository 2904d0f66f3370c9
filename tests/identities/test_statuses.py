"""Every displayed formula has one status, and reads the same in both languages."""

import pytest

from tests.identities.accounting import page_of
from tests.identities.statements import MOST_LISTED, listed_share
from tests.project import BOOK

formulas = BOOK.formulas
each_chapter = pytest.mark.parametrize("chapter", BOOK.manifest.chapters, ids=lambda c: c.folder)


def test_every_formula_has_exactly_one_status():
    declared = BOOK.checks
    faults = []
    for formula in formulas():
        statuses = {check.status for check in declared.get(formula.id, [])}
        statuses |= {"argued"} if formula.argued else set()
        if len(statuses) != 1:
            faults.append(f"{formula.place}: {formula.id} has {sorted(statuses) or 'no status'}")
    assert not faults, "\n".join(faults)


def test_every_declared_formula_is_displayed():
    assert set(BOOK.checks) <= {formula.id for formula in formulas()}


@each_chapter
def test_at_most_one_formula_in_ten_is_argued(chapter):
    own = [formula for formula in formulas() if formula.page in chapter.pages]
    argued = [formula.id for formula in own if formula.argued]
    assert own and 10 * len(argued) <= len(own), argued


@each_chapter
def test_at_most_one_statement_in_twenty_is_listed_as_unchecked(chapter):
    pages = [page for name in chapter.pages if (page := page_of(name))]
    assert listed_share(pages) <= MOST_LISTED


def test_the_korean_pages_show_the_formulas_that_were_checked():
    def shown(language):
        return {(f.page, f.id): (f.skeleton, bool(f.argued)) for f in formulas(language)}

    assert shown("ko") == shown("en")
