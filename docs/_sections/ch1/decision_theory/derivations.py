"""The exercises on decisions whose derivations a reader can check."""

import itertools
import math
from fractions import Fraction
from typing import Any

from bookkit.checker import Each, Interval, Joint
from bookkit.derivations import (
    Derivation,
    Draw,
    Example,
    Formula,
    Goal,
    Name,
    Part,
    Points,
    Words,
    example,
)

RISK = r"r_j(x) = \sum_{k} L_{kj} \, p(\mathcal{C}_k \mid x)"
ZERO_ONE = "L_{kj} = 1 - I_{kj}"
SYMBOLS = [
    Name(
        r"x, \mathcal{C}_k, K",
        "a discrete input, and the classes from 1 to $K$",
        "이산 입력과 1부터 $K$까지의 클래스",
    ),
    Name(
        r"p(\mathcal{C}_k), p(x \mid \mathcal{C}_k), p(\mathcal{C}_k \mid x)",
        "the prior, the likelihood and the posterior",
        "사전 확률, 가능도, 사후 확률",
    ),
    Name(
        "L_{kj}",
        "the loss of deciding $j$ when the class is $k$",
        "클래스가 $k$일 때 $j$로 결정한 손실",
    ),
    Name(
        "r_j(x)",
        "the expected loss (1.81) of deciding $j$",
        "$j$로 결정할 때의 기대 손실, 식 (1.81)",
    ),
    Name("I_{kj}", "1 if $k = j$, and otherwise 0", "$k = j$이면 1, 아니면 0"),
]
COUNTS_MISTAKES = Words(f"The loss is ${ZERO_ONE}$.", f"손실은 ${ZERO_ONE}$이다.")
FIND_RISK = r"r_j(x) = \;?"


def two_classes(draw: Draw) -> Example:
    tied = draw.number == 5  # the classes cannot be told apart, so the bound is reached
    priors = [Fraction(1, 2)] * 2 if tied else draw.weights(2)
    if draw.number > 5:  # one region has almost no probability
        priors = [Fraction(1, 100), Fraction(99, 100)][:: draw.turn(1, -1)]
    first, second = (1, 1) if tied else draw.turn((0, 2), (1, -1), (-1, 0))
    shift = 0 if tied else math.log(priors[0] / priors[1]) / (second - first)
    boundary = (first + second) / 2 + shift
    halves = [Interval(-math.inf, boundary), Interval(boundary, math.inf)]
    model = Formula(
        r"p(x, \mathcal{C})",
        r"\pi_{\mathcal{C}} \, \mathcal{N}(x \mid \mu_{\mathcal{C}}, 1)",
        x=Points([-4, 1, 5], centre=0, breaks=[boundary]),
        cal_C=Each(1, 2),
    )
    a, b = draw.turn((1, 4), (2, 2), (0, 3), (Fraction(1, 9), Fraction(1, 4)), (4, 9))
    return example(
        model,
        using=[
            r"p(\mathrm{mistake}) = \int_{\mathcal{R}_1} p(x, \mathcal{C}_2) \,\mathrm{d}x"
            r" + \int_{\mathcal{R}_2} p(x, \mathcal{C}_1) \,\mathrm{d}x"
        ],
        unshown={
            "cal_R": dict(enumerate(halves[:: 1 if first < second else -1], 1)),
            "k": range(1, 3),
        },
        classes="cal_C",
        bold_pi=priors,
        bold_mu=[first, second],
        a=a,
        b=b,
    )


def classes(draw: Draw, size: int = 0) -> Joint:
    outcomes = list(itertools.product((0, 1), range(1, (size or draw.turn(3, 2, 4)) + 1)))
    return Joint("x cal_C", dict(zip(outcomes, draw.weights(len(outcomes)), strict=True)))


def decision(model: Joint, *using: str, **symbols: Any) -> Example:
    size = len(model.values("cal_C"))
    indices = dict.fromkeys("jkl", range(1, size + 1))
    return example(model, using=[RISK, *using], unshown=indices, classes="cal_C", K=size, **symbols)


def any_loss(draw: Draw) -> Example:
    model = classes(draw)
    size = len(model.values("cal_C"))
    return decision(model, bold_L=[draw.numbers(size, positive=True) for _ in range(size)])


def two_losses(draw: Draw) -> Example:
    """The two decisions are nearly or exactly as good at x = 0, so a wrong threshold shows."""
    model, first = classes(draw, 2), draw.factor()
    margin = draw.turn(2, Fraction(19, 20), 1, Fraction(21, 20))
    second = margin * first * model.table[0, 1] / model.table[0, 2]
    return decision(model, bold_L=[[0, first], [second, 0]])


def rejection(draw: Draw) -> Example:
    model = classes(draw)
    row = [p for (x, _), p in model.table.items() if x == 0]
    tie = 1 - max(row) / sum(row)
    cost = draw.turn(Fraction(1, 4), tie, Fraction(3, 5), Fraction(1, 10), Fraction(2, 5))
    cost = draw.turn(cost, extremes=[Fraction(1, 100), Fraction(99, 100)])
    return decision(model, ZERO_ONE, r"\theta = 1 - \lambda", lambda_=cost)


DERIVATIONS = {
    "ex-1-21": Derivation(
        symbols=[
            Name("a, b", r"numbers with $0 \le a \le b$", r"$0 \le a \le b$인 두 수"),
            Name(
                r"p(x, \mathcal{C}_k)",
                "the joint density, for $k = 1$ and $k = 2$",
                "결합 밀도. $k$는 1 또는 2이다",
            ),
            Name(
                r"\mathcal{R}_k",
                "the region where we decide class $k$",
                "클래스 $k$로 결정하는 영역",
            ),
            Name(r"p(\mathrm{mistake})", "the probability of a mistake", "잘못 분류할 확률"),
        ],
        assumptions=Words(
            "The regions are those that make the fewest mistakes.",
            "결정 영역은 오분류가 가장 적도록 정했다.",
        ),
        goals=[
            r"a \le \sqrt{ab}",
            r"p(\mathrm{mistake}) \le \int \sqrt{p(x, \mathcal{C}_1) \, p(x, "
            r"\mathcal{C}_2)} \,\mathrm{d}x",
        ],
        start="a <= b",
        cases=two_classes,
        count=9,
        aliases={"error": "mistake"},
    ),
    "ex-1-22": Derivation(
        symbols=SYMBOLS,
        assumptions=COUNTS_MISTAKES,
        goals=[
            Goal(
                r"r_j(x) = 1 - p(\mathcal{C}_j \mid x)",
                shown=FIND_RISK,
                others=[r"\sum_k L_{kj} p(\mathcal{C}_k \mid x) = 1 - p(\mathcal{C}_j \mid x)"],
            )
        ],
        start="r_j(x) = sum_k L_kj p(C_k|x)",
        cases=lambda draw: decision(classes(draw), ZERO_ONE),
        count=9,
    ),
    "ex-1-23": Derivation(
        symbols=SYMBOLS,
        assumptions=Words(
            "The losses are any positive numbers. For two classes, write: let K = 2",
            "손실은 임의의 양수이다. 클래스가 둘인 경우만 다루려면 다음 줄을 적는다: let K = 2",
        ),
        goals=[
            Goal(
                r"r_j(x) = \frac{1}{p(x)} \sum_k L_{kj} p(x \mid \mathcal{C}_k) p(\mathcal{C}_k)",
                shown=FIND_RISK,
            )
        ],
        start="r_j(x) = sum_k L_kj p(C_k|x)",
        cases=any_loss,
        parts=[
            Part(
                "K = 2",
                Words(
                    "Now there are two classes, and a right decision has no loss.",
                    "이제 클래스는 둘이고, 옳은 결정의 손실은 0이다.",
                ),
                two_losses,
            )
        ],
        count=9,
    ),
    "ex-1-24": Derivation(
        symbols=[
            *SYMBOLS,
            Name(
                r"\lambda, \theta",
                "the cost of rejecting, and the best threshold for that cost",
                "거부의 비용과 그 비용에 가장 알맞은 문턱값",
            ),
        ],
        assumptions=Words(
            COUNTS_MISTAKES.en + " To say that two conditions are the same, join them with <=>.",
            COUNTS_MISTAKES.ko + " 두 조건이 같다는 것은 <=> 기호로 이어서 나타낸다.",
        ),
        goals=[Goal(r"\theta = 1 - \lambda", shown=r"\theta = \;?")],
        start="r_j(x) = sum_k L_kj p(C_k|x)",
        cases=rejection,
    ),
}
