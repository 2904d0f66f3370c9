"""Small, varied values for the cases. The first cases get the plainest numbers."""

import itertools
import math
import random
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import numpy as np

from ..checker import Interval, Joint, Space, vectorised
from ..checker.arithmetic import determinant, lift
from ..checker.nodes import Value
from ..checker.writing import symbol_tex, value_tex
from .cases import Example, Formula, Written, example

WIDE = 100  # cases from this number on are for inequalities, and have zeros and extremes
EXTREMES = ("zero", "small", "tied", "ordinary")
DISTANT = 1000  # from this number on, each quantity has a scale of its own
SCALES = (Fraction(1, 1000), Fraction(1, 10), 1, 10, 1000)


class Points(Interval):
    """An interval, with the points at which to try a variable that stands free."""

    def __init__(self, points: Sequence[Value], low: Value = -math.inf, **options: Any) -> None:
        super().__init__(low, options.pop("high", math.inf), **options)
        self.chosen = list(points)

    def points(self) -> list[Value]:
        return self.chosen


class Vectors(Space):
    """A space of vectors, with the points at which to try one that stands free."""

    def __init__(self, points: Sequence[Value], mean: Value, covariance: Value, order: int) -> None:
        super().__init__(mean, covariance, order=order)
        self.chosen = [lift(point) for point in points]

    def points(self) -> list[Value]:
        return self.chosen


def tex(value: Value) -> str:
    """A number as it may stand in a formula."""
    value = Fraction(value)
    if value.denominator == 1:
        return str(value)
    return "-" * (value < 0) + rf"\frac{{{abs(value.numerator)}}}{{{value.denominator}}}"


def _bell(x: Value, mean: Value, variance: Value) -> Value:
    """The Gaussian density, at all the nodes of an integral at once."""
    variance = float(variance)
    return np.exp(-((x - float(mean)) ** 2) / (2 * variance)) / math.sqrt(math.tau * variance)


class Draw:
    """The random values of one case, which depend on its number alone."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.random = random.Random(number)
        self.wide = number >= WIDE
        self.distant = number >= DISTANT
        self.extreme = EXTREMES[number % len(EXTREMES)] if WIDE <= number < DISTANT else ""
        self.reach = 3 if number < 4 else 6

    def turn(self, *options: Value, extremes: Sequence[Value] = ()) -> Value:
        """Each option in its turn, so that none is left to chance. Half the wide cases take
        the `extremes`, which a true equation may exclude, as N = 1 is by a division by N - 1."""
        rounds, place = divmod(self.number, len(EXTREMES))
        if self.wide and extremes and rounds % 2:
            return extremes[(place + rounds // 2) % len(extremes)]
        return options[self.number % len(options)]

    def pick(self, *options: Value) -> Value:
        return self.random.choice(options)

    def scale(self) -> Value:
        return self.pick(*SCALES) if self.distant else 1

    def scaled(self, value: Value) -> Value:
        """A parameter of any size: as given in ordinary cases, and smaller or larger in others."""
        return value * (Fraction(1, 4) if self.extreme == "small" else self.scale())

    def numbers(self, count: int, *, positive: bool = False) -> list[Value]:
        """Different numbers. Later cases have fractions, and only wide ones have zero."""
        reach = max(self.reach, count)
        pool = [n for n in range(1 if positive else -reach, reach + 1) if n]
        below = self.pick(1, 2, 3) if self.number >= 4 else 1
        below = 10 if self.extreme == "small" else below
        below = 1 / Fraction(self.scale()) if self.distant else below
        found = [Fraction(n, below) for n in self.random.sample(pool, count)]
        if self.extreme == "zero" and not positive and self.pick(0, 1, 1):
            found[self.random.randrange(count)] = Fraction(0)
        return found

    def data(self, count: int) -> list[Value]:
        """Numbers that need not differ. In some wide cases they are all equal, or all zero."""
        found = self.numbers(count)
        return {"zero": [Fraction(0)] * count, "tied": found[:1] * count}.get(self.extreme, found)

    def real(self) -> Value:
        return self.numbers(1)[0]

    def positive(self) -> Value:
        return self.numbers(1, positive=True)[0]

    def factor(self) -> Value:
        """A positive number. In ordinary cases it exceeds 1, so that leaving it out shows."""
        return self.positive() + (not self.wide)

    def mean(self) -> Value:
        """A mean that the default rule of integration can reach."""
        if self.extreme == "zero":
            return 0
        if self.extreme == "small":
            return self.pick(Fraction(1, 2), Fraction(1, 10))
        usual = (1, -2, Fraction(1, 2), 3, Fraction(-3, 2), 2, Fraction(-1, 3))
        return self.turn(*usual, extremes=(-4, 1)) * self.scale()

    def deviation(self) -> Value:
        """A standard deviation. The default rule of integration can resolve the usual ones."""
        if self.extreme == "small":
            return self.pick(Fraction(1, 20), Fraction(1, 3))
        usual = (2, Fraction(1, 2), 3, Fraction(3, 2), Fraction(2, 3))
        return self.turn(*usual, extremes=(Fraction(1, 20), 1, 8)) * self.scale()

    def matrix(self, rows: int, columns: int) -> list[list[Value]]:
        return [self.numbers(columns) for _ in range(rows)]

    def invertible(self, size: int) -> list[list[Value]]:
        if self.extreme == "tied":
            return np.eye(size, dtype=int).tolist()
        while abs(determinant(lift(matrix := self.matrix(size, size)))) in (0, 1):
            pass
        return matrix

    def covariance(self, size: int) -> Value:
        root = lift([[self.pick(-1, 1, 2, 0) for _ in range(size)] for _ in range(size)])
        scale = Fraction(1, 100) if self.extreme == "small" else self.scale()
        return (root @ root.T + lift(np.eye(size, dtype=int))) * scale

    def weights(self, count: int) -> list[Fraction]:
        """Unequal probabilities. In every third case one of them is nearly 1."""
        if self.distant:
            parts = [self.pick(1, 2, 3) * self.scale() for _ in range(count)]
            return [Fraction(part, sum(parts)) for part in parts]
        if count > 1 and self.number % 3 == 2 and self.number > 2:
            parts = [self.pick(1, 2, 3) for _ in range(count - 1)]
            parts.insert(self.random.randrange(count), 100 - sum(parts))
            return [Fraction(part, 100) for part in parts]
        total = 20 if count > 4 else 10 if count > 2 or self.number > 3 else self.pick(3, 4)
        while True:
            cuts = [0, *sorted(self.random.sample(range(1, total), count - 1)), total]
            parts = [b - a for a, b in itertools.pairwise(cuts)]
            if count == 1 or len(set(parts)) > 1:
                return [Fraction(part, total) for part in parts]

    def polynomial(self, variable: str, degree: int) -> str:
        powers = ["", variable, *(f"{variable}^{{{n}}}" for n in range(2, degree + 1))]
        written = ""
        for power in reversed(powers[: degree + 1]):
            c = self.pick(-2, -1, 1, 2, 3)
            written += f" {'+' if c > 0 else '-'} {'' if abs(c) == 1 and power else abs(c)}{power}"
        written = written.removeprefix(" +").strip()
        if (scale := self.scale()) != 1:
            return rf"{tex(scale)} \left( {written} \right)"
        return {"zero": "0", "small": rf"\frac{{{written}}}{{20}}"}.get(self.extreme, written)

    def joint(self, names: str, size: int, *, independent: bool = False) -> Joint:
        """A finite distribution in which each variable has `size` values."""
        values = [sorted(self.numbers(size)) for _ in names.split()]
        outcomes = [row if row[1:] else row[0] for row in itertools.product(*values)]
        if not independent:
            return Joint(names, dict(zip(outcomes, self.weights(len(outcomes)), strict=True)))
        products = map(math.prod, itertools.product(*(self.weights(size) for _ in values)))
        return Joint(names, dict(zip(outcomes, products, strict=True)))

    def density(self, names: str, *, independent: bool = False, scale: Value = 1) -> Written:
        """A skewed density on the whole line or plane: a mixture of two Gaussians."""
        letters = names.split()
        shares = [self.pick(Fraction(1, 4), Fraction(1, 3), Fraction(4, 5)) for _ in letters]
        bells = [
            [(mean * scale, self.pick(Fraction(1, 2), 1, 2) * scale**2) for mean in means]
            for means in (self.pick((-1, 2), (3, 1), (-2, 0), (1, -2)) for _ in letters)
        ]

        def function(*xs: Value) -> Value:
            pairs = [[_bell(x, *b) for b in two] for x, two in zip(xs, bells, strict=True)]
            if not independent:
                pairs = [[math.prod(part) for part in zip(*pairs, strict=True)]]
            mixed = zip(map(float, shares), pairs, strict=False)
            return math.prod(share * a + (1 - share) * b for share, (a, b) in mixed)

        parts = [
            [rf"\mathcal{{N}}({x} \mid {value_tex(m)}, {value_tex(v)})" for m, v in two]
            for x, two in zip(letters, bells, strict=True)
        ]
        if not independent:
            parts = [[" ".join(part) for part in zip(*parts, strict=True)]]
        sums = [
            f"{tex(s)} {a} + {tex(1 - s)} {b}" for s, (a, b) in zip(shares, parts, strict=False)
        ]
        body = " ".join(rf"\left({s}\right)" for s in sums) if sums[1:] else sums[0]
        ranges = {x: self.line(scale=scale) for x in letters}
        return Written(f"p({', '.join(letters)})", body, vectorised(function), **ranges)

    def line(self, centre: Value = 0, scale: Value = 1) -> Points:
        """The real line, tried on both sides of the centre."""
        steps = (self.pick(1, 2), self.pick(-1, -2, -3), Fraction(self.pick(-1, 1, 5), 2))
        steps = (0, *steps[1:]) if self.wide else steps
        return Points([centre + scale * step for step in steps], centre=centre, scale=scale)

    def gaussian(self, mean: Value, deviation: Value, **symbols: Any) -> Example:
        """A case in which x is Gaussian, with parameters called μ and σ."""
        model = Formula("p(x)", r"\mathcal{N}(x \mid \mu, \sigma^2)", x=self.line(mean, deviation))
        return example(model, mu=mean, sigma=deviation, **symbols)

    def space(self, mean: Value, covariance: Value, order: int = 4) -> Vectors:
        """Vectors near a Gaussian, which is integrated exactly against low powers."""
        steps = [[self.pick(-1, 1, 2, Fraction(-1, 2)) for _ in mean] for _ in range(2)]
        return Vectors([lift(mean) + lift(step) for step in steps], mean, covariance, order)

    def variables(self, names: str, *, independent: bool = False, **symbols: Any) -> Example:
        """A case with random variables: two in three are discrete, and the rest continuous.

        The values of a discrete variable x are also x_i, for readers who sum over an index.
        """
        if self.number % 3 == 1:
            scale = 1 if self.number % 2 else Fraction(1, 20)  # so p > 1, and H < 0
            model = self.density(names, independent=independent, scale=scale)
            return example(model, form="integral", **symbols)
        size = 2 if self.number < 4 or self.number == 9 else 3
        if self.number == 11 or self.extreme == "zero":
            size = 1  # a constant, which makes many inequalities equalities
        table = self.joint(names, size, independent=independent)
        listed: dict[str, Value] = {f"bold_{name}": table.values(name) for name in table.names}
        listed |= dict.fromkeys("ij", range(1, size + 1))
        point = ", ".join(f"{symbol_tex(x)}_{i}" for x, i in zip(table.names, "ij", strict=False))
        using = [f"p_{{{'ij'[: len(table.names)]}}} = p({point})", *symbols.pop("using", ())]
        return example(table, form="sum", unshown=listed, using=using, **symbols)

    def pair(self) -> Example:
        """A case with any x and y. A few are independent, where many inequalities are tight."""
        return self.variables("x y", independent=self.number in (5, 7))
