"""Try one claim on the cases of an exercise."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

import numpy as np

from ..checker.arithmetic import bits, entries, is_exact
from ..checker.claims import Case, Impossible, Where
from ..checker.errors import EvaluationError, NoRange, ShapeError, TooLarge, Unbound, WrongValue
from ..checker.models import Joint
from ..checker.nodes import Node, Value, name_of, symbols_in, walk
from ..checker.scope import Context, Scope
from ..checker.writing import is_bold, result_tex, symbol_tex, value_tex
from .cases import Example
from .limits import Meter, too_costly
from .messages import Unread
from .names import MEANINGLESS, closure, spellings

# Beside a number outside this range, a wrong term could hide in the tolerance of floats.
SMALLEST, LARGEST = 1e-5, 1e5


@dataclass
class Probe(Case):
    """A case that keeps the values it compared, and passes over points that decide nothing."""

    conditions: Sequence[Node] = ()
    free: dict[str, Value] = field(default_factory=dict)
    values: tuple[Value, ...] = ()
    held: bool = False  # the link was true at some point, or an equivalence's two sides were
    nonzero: bool = False

    def ask(self, claim: Node, conditions: Sequence[Node]) -> bool:
        self.conditions, self.values, self.held, self.nonzero = conditions, (), False, False
        return self.check(claim)

    def _complaint(self, claim: Node, free: dict[str, Value], where: Where) -> str | None:
        self.free = free
        if any(Case._complaint(self, condition, free, where) for condition in self.conditions):
            raise Impossible
        if claim.kind == "iff" or has_constant(claim):
            complaint = super()._complaint(claim, free, where)
            self.values = ()
            return complaint
        self.values = tuple(self._side(side, free, where) for side in claim.parts[::2])
        sizes = [max(map(abs, entries(value))) for value in self.values]
        complaint = super()._complaint(claim, free, where)
        faded = any(map(_has_faded, claim.parts[::2], self.values))
        if faded and max(sizes) < SMALLEST and (claim.parts[1] not in "<>" or complaint):
            raise Impossible
        self.held |= not complaint
        self.nonzero |= max(sizes) > 1e-7
        return complaint

    def _side(self, tree: Node, free: dict[str, Value], where: Where) -> Value:
        value = super()._side(tree, free, where)
        if any(isinstance(entry, float) and math.isinf(entry) for entry in entries(value)):
            model = self.context.symbols.get("p")
            if isinstance(model, Joint) and not all(model.table.values()):
                raise Impossible  # the logarithm of an outcome that cannot happen
            raise EvaluationError("a side is infinite")
        return value


def has_constant(claim: Node) -> bool:
    return claim.parts[1] == "∝" or any(part.base == "const" for part in symbols_in(claim))


def _has_faded(tree: Node, value: Value) -> bool:
    """Whether a float is tiny because of a tiny factor, and not because terms cancel."""
    if is_exact(value) or (size := max(map(abs, entries(value)))) >= SMALLEST:
        return False
    if tree.kind == "add" and not tree.parts[1:]:
        return _has_faded(tree.parts[0][1], value)
    if tree.kind in ("product", "fraction", "either"):  # which may have a factor that is zero
        return size > 0 and any(_has_faded(part, value) for part in tree.parts)
    if tree.kind == "call":
        return name_of(tree.parts[0]) == "cal_N"
    return tree.kind == "power" or (tree.kind, *tree.parts[:1]) == ("function", "exp")


@dataclass
class Outcome:
    holds: bool
    count: int = 0  # of the cases in which the claim said something
    held: bool = False
    nonzero: bool = False
    given: list[list[str]] = field(default_factory=list)
    values: list[str] = field(default_factory=list)


class Trials:
    """One set of cases, which remember each side that they have evaluated."""

    def __init__(self, examples: list[Example], meter: Meter) -> None:
        self.examples = examples
        self.probes = [Probe(e.case.context, varying=e.case.varying) for e in examples]
        for context in self.contexts:
            context.meter = context.watchdog = meter

    @property
    def contexts(self) -> list[Context]:
        return [probe.context for probe in self.probes]

    def judge(self, claim: Node, conditions: Sequence[Node] = ()) -> Outcome:
        """One false case decides. To be true, the claim needs a value in every case."""
        trees = closure([claim, *conditions], self.contexts[0])
        outcome, undefined = Outcome(holds=True), None
        for example, probe in self._fitting(trees):
            try:
                outcome.count += probe.ask(claim, conditions)
            except WrongValue:
                values = [_written(value) for value in probe.values]
                return Outcome(False, given=_given(example, probe, trees), values=values)
            except (TooLarge, OverflowError, RecursionError):
                raise too_costly() from None
            except Unbound as error:
                raise Unread("unknown", name=error.name) from None
            except MEANINGLESS as error:
                if isinstance(error, NoRange | ShapeError):
                    raise Unread("index" if isinstance(error, NoRange) else "shapes") from None
                if undefined is None:
                    undefined = Unread("no value")
                    undefined.given = _given(example, probe, trees)
            outcome.held |= probe.held
            outcome.nonzero |= probe.nonzero
        if undefined:
            raise self._extreme(trees) or undefined
        if not all(probe.exact for probe in self.probes) and (problem := self._extreme(trees)):
            raise problem
        return outcome

    def attempt(self, claim: Node, conditions: Sequence[Node] = ()) -> Outcome:
        """As `judge`, but a claim with no value, or with no case, just does not hold."""
        try:
            outcome = self.judge(claim, conditions)
        except Unread as problem:
            if problem.key == "costly":
                raise
            return Outcome(holds=False)
        return outcome if outcome.count or not outcome.holds else Outcome(holds=False)

    def _fitting(self, trees: list[Node]) -> list[tuple[Example, Probe]]:
        """Sums are tried on discrete cases, integrals on continuous ones, and the rest on all."""
        pairs = list(zip(self.examples, self.probes, strict=True))
        kinds = {part.kind for tree in trees for part in walk(tree)}
        variables = getattr(self.contexts[0].symbols.get("p"), "ranges", ())
        listed = any(s.indices and s.base in variables for t in trees for s in symbols_in(t))
        needs = {"sum"} if "big" in kinds or listed else set()
        needs |= kinds & {"integral"}
        if len({example.form for example in self.examples}) > 1:
            pairs = [(example, probe) for example, probe in pairs if needs <= {example.form}]
        if not pairs:
            raise Unread("mixed")
        for probe in self.probes:
            probe.exact = True
        return pairs

    def _extreme(self, trees: list[Node]) -> Unread | None:
        """The complaint about a constant that floats cannot be trusted with, if there is one."""
        scope = Scope(Context())
        for part in (part for tree in trees for part in walk(tree)):
            if part.kind not in ("number", "decimal", "power", "function", "fraction"):
                continue
            if any(symbol.name not in ("e", "pi") for symbol in symbols_in(part)):
                continue
            try:
                with np.errstate(all="ignore"):
                    size = abs(scope.value(part))
            except MEANINGLESS:
                continue
            if size == math.inf and part.kind != "fraction" and part.parts[0] != "ln":
                return too_costly()
            vanished = size == 0 and _has_faded(part, size)
            if vanished or 0 < size < SMALLEST or LARGEST < size < math.inf:
                return Unread("rounding")
        return None


def _written(value: Value) -> str:
    if isinstance(value, Fraction) and 16 < bits(value) < 1000:
        value = float(value)
    return result_tex(value, compared=True) or "?"


def _given(example: Example, probe: Probe, trees: list[Node]) -> list[list[str]]:
    """The values of a case that bear on these trees."""
    names = {name for tree in trees for symbol in symbols_in(tree) for name in spellings(symbol)}
    averaged = any(part.kind == "functional" for tree in trees for part in walk(tree))
    if averaged or names & {"p", "q"} or not names & {name for name, _, _ in example.shown}:
        names |= {name for name, _, _ in example.shown}
    given = [[tex, value] for name, tex, value in example.shown if name in names]
    for name, value in probe.free.items():
        tex = symbol_tex(name)
        given.append([tex, value_tex(value, column=is_bold(tex)) or "?"])
    return given
