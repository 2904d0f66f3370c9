"""`holds`: check a formula of this book, and keep account of what each test has checked."""

from dataclasses import dataclass, field
from functools import cache

import pytest

from bookkit.checker import Case, prepare, verify
from bookkit.checker.cases import listed
from bookkit.checker.notation import read
from bookkit.source import Formula, formula_id
from tests.project import BOOK

exact, numeric, definition = pytest.mark.exact, pytest.mark.numeric, pytest.mark.definition
ROLES = {"classes": "cal_C"}  # what holds throughout the book: C_k is class k


@dataclass
class Ledger:
    """What the running test has evaluated."""

    steps: dict[str, set[int]] = field(default_factory=dict)
    inexact: set[str] = field(default_factory=set)
    cases: list[tuple[str, Case]] = field(default_factory=list)

    def clear(self) -> None:
        self.steps, self.inexact, self.cases = {}, set(), []

    def faults(self, declared: dict[str, str]) -> list[str]:
        """How the test fell short of the statuses that it declares."""
        found = [f"{key} is evaluated but not declared" for key in self.steps.keys() - declared]
        for key, status in declared.items():
            wanted = set(range(1, len(read(find(key).tex)) + 1))
            if missed := sorted(wanted - self.steps.get(key, set())):
                found.append(f"{key} is declared {status}, but steps {missed} were not evaluated")
            if status == "exact" and key in self.inexact:
                found.append(f"{key} is declared exact, but a float or a tolerance took part")
        return found


LEDGER = Ledger()


@cache
def find(name: str) -> Formula:
    for formula in BOOK.formulas():
        if formula.id == formula_id(name):
            return formula
    raise LookupError(f"no page displays {formula_id(name)}")


def holds(name: str, /, *given, **symbols) -> None:
    """Assert that the formula, as the English page shows it, is true. See README.md."""
    __tracebackhide__ = True
    formula = find(name)
    using = listed(symbols.pop("using", ()))
    if formula.id in map(formula_id, using):
        raise ValueError(f"{name} cannot be checked against itself")
    definitions = [source if "=" in source else find(source).tex for source in using]
    case = prepare(*given, using=definitions, **ROLES | symbols)
    said = verify(formula.tex, case, f"{formula.place}: {formula.id}")
    LEDGER.steps.setdefault(formula.id, set()).update(said)
    LEDGER.cases.append((formula.id, case))
    if not case.exact:
        LEDGER.inexact.add(formula.id)
