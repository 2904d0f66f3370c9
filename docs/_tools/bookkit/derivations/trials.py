"""Try one claim on the cases of an exercise."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache

import numpy as np

from ..checker.arithmetic import bits, entries, is_exact
from ..checker.claims import Case, Impossible, Where
from ..checker.errors import EvaluationError, NoRange, ShapeError, TooLarge, Unbound, WrongValue
from ..checker.models import Joint
from ..checker.nodes import Node, Value, name_of, node, symbols_in, walk
from ..checker.scope import Context, Scope
from ..checker.writing import is_bold, result_tex, symbol_tex, value_tex
from .cases import Example
from .limits import STEPS, Meter, too_costly
from .messages import Unread
from .names import MEANINGLESS, closure, spellings
from .quadrature import distance, drift
from .scales import UNDERFLOW, Gauge

# Beside a number outside this range, a wrong term could hide in the tolerance of floats.
SMALLEST, LARGEST = 1e-5, 1e5
NOISE = 1e-9  # what differences and quadrature leave of a zero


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

    def is_unsteady(self, claim: Node, *, refuted: bool) -> bool:
        """Whether the last comparison may owe its outcome to the nodes of an integral."""
        if not (self.context.rough and self.values) or all(map(is_exact, self.values)):
            return False
        pairs = zip(claim.parts[::2], self.values, strict=True)
        moved = sum(drift(self.context, side, self.free, value) for side, value in pairs)
        size = max(1, *(abs(entry) for value in self.values for entry in entries(value)))
        if refuted:
            return moved > max(distance(*self.values) / 20, 1e-7 * size)
        return moved > 1e-3 * size

    def _complaint(self, claim: Node, free: dict[str, Value], where: Where) -> str | None:
        self.free = free
        if any(Case._complaint(self, condition, free, where) for condition in self.conditions):
            raise Impossible
        if claim.kind == "iff" or has_constant(claim):
            if claim.kind != "iff":
                self._require_variation(claim, free, where)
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

    def _require_variation(self, claim: Node, free: dict[str, Value], where: Where) -> None:
        """Any two constants differ by a constant, and an underflow has no ratio to anything."""
        spans = [self.context.ranges[name].points() for name in self.varying]
        points = [free | dict(zip(self.varying, p, strict=True)) for p in itertools.product(*spans)]
        sides = [
            [self._side(side, point, (*where, "", number)) for number, point in enumerate(points)]
            for side in claim.parts[::2]
        ]
        numbers = [entry for side in sides for value in side for entry in entries(value)]
        if claim.parts[1] == "∝" and any(type(n) is float and abs(n) < UNDERFLOW for n in numbers):
            raise Impossible
        sizes = [max(abs(entry) for entry in entries(first)) for first, *_ in sides]
        if all(
            distance(value, side[0]) <= NOISE * size
            for side, size in zip(sides, sizes, strict=True)
            for value in side
        ):
            raise Impossible

    def _side(self, tree: Node, free: dict[str, Value], where: Where) -> Value:
        value = super()._side(tree, free, where)
        if any(isinstance(entry, float) and math.isinf(entry) for entry in entries(value)):
            model = self.context.symbols.get("p")
            if isinstance(model, Joint) and not all(model.table.values()):
                raise Impossible  # the logarithm of an outcome that cannot happen
            raise EvaluationError("a side is infinite")
        return value


@cache  # it is asked at every point of every case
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
        # An integral that diverges does so in every case, so one second look is enough.
        doubtful = any(part.kind == "integral" for part in walk(claim))
        for example, probe in self._fitting(trees):
            try:
                outcome.count += probe.ask(claim, conditions)
                if doubtful and probe.is_unsteady(claim, refuted=False):
                    undefined = Unread("quadrature")
                doubtful = False
            except WrongValue:
                if not probe.is_unsteady(claim, refuted=True):
                    return _refutation(example, probe, trees)
                undefined = undefined or Unread("quadrature")
            except (TooLarge, OverflowError, RecursionError):
                raise too_costly() from None
            except Unbound as error:
                raise Unread("unknown", name=error.name) from None
            except MEANINGLESS as error:
                if isinstance(error, NoRange):
                    raise Unread("index") from None
                if isinstance(error, ShapeError):  # a later case, with square matrices, may decide
                    undefined = Unread("shapes")
                elif undefined is None:
                    undefined = Unread("no value")
                    undefined.given = _given(example, probe, trees)
            outcome.held |= probe.held
            outcome.nonzero |= probe.nonzero
        if undefined:
            raise self._stranger(claim) or self._extreme(trees) or undefined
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

    def search(self, claim: Node, conditions: Sequence[Node] = ()) -> Outcome:
        """Look for a false case. One with no sure value, or past the line's limit, says nothing."""
        trees, count = closure([claim, *conditions], self.contexts[0]), 0
        for example, probe in self._fitting(trees):
            try:
                count += probe.ask(claim, conditions)
            except WrongValue:
                if not probe.is_unsteady(claim, refuted=True):
                    return _refutation(example, probe, trees)
            except (TooLarge, RecursionError, *MEANINGLESS):
                continue
        return Outcome(True, count)

    def varies(self, tree: Node) -> bool:
        """Whether two cases give the tree different values."""
        first = None
        for probe in self.probes:
            try:
                probe.ask(node("relation", tree, "=", tree), ())
            except (WrongValue, *MEANINGLESS):
                continue
            for value in probe.values[:1]:
                first = value if first is None else first
                if np.shape(value) != np.shape(first) or distance(value, first) > SMALLEST:
                    return True
        return False

    def _stranger(self, claim: Node) -> Unread | None:
        """The complaint about the z of H[z], if no such variable is in force."""
        for part in walk(claim):
            if part.kind == "functional" and part.parts[0] in ("H", "I"):
                for name in map(name_of, part.parts[2] + part.parts[3]):
                    if name and not Scope(self.contexts[0]).knows(name):
                        return Unread("unknown", name=name)
        return None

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


class DistantTrials(Trials):
    """Cases at very large and very small values, where only a sure refutation counts."""

    def __init__(self, examples: list[Example], meter: Meter) -> None:
        super().__init__(examples, meter)
        self.meter = meter

    def search(self, claim: Node, conditions: Sequence[Node] = ()) -> Outcome:
        trees = closure([claim, *conditions], self.contexts[0])
        limit = self.meter.steps + STEPS // 5  # the rest of the line needs steps too
        for example, _ in self._fitting(trees):
            if self.meter.steps > limit:
                break
            # Nothing is remembered from earlier lines, so that the gauge sees every value.
            context = replace(example.case.context, memo={})
            gauge = context.meter = Gauge(context, self.meter)
            probe = Probe(context, varying=example.case.varying)
            try:
                probe.ask(claim, conditions)
            except WrongValue:
                if gauge.separates(probe.values):
                    return _refutation(example, probe, trees)
            except (TooLarge, RecursionError, *MEANINGLESS):
                continue
        return Outcome(holds=True)


def _refutation(example: Example, probe: Probe, trees: list[Node]) -> Outcome:
    values = [_written(value, rough=probe.context.rough) for value in probe.values]
    return Outcome(False, given=_given(example, probe, trees), values=values)


def _written(value: Value, *, rough: bool) -> str:
    if rough and isinstance(value, float) and abs(value) < NOISE:
        value = 0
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
