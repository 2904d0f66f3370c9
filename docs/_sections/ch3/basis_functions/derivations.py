"""The exercise on basis functions whose derivation a reader can check."""

from fractions import Fraction

from bookkit.checker import from_zero
from bookkit.derivations import Derivation, Draw, Example, Goal, Name, Words, example

SUM = r"\sum_{j=1}^{M-1}"
CURVE = r"y(x, \mathbf{w})"


def sigmoids(draw: Draw) -> Example:
    M = draw.turn(3, 2, 4)
    w = draw.numbers(M)
    return example(
        using=[rf"{CURVE} = w_0 + {SUM} w_j \sigma((x - \mu_j) / s)"],
        a=draw.real(),
        x=draw.real(),
        s=draw.factor(),
        M=M,
        bold_w=from_zero(w),
        bold_mu=draw.numbers(M - 1),
        unshown={
            "bold_u": from_zero(
                [w[0] + sum(w[1:]) / Fraction(2), *(each / Fraction(2) for each in w[1:])]
            ),
            "j": range(1, M),
        },
    )


SYMBOLS = [
    Name(r"a, \sigma(a)", "a number and its sigmoid (3.6)", "임의의 수와 식 (3.6)의 시그모이드"),
    Name(rf"x, {CURVE}", "the input and the model (3.101)", "입력과 식 (3.101)의 모델"),
    Name(r"\mu_j, s, M", "the centres, the width and the count", "중심, 폭, 가중치의 개수"),
    Name("w_j, u_j", "the old and the new weights", "원래 가중치와 새 가중치"),
]
FREE_J = Words("A free $j$ runs from 1 to $M - 1$.", "합 밖의 $j$는 1부터 $M - 1$까지이다.")
GOALS: list[Goal | str] = [
    r"\tanh a = 2 \sigma(2a) - 1",
    Goal(rf"u_0 = w_0 + \frac{{1}}{{2}} {SUM} w_j", shown=r"u_0 = \;?"),
    Goal(r"u_j = \frac{w_j}{2}", shown=r"u_j = \;?"),
]
START = "2 sigma(2a) - 1 = 2/(1 + e^(-2a)) - 1"
DERIVATIONS = {"ex-3-1": Derivation(SYMBOLS, FREE_J, GOALS, START, sigmoids, count=6)}
