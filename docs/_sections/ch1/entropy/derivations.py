"""The exercises on entropy whose derivations a reader can check."""

import itertools
from fractions import Fraction

from bookkit.checker import Joint
from bookkit.derivations import Condition, Derivation, Draw, Example, Goal, Name, Words, example
from bookkit.derivations.common import ENTROPIES, PAIR


def information(draw: Draw) -> Example:
    return example(
        formulas={
            "h(p)": draw.turn(r"-\log_2 p", r"-\ln p", r"-3 \ln p", extremes=[r"-\log_{10} p"])
        },
        p=draw.turn(Fraction(1, 4), Fraction(1, 3), Fraction(9, 10), Fraction(1, 2), 1),
        q=draw.turn(Fraction(1, 2), Fraction(1, 5), Fraction(2, 3), extremes=[1, Fraction(1, 100)]),
        n=draw.turn(3, 2, 5, 1),
        m=draw.turn(2, 5, 3),
    )


def states(draw: Draw) -> Example:
    size = draw.turn(2, 3, 4, 5, 3, 1, 8)
    weights = [Fraction(1, size)] * size if draw.number == 4 else draw.weights(size)
    indices = range(1, size + 1)
    return example(
        Joint("x", dict(zip(indices, weights, strict=True))),
        using=["p_i = p(x_i)"],
        unshown={"bold_x": list(indices), "i": indices},
        M=size,
    )


def a_table(draw: Draw) -> Example:
    return example(draw.joint("x y", draw.turn(2, 3)))


def a_function(draw: Draw) -> Example:
    xs, ys = range(draw.turn(3, 4, extremes=[2, 3])), range(draw.turn(2, 3))
    weights = draw.weights(len(xs))
    table = {(x, y): weights[x] * (y == x % len(ys)) for x, y in itertools.product(xs, ys)}
    return example(Joint("x y", table))


DERIVATIONS = {
    "ex-1-28": Derivation(
        symbols=[
            Name("p, q", "probabilities above zero", "0보다 큰 확률"),
            Name("h(p)", "the information", "정보량"),
            Name("n, m", "positive whole numbers", "양의 정수"),
        ],
        assumptions=Words(
            "$h$ is continuous, and $h(pq) = h(p) + h(q)$.",
            "$h$는 연속이고 $h(pq) = h(p) + h(q)$이다.",
        ),
        goals=[
            Goal(r"h(p^{n+1}) = (n + 1) \, h(p)", others=["h(p^n) = n h(p)"]),
            r"h(p^{n/m}) = \frac{n}{m} \, h(p)",
        ],
        start="h(p q) = h(p) + h(q)",
        cases=information,
    ),
    "ex-1-29": Derivation(
        symbols=[
            Name("x, M", "a variable with $M$ states", "상태가 $M$개인 확률 변수"),
            Name("p_i, p(x_i)", "the probability of state $i$", "상태 $i$의 확률"),
            Name(r"\mathrm{H}[x]", "the entropy, in nats", "엔트로피(단위는 내트)"),
        ],
        assumptions=Words(
            "Every state has a probability above zero.", "모든 상태의 확률은 0보다 크다."
        ),
        goals=[r"\mathrm{H}[x] \le \ln M"],
        start="H[x] = -sum_i p_i ln p_i",
        cases=states,
    ),
    "ex-1-33": Derivation(
        symbols=[*PAIR, ENTROPIES[0]],
        assumptions=Words(
            r"The variables are discrete, and $0 \ln 0 = 0$. A line is tried on any distribution, "
            r"until you write $\mathrm{H}[y \mid x] = 0$.",
            r"두 변수는 이산 변수이고 $0 \ln 0 = 0$으로 둔다. $\mathrm{H}[y \mid x] = 0$을 적기 "
            "전까지는 임의의 분포에서 시험한다.",
        ),
        goals=[
            Goal(
                r"p(y \mid x) \ln p(y \mid x) = 0",
                shown=r"p(y \mid x) \in \{0, 1\}",
                others=[r"p(y \mid x) (1 - p(y \mid x)) = 0", r"p(x, y) \ln p(y \mid x) = 0"],
            )
        ],
        start="H[y|x] = -sum_x sum_y p(x, y) ln p(y|x)",
        cases=a_table,
        count=8,
        conditions=[
            Condition(
                Words(r"$\mathrm{H}[y \mid x] = 0$", r"$\mathrm{H}[y \mid x] = 0$일"), a_function
            )
        ],
    ),
}
