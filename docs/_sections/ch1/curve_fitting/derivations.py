"""The exercises on curve fitting whose derivations a reader can check."""

from fractions import Fraction
from functools import partial
from typing import Any

from bookkit.checker import from_zero
from bookkit.checker.arithmetic import lift, power
from bookkit.derivations import Condition, Derivation, Draw, Example, Goal, Name, Words, example
from bookkit.derivations.common import STATIONARY

DEFINITIONS = [
    r"y(x, \mathbf{w}) = \sum_{j=0}^{M} w_j x^j",
    r"y(x) = y(x, \mathbf{w})",
    r"y_n = y(x_n, \mathbf{w})",
    r"E(\mathbf{w}) = \frac{1}{2} \sum_{n=1}^{N} (y(x_n, \mathbf{w}) - t_n)^2",
    r"A_{ij} = \sum_{n=1}^{N} x_n^{i+j}",
    r"T_i = \sum_{n=1}^{N} x_n^i t_n",
]
PENALISED = (
    r"\widetilde{E}(\mathbf{w}) = E(\mathbf{w}) + \frac{\lambda}{2} \lVert \mathbf{w} \rVert^2"
)
SYMBOLS = [
    Name("x_n, t_n, N", "the data, for $n$ from 1 to $N$", "데이터. $n$은 1부터 $N$까지이다"),
    Name(r"\mathbf{w}, w_j, M", "the coefficients, and the order", "계수와 차수"),
    Name("i, j, k", "indices from 0 to $M$", "0부터 $M$까지의 첨자"),
    Name(r"y(x, \mathbf{w})", "the polynomial (1.1)", "식 (1.1)의 다항식"),
    Name(r"E(\mathbf{w})", "the error (1.2)", "식 (1.2)의 오차"),
    Name("A_{ij}, T_i", "the sums (1.123)", "식 (1.123)의 합"),
    Name("I_{ij}", "1 if $i = j$, and otherwise 0", "$i = j$이면 1, 아니면 0"),
]
ANY_COEFFICIENTS = Words(
    "The data and the coefficients are any. A line that sets the derivative to zero is tried at "
    "the minimum, and so are the lines that follow from it.",
    "데이터와 계수는 임의의 값이다. 도함수를 0으로 놓는 줄과 거기서 따라 나오는 줄은 최소점에서 "
    "시험한다.",
)


def fit(draw: Draw, *, penalised: bool, best: bool = False) -> Example:
    order = draw.turn(1, 2, 1, 3)
    size = order + 2 + draw.number % 3 // 2
    size = size if best else draw.turn(size, extremes=[1, size])  # a best fit needs enough points
    x, t, w = draw.numbers(size), draw.data(size), draw.data(order + 1)
    penalty = draw.turn(draw.factor(), extremes=[Fraction(1, 100), 1]) if penalised else 0
    terms = range(order + 1)
    if best:
        design = lift([[point**j for j in terms] for point in x])
        ridge = lift([[penalty * (i == j) for j in terms] for i in terms])
        w = list(power(design.T @ design + ridge, -1) @ design.T @ lift(t))
    extra: dict[str, Any] = {"lambda_": penalty} if penalised else {}
    return example(
        using=DEFINITIONS + [PENALISED] * penalised,
        unshown={**dict.fromkeys("ijk", terms), "n": range(1, size + 1), "x": draw.line()},
        nabla="bold_w",
        N=size,
        M=order,
        bold_x=x,
        bold_t=t,
        bold_w=from_zero(w),
        **extra,
    )


DERIVATIONS = {
    "ex-1-1": Derivation(
        symbols=SYMBOLS,
        assumptions=ANY_COEFFICIENTS,
        goals=[r"\sum_{j=0}^{M} A_{ij} w_j = T_i"],
        start="E(w) = 1/2 sum_n (y(x_n, w) - t_n)^2",
        cases=partial(fit, penalised=False),
        count=6,
        conditions=[Condition(STATIONARY, partial(fit, penalised=False, best=True))],
    ),
    "ex-1-2": Derivation(
        symbols=[
            *SYMBOLS,
            Name(
                r"\widetilde{E}(\mathbf{w}), \lambda",
                "the regularised error (1.4), and its coefficient",
                "식 (1.4)의 정칙화한 오차와 정칙화 계수",
            ),
        ],
        assumptions=ANY_COEFFICIENTS,
        goals=[
            Goal(
                r"\sum_{j=0}^{M} (A_{ij} + \lambda I_{ij}) w_j = T_i",
                shown=r"\sum_{j=0}^{M} (\;?\;) \, w_j = \;?",
                others=[r"\sum_{j=0}^{M} A_{ij} w_j + \lambda w_i = T_i"],
            )
        ],
        start="E_tilde(w) = E(w) + lambda/2 ||w||^2",
        cases=partial(fit, penalised=True),
        count=6,
        conditions=[Condition(STATIONARY, partial(fit, penalised=True, best=True))],
    ),
}
