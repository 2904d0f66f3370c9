"""`holds`: check a formula of the book, and keep account of what each test has checked."""

import itertools
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import pytest

from bookkit.source import Book, Formula, formula_id

from .arithmetic import lift
from .claims import Case, show
from .errors import EvaluationError, NotationError, WrongValue
from .models import Model
from .nodes import constant
from .notation import Step, expression, read
from .ranges import as_range
from .scope import Context

exact, numeric, definition = pytest.mark.exact, pytest.mark.numeric, pytest.mark.definition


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
    for formula in Book(Path(__file__).parents[4]).formulas():
        if formula.id == formula_id(name):
            return formula
    raise LookupError(f"no page displays {formula_id(name)}")


def holds(name: str, /, *given, **symbols) -> None:
    """Assert that the formula, as the English page shows it, is true. See ../README.md."""
    __tracebackhide__ = True
    formula = find(name)
    using = _listed(symbols.get("using", ()))
    if formula.id in map(formula_id, using):
        raise ValueError(f"{name} cannot be checked against itself")
    case = prepare(*given, **symbols)
    said = verify(formula.tex, case, f"{formula.place}: {formula.id}")
    LEDGER.steps.setdefault(formula.id, set()).update(said)
    LEDGER.cases.append((formula.id, case))
    if not case.exact:
        LEDGER.inexact.add(formula.id)


def prepare(
    *given, using=(), equals=None, varying=(), within=None, over=None, steps=(), tolerance=None,
    **symbols,
) -> Case:  # fmt: skip
    context = Context()
    for item in given:
        if isinstance(item, Model):
            context.bind("p", item)
            continue
        for head, value in item.items():
            if not context.define(expression(head), value):
                raise ValueError(f"{head} is not a name; a test binds primitive symbols only")
    for name, value in symbols.items():
        context.bind(name, value)
    for name, span in (over or {}).items():
        context.ranges[name.removesuffix("_")] = as_range(span)
    for source in _listed(using):
        _define(context, source if "=" in source else find(source).tex)
    if equals is not None:
        equals = expression(equals) if isinstance(equals, str) else constant(lift(equals))
    varying = tuple(name.removesuffix("_") for name in _listed(varying))
    return Case(context, equals, varying, within, tolerance, tuple(steps))


def _listed(names) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def _define(context: Context, tex: str) -> None:
    defined = False
    for _, steps in itertools.groupby(read(tex), key=lambda step: step.statement):
        links = (step.claim for step in steps)
        chain = list(itertools.takewhile(lambda c: c.kind == "relation" and "=" in c.parts, links))
        if chain:
            defined |= context.define(chain[0].parts[0], chain[-1].parts[2])
    if not defined:
        raise ValueError(f"{tex} does not have the form name = …, so it cannot be used")


def chosen(steps: tuple[Step, ...], case: Case) -> list[tuple[int, Step]]:
    return [(n, step) for n, step in enumerate(steps, 1) if not case.steps or n in case.steps]


def verify(tex: str, case: Case, place: str = "formula") -> set[int]:
    """Check the steps of a formula, and return the numbers of those that said something."""
    __tracebackhide__ = True
    try:
        steps = read(tex)
    except NotationError as error:
        raise NotationError(f"{place}: {error}") from None
    said = set()
    for number, step in chosen(steps, case):
        try:
            if case.check(step.claim):
                said.add(number)
        except (WrongValue, EvaluationError) as error:
            values = case.context.symbols.items()
            bound = ", ".join(f"{name} = {show(v)}" for name, v in values if not callable(v))
            message = f"{place}, step {number}\n  {step.text}\n  {error}\n  with {bound}"
            raise type(error)(message) from None
        except Exception as error:
            error.add_note(f"{place}, step {number}: {step.text}")
            raise
    return said
