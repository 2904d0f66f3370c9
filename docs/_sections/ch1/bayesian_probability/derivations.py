"""The exercise on Bayesian probability whose derivation a reader can check."""

from fractions import Fraction

from bookkit.checker.arithmetic import binomial
from bookkit.derivations import Derivation, Draw, Example, Goal, Name, Points, Words, example

PREDICTION = r"\mathbb{E}[w \mid \mathcal{D}]"


def tosses(draw: Draw) -> Example:
    heads, tails = draw.turn(3, 1, 0, 2, 5, extremes=[0, 9]), draw.turn(2, 3, 1, 4)
    return example(
        using=[
            r"p(w \mid \mathcal{D}) = w^m (1 - w)^l / Z(m, l)",
            rf"{PREDICTION} = \int_0^1 w \, p(w \mid \mathcal{{D}}) \,\mathrm{{d}}w",
        ],
        unshown={"Z": lambda m, n: Fraction(1, (m + n + 1) * binomial(m + n, m)), "cal_D": 0},
        m=heads,
        l=tails,
        N=heads + tails,
        w=Points([Fraction(1, 3), Fraction(3, 4)], low=0, high=1),
    )


DERIVATIONS = {
    "ex-1-x2": Derivation(
        symbols=[
            Name("w", "the probability of heads", "앞면이 나올 확률"),
            Name("m, l, N", "the numbers of heads, tails and tosses", "앞면, 뒷면, 전체의 횟수"),
            Name("Z(m, l)", "the evidence", "증거"),
            Name(
                rf"p(w \mid \mathcal{{D}}), {PREDICTION}",
                "the posterior, and its mean",
                "사후 분포와 그 평균",
            ),
        ],
        assumptions=Words(
            r"$m \ge 0$ and $l \ge 1$ are whole numbers, and $N = m + l$.",
            r"$m \ge 0$과 $l \ge 1$은 정수이고 $N = m + l$이다.",
        ),
        goals=[
            r"Z(m, l) = \frac{m! \, l!}{(m + l + 1)!}",
            Goal(
                rf"{PREDICTION} = \frac{{m + 1}}{{N + 2}}",
                shown=rf"{PREDICTION} = \;?",
                others=[rf"{PREDICTION} = \frac{{m + 1}}{{m + l + 2}}"],
            ),
        ],
        start="Z(m, l) = int_0^1 w^m (1 - w)^l dw",
        cases=tosses,
        count=8,
    ),
}
