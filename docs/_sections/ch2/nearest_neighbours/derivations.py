"""The exercise on nearest neighbours, whose derivation a reader can check."""

import math

from bookkit.derivations import Derivation, Draw, Example, Goal, Name, Words, example

SHELLS = r"\int_R^B \frac{K S_D s^{D - 1}}{N V_D (2 s)^D} \,\mathrm{d}s"
BOUND = r"p(\mathbf{x}) \ge \frac{K}{N V_D (2 s)^D}"
MASS = Goal(SHELLS + r" = \frac{K D}{2^D N} \ln \frac{B}{R}", shown=SHELLS + r" = \dots")


def far_from_the_data(draw: Draw) -> Example:
    D, R = draw.turn(1, 2, 3), draw.positive()
    s = R * draw.turn(2, 3, 1, 5)
    r = s + R * draw.turn(0, -1, 1, 1) / draw.turn(1, 2, 1, 1)
    K, N = draw.pick(2, 3, 5), draw.pick(7, 11)
    V_D = math.pi ** (D / 2) / math.gamma(D / 2 + 1)
    return example(
        formulas={r"p(\mathbf{x})": r"\frac{K}{N V_D r^D}"},
        bold_x=[s] + [0] * (D - 1),
        D=D,
        K=K,
        N=N,
        R=R,
        B=R * draw.pick(2, 3, 4),
        r=r,
        s=s,
        V_D=V_D,
        S_D=D * V_D,
    )


DERIVATIONS = {
    "ex-2-61": Derivation(
        symbols=[
            Name("K, N, D", "the numbers of neighbours, points and axes", "이웃, 점, 축의 개수"),
            Name(r"p(\mathbf{x})", "the estimate", "추정한 밀도"),
            Name(
                "r, s",
                "the distances to the last neighbour and to the origin",
                "마지막 이웃까지의 거리와 원점까지의 거리",
            ),
            Name("R, B", "an inner and an outer radius", "안쪽 반지름과 바깥쪽 반지름"),
            Name("V_D, S_D", "the unit ball's volume and surface area", "단위 공의 부피와 겉넓이"),
        ],
        assumptions=Words(
            "All the data are within $R$ of the origin, and $s$ and $B$ are at least $R$.",
            "데이터는 모두 원점에서 거리 $R$ 안에 있고, $s$와 $B$는 $R$ 이상이다.",
        ),
        goals=[BOUND, MASS],
        start="p(x) = K/(N V_D r^D)",
        cases=far_from_the_data,
    )
}
