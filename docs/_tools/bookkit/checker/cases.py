"""Turn what a caller binds into a case, and put a formula to it."""

import itertools
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from .arithmetic import lift
from .claims import Case, show
from .errors import EvaluationError, NotationError, WrongValue
from .models import Model
from .nodes import Value, constant
from .notation import Step, expression, read
from .ranges import range_for
from .scope import Context

Names: TypeAlias = str | Iterable[str]


def prepare(
    *given: Model | Mapping[str, Value],
    using: Names = (),
    equals: Value = None,
    varying: Names = (),
    within: float | None = None,
    over: Mapping[str, Value] | None = None,
    steps: Iterable[int] = (),
    tolerance: float | None = None,
    classes: Names = (),
    densities: Names = "p",
    nabla: str | None = None,
    **symbols: Value,
) -> Case:
    """tests/identities/README.md explains the arguments. Here `using` takes TeX alone."""
    context = Context(
        classes=tuple(listed(classes)), densities=tuple(listed(densities)), nabla=nabla
    )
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
        context.ranges[name.removesuffix("_")] = range_for(name, span)
    for source in listed(using):
        _define(context, source)
    if equals is not None:
        equals = expression(equals) if isinstance(equals, str) else constant(lift(equals))
    varying = tuple(name.removesuffix("_") for name in listed(varying))
    return Case(context, equals, varying, within, tolerance, tuple(steps))


def listed(names: Names) -> list[str]:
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
            kind = WrongValue if isinstance(error, WrongValue) else EvaluationError
            raise kind(message) from None
        except Exception as error:
            error.add_note(f"{place}, step {number}: {step.text}")
            raise
    return said
