"""Run each formula's test on one small case, and write it out for the page behind the mark.

The build calls `work_through` in a worker process.
"""

import ast
import traceback
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise
from types import ModuleType
from unittest import mock

import numpy as np
import pytest

from bookkit.checker import Joint, prepare
from bookkit.checker.arithmetic import entries
from bookkit.checker.layout import flatten
from bookkit.checker.tracing import NOISE, Traced, is_trivial, sides
from bookkit.checker.writing import DIGITS_IN_ARRAYS, binding_tex, result_tex, symbol_tex, value_tex
from bookkit.compute.worked_cases import Evaluation, Point, Table, WorkedCase
from tests.identities import book
from tests.project import BOOK

# Runs of a test, while its values turn out to say little. Exact ones are quick.
TRIES, EXACT_TRIES = 2, 6
MOST_OUTCOMES = 12
FAILURES = (Exception, pytest.fail.Exception, pytest.skip.Exception)


@dataclass
class Call:
    """One call of `holds`."""

    formula: str
    case: Traced

    @property
    def tex(self):
        return book.find(self.formula).tex


def work_through(sections) -> dict[str, dict[str, WorkedCase]]:
    """By section, and then by the name of the test."""
    with mock.patch.object(book, "prepare", _traced), np.errstate(all="ignore"):
        return {
            section: {name: _worked(section, name) for name in BOOK.tests_of(section)}
            for section in sections
        }


def _traced(*given, using=(), **symbols):
    case = Traced(prepare(*given, using=using, **symbols))
    case.using = list(using)
    case.heads = {k: v for item in given if isinstance(item, dict) for k, v in item.items()}
    return case


@cache
def _module(section):
    """Only the code that the page shows. The rest of the file imports much, and slowly."""
    module = ModuleType("checks")
    module.__file__ = str(BOOK.test_file(section))
    exec(compile(ast.Module(BOOK.check_code(section), []), module.__file__, "exec"), vars(module))
    return module


def _worked(section, name) -> WorkedCase:
    try:
        arguments, calls = _clearest_run(getattr(_module(section), name))
        evaluations = {call.formula: _evaluation(call) for call in calls}
    except FAILURES as error:
        cause = "".join(traceback.format_exception_only(error)).strip()
        return {"drawn": {}, "evaluations": {}, "failure": cause}
    return {"drawn": dict(_drawn(arguments)), "evaluations": evaluations, "failure": ""}


def _clearest_run(test):
    body, ways = test, [nullcontext({})]
    if hasattr(test, "hypothesis"):
        from tests.identities.small_draws import candidates  # Hypothesis is slow to import

        body, ways = test.hypothesis.inner_test, candidates(test)
    runs = []
    for way in ways:
        with way as arguments:
            book.LEDGER.clear()
            body(**arguments)
            calls = _one_call_for_each_formula()
            runs.append((sum(map(_dullness, calls)), arguments, calls))
        tries = TRIES if book.LEDGER.inexact else EXACT_TRIES
        if len(runs) >= tries or (runs and runs[-1][0] == 0):
            break
    if not runs:
        raise ValueError("the test rejected every small case")
    return min(runs, key=lambda run: run[0])[1:]


def _one_call_for_each_formula():
    """Of those that cover the most steps, the first that is not an extreme case."""
    calls = {}
    for formula, case in book.LEDGER.cases:
        calls.setdefault(formula, []).append(Call(formula, case))
    return [
        min(each, key=lambda c: (-len(c.case.computed), _dullness(c))) for each in calls.values()
    ]


def _dullness(call):
    """How many values are 0 or 1, or meet a bound exactly, though the formula does not say so."""
    _, values = call.case.points(call.tex)[0]
    stated = [value for side, value in values if side.tree.kind == "number"]
    dull = sum(
        is_trivial(value) and not any(abs(entries(value)[0] - number) < NOISE for number in stated)
        for _, value in values
    )
    vectors = (v for v in call.case.symbols.used().values() if isinstance(v, np.ndarray))
    dull += sum(map(is_trivial, vectors))
    for (_, a), (side, b) in pairwise(values):
        if _is_comparison(side) and len(entries(a)) == 1:
            dull += abs(a - b) < NOISE
    return dull


def _is_comparison(side):
    return side.relation not in ("", "=", r"\equiv", r"\iff")


def _drawn(arguments):
    """The arguments, and their attributes, for the words of the page to name."""
    for name, value in arguments.items():
        attributes = {f"{name}.{k}": v for k, v in getattr(value, "__dict__", {}).items()}
        for path, part in ({name: value} | attributes).items():
            if not path.partition(".")[2].startswith("_") and (pair := binding_tex("", part)):
                yield path, pair


def _evaluation(call) -> Evaluation:
    case, tex = call.case, call.tex
    spell = partial(symbol_tex, source=" ".join(map(flatten, [tex, *case.using])))
    named, tables = [], {}
    for name, value in case.bindings(tex):
        if isinstance(value, Joint):
            tables[name] = _table(name, value, spell)
        elif isinstance(value, dict):
            keys = (k for k in value if isinstance(k, int) and len(value) <= MOST_OUTCOMES)
            named += [(spell(f"{name.removeprefix('bold_')}_{k}"), value[k]) for k in keys]
        else:
            named.append((spell(name), value))
    named += case.inner_values(tex, case.heads)
    return {
        "bindings": dict(filter(None, (binding_tex(*pair) for pair in named))),
        "tables": {name: table for name, table in tables.items() if table},
        "using": [(source, _defined(source)) for source in case.using],
        "points": [_point(*point, spell) for point in case.points(tex)],
    }


def _defined(source):
    return r",\ ".join(side.tex for side in sides(source) if not side.relation)


def _point(free, values, spell) -> Point:
    compared = any(_is_comparison(side) or isinstance(v, float) for side, v in values)
    return {
        "at": dict(filter(None, (binding_tex(spell(name), v) for name, v in free.items()))),
        "lines": [
            (side.relation, side.tex, side.tex)
            if side.tree.kind == "decimal"
            else (side.relation, side.tex, result_tex(value, compared=compared) or side.tex)
            for side, value in values
        ],
    }


def _in_order(outcomes):
    return outcomes if any(isinstance(each, str) for each in outcomes) else sorted(outcomes)


def _table(name, p, spell) -> Table | None:
    """A row for one variable, a grid for two, and a list of outcomes for more."""
    cell = partial(value_tex, digits=DIGITS_IN_ARRAYS, column=False)
    variables = [spell(variable) for variable in p.names]
    head = f"{spell(name)}({', '.join(variables)})"
    first, last = (_in_order(p.values(p.names[end])) for end in (0, -1))
    if len(variables) == 1 and len(first) <= 4 and not isinstance(first[0], tuple):
        return [[*variables, *map(cell, first)], [head, *(cell(p.table[a]) for a in first)]]
    if len(variables) == 2 and len(last) <= 4:
        return [
            [head, *(f"{variables[1]} = {cell(b)}" for b in last)],
            *(
                [f"{variables[0]} = {cell(a)}", *(cell(p.rows.get((a, b), 0)) for b in last)]
                for a in first
            ),
        ]
    if len(p.rows) > MOST_OUTCOMES:
        return None
    return [[*variables, head], *([*map(cell, row), cell(share)] for row, share in p.rows.items())]
