"""One case of an exercise: the values in force, and how to show them to the reader."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np

from ..checker import Case, Density, Joint, from_zero, prepare
from ..checker.arithmetic import lift
from ..checker.models import Model
from ..checker.nodes import Function, Value, name_of
from ..checker.notation import expression
from ..checker.ranges import Line, Range
from ..checker.scope import Scope
from ..checker.writing import is_bold, symbol_tex, value_tex

# I_N and the like: a parameter is looked up by its name when the matrix is used.
IDENTITIES = {
    "bold_I_N": lambda N: np.eye(N, dtype=int),
    "bold_I_M": lambda M: np.eye(M, dtype=int),
    "bold_I_D": lambda D: np.eye(D, dtype=int),
    "bold_I_K": lambda K: np.eye(K, dtype=int),
}


class Near(Line):
    """Values of a number or a vector at which "+ const" and ∝ are tried."""

    def __init__(self, value: Value) -> None:
        super().__init__()
        self.value = value

    def points(self) -> list[Value]:
        steps: list[list[Value]] = [[0], [1, -1, 2], [-2, 1, 1], [Fraction(1, 2), 2, -1]]
        moves = (lift(np.resize(step, np.size(self.value))) for step in steps)
        return [self.value + (move if np.ndim(self.value) else move[0]) for move in moves]


class Written(Density):
    """A density that knows its own formula."""

    def __init__(self, head: str, body: str, function: Function, /, **ranges: Value) -> None:
        super().__init__(function, **ranges)
        self.head, self.body = head, body


class Formula(Written):
    """A density in TeX, which moves when a derivative moves one of its parameters."""

    def __init__(self, head: str, body: str, /, **ranges: Value) -> None:
        super().__init__(head, body, NotImplemented, **ranges)

    def mass(self, scope: Scope, values: dict[str, Value]) -> Value:
        if values.keys() < self.ranges.keys():
            return super().mass(scope, values)
        return scope.bind(values).value(expression(self.body))


@dataclass
class Example:
    case: Case
    # A symbol's name, its TeX and its value's. A distribution has no name, and is always shown.
    shown: list[tuple[str, str, str]]
    form: str = ""  # "sum" or "integral", where an exercise may be done with either


def example(
    *models: Model,
    formulas: Mapping[str, str] | None = None,
    using: Iterable[str] = (),
    unshown: Mapping[str, Value] | None = None,
    form: str = "",
    **symbols: Any,
) -> Example:
    """A case, with the arguments of the checker's `prepare`.

    `formulas` are definitions that differ from case to case, so a counter-example shows them.
    It shows neither `using`, the definitions that the exercise states, nor `unshown`.
    """
    formulas = formulas or {}
    definitions = [*(f"{head} = {body}" for head, body in formulas.items()), *using]
    values: dict[str, Any] = {**(unshown or {}), **symbols}
    case = prepare(*models, using=definitions, **values)
    for name in case.varying:
        if name not in case.context.ranges:
            case.context.ranges[name] = Near(case.context.symbols[name])
    for name, identity in IDENTITIES.items():
        case.context.bind(name, identity)
    shown = [("", *pair) for model in models if (pair := _distribution(model))]
    shown += [(_head_name(head), head, body) for head, body in formulas.items()]
    for name, value in symbols.items():
        value = value.values if isinstance(value, from_zero) else value
        tex = symbol_tex(name)
        plain = name.removesuffix("_") in case.context.symbols and not isinstance(value, Range)
        if plain and (written := value_tex(value, column=is_bold(tex))):
            shown.append((name.removesuffix("_"), tex, written))
    return Example(case, shown, form)


def _head_name(tex: str) -> str:
    head = expression(tex)
    return name_of(head.parts[0] if head.kind in ("either", "call") else head)


def _distribution(model: Model) -> tuple[str, str] | None:
    if isinstance(model, Written):
        return model.head, model.body
    if not isinstance(model, Joint):
        return None
    first, *others = model.names
    letters = [symbol_tex(name) for name in model.names]
    across = model.values(model.names[-1])
    rows = [["", *(f"{letters[-1]} = {value_tex(value)}" for value in across)]]
    if others:
        for a in model.values(first):
            cells = (str(value_tex(model.rows.get((a, b), 0))) for b in across)
            rows.append([f"{letters[0]} = {value_tex(a)}", *cells])
    else:
        rows = [rows[0][1:], [str(value_tex(model.table[value])) for value in across]]
    columns = "c|" * len(others) + "c" * len(across)
    top, *rest = (" & ".join(row) for row in rows)
    table = top + r" \\ \hline " + r" \\ ".join(rest)
    return f"p({', '.join(letters)})", rf"\begin{{array}}{{{columns}}} {table} \end{{array}}"
