"""The exercises on dimensionality whose derivations a reader can check."""

import math
from fractions import Fraction
from functools import partial

from bookkit.checker.arithmetic import binomial
from bookkit.derivations import (
    Condition,
    Derivation,
    Draw,
    Example,
    Goal,
    Name,
    Part,
    Points,
    Words,
    example,
)
from bookkit.derivations.common import STATIONARY

GAMMA = Name(r"\Gamma(x)", "the gamma function (1.141)", "식 (1.141)의 감마 함수")
BALL = [
    Name("D", "the dimension", "차원"),
    Name("S_D, V_D", "the surface area and the volume of the unit ball", "단위 공의 겉넓이와 부피"),
    Name(r"\Gamma(D)", GAMMA.en, GAMMA.ko),
]
COUNTS = [
    Name("D, M", "the number of inputs, and the order", "입력의 개수와 차수"),
    Name("n(D, M)", "the number of terms of order exactly $M$", "차수가 정확히 $M$인 항의 개수"),
]
WHOLE = Words("$D$ and $M$ are whole numbers from 1 up.", "$D$와 $M$은 1 이상의 정수이다.")
ANY_DIMENSION = Words("$D$ is a whole number from 1 up.", "$D$는 1 이상의 정수이다.")
UNIT_BALL = {
    "S": lambda D: 2 * math.pi ** (D / 2) / math.gamma(D / 2),
    "V": lambda D: math.pi ** (D / 2) / math.gamma(D / 2 + 1),
}
QUADRATIC = r"\sum_{i=1}^{D} \sum_{j=1}^{D} w_{ij} x_i x_j"
BELL = r"(2\pi\sigma^2)^{-D/2} \exp(-r^2 / (2\sigma^2))"


def quadratic(draw: Draw) -> Example:
    size = draw.turn(2, 3, 2, 4, 1)
    return example(
        using=[
            r"w^{\mathrm{S}}_{ij} = (w_{ij} + w_{ji}) / 2",
            r"w^{\mathrm{A}}_{ij} = (w_{ij} - w_{ji}) / 2",
        ],
        unshown=dict.fromkeys("ij", range(1, size + 1)),
        D=size,
        bold_w=draw.matrix(size, size),
        bold_x=draw.numbers(size),
    )


def counts(draw: Draw) -> Example:
    inputs = draw.turn(2, 3, 1, 5, 4, extremes=[1, 12])
    order = draw.turn(3, 2, 4, 1, 6, 2, 5, extremes=[1, 12, 12])
    unshown = {
        "n": lambda D, M: binomial(D + M - 1, M),
        "N": lambda D, M: binomial(D + M, M),
        "i": range(1, inputs + 1),
        "m": range(order + 1),
    }
    return example(unshown=unshown, D=inputs, M=order)


def gamma(draw: Draw) -> Example:
    x = draw.turn(3, Fraction(1, 2), 2, Fraction(4, 3), 1, Fraction(9, 2), Fraction(4, 5))
    x = draw.turn(x, extremes=[Fraction(1, 3), 8]) * draw.scale()
    return example(x=x, n=draw.turn(3, 4, 1, 2, 6, 5), u=Points([2, Fraction(1, 2)], low=0))


def ball(draw: Draw) -> Example:
    return example(
        unshown=UNIT_BALL,
        D=draw.turn(3, 2, 1, 4, 5, 8, 7, extremes=[6, 13, 20]),
        a=draw.turn(2, 3, Fraction(3, 4)),
        r=Points([2, Fraction(1, 2)], low=0),
        x=Points([2, Fraction(1, 2)]),
    )


def shell(draw: Draw, *, at_peak: bool = False) -> Example:
    size, deviation = draw.turn(5, 2, 10, 3, 4), draw.turn(2, Fraction(1, 2), Fraction(3, 2))
    deviation *= draw.scale()
    radii = [deviation * math.sqrt(size - 1)] if at_peak else [deviation * 3 / 2, deviation * 4]
    radii += [deviation * math.sqrt(size - 1)] * (draw.wide and not at_peak)
    return example(
        using=[
            rf"p(r) = S_D r^{{D - 1}} {BELL}",
            r"p(\mathbf{x}) = \mathcal{N}(\mathbf{x} \mid \mathbf{0}, \sigma^2 \mathbf{I})",
            r"p(\mathbf{0}) = (2\pi\sigma^2)^{-D/2}",
            r"\mathbf{x} = r \mathbf{u}",
            r"\widehat{r} = \sigma \sqrt{D - 1}",
        ],
        unshown=UNIT_BALL | {"bold_u": [Fraction(3, 5), Fraction(-4, 5)] + [0] * (size - 2)},
        varying="r",
        D=size,
        sigma=deviation,
        epsilon=deviation * draw.pick(Fraction(1, 2), Fraction(-1, 4)),
        r=Points(radii, low=0, scale=deviation),
    )


DERIVATIONS = {
    "ex-1-14": Derivation(
        symbols=[
            Name(
                "x_i, w_{ij}, D",
                "the inputs and the coefficients, with subscripts from 1 to $D$",
                "입력과 계수. 첨자는 1부터 $D$까지이다",
            ),
            Name(
                r"w^{\mathrm{S}}_{ij}, w^{\mathrm{A}}_{ij}",
                "the symmetric and the antisymmetric part",
                "대칭 부분과 반대칭 부분",
            ),
        ],
        assumptions=Words(
            "The coefficients are any, and need not be symmetric.",
            "계수는 임의의 값이며, 대칭이 아닐 수도 있다.",
        ),
        goals=[QUADRATIC + r" = \sum_{i=1}^{D} \sum_{j=1}^{D} w^{\mathrm{S}}_{ij} x_i x_j"],
        start="sum_i sum_j w_ij x_i x_j",
        cases=quadratic,
        count=8,
    ),
    "ex-1-15": Derivation(
        symbols=[*COUNTS, Name("i", "an index from 1 to $D$", "1부터 $D$까지의 첨자")],
        assumptions=WHOLE,
        goals=[
            Goal(
                r"\sum_{i=1}^{D+1} \frac{(i + M - 2)!}{(i - 1)! \, (M - 1)!} = \frac{(D + "
                r"M)!}{D! \, M!}",
                others=[
                    r"\frac{(D + M - 1)!}{(D - 1)! M!} + \frac{(D + M - 1)!}{D! (M - 1)!}"
                    r" = \frac{(D + M)!}{D! M!}"
                ],
            ),
            Goal(
                r"n(D, M) = \frac{(D + M - 1)!}{(D - 1)! \, M!}",
                others=[r"n(D, M + 1) = \frac{(D + M)!}{(D - 1)! (M + 1)!}"],
            ),
        ],
        start="sum_{i=1}^{D+1} (i + M - 2)! / ((i - 1)! (M - 1)!)",
        cases=counts,
    ),
    "ex-1-16": Derivation(
        symbols=[
            *COUNTS,
            Name(
                "N(D, M)",
                "the number of terms of all orders up to $M$",
                "차수가 $M$ 이하인 항의 개수",
            ),
            Name("m", "an order from 0 to $M$", "0부터 $M$까지의 차수"),
        ],
        assumptions=WHOLE,
        goals=[
            Goal(
                r"N(D, M + 1) = \frac{(D + M + 1)!}{D! \, (M + 1)!}",
                others=[r"N(D, M) = \frac{(D + M)!}{D! M!}"],
            )
        ],
        start="N(D, M + 1)",
        cases=counts,
    ),
    "ex-1-17": Derivation(
        symbols=[
            GAMMA,
            Name("u", "the variable of integration", "적분 변수"),
            Name("n", "a whole number", "정수"),
        ],
        assumptions=Words(r"$x > 0$, and $n \ge 1$.", r"$x > 0$이고 $n \ge 1$이다."),
        goals=[r"\Gamma(x + 1) = x \, \Gamma(x)", r"\Gamma(1) = 1", r"\Gamma(n + 1) = n!"],
        start="Gamma(x + 1) = int_0^inf u^x e^(-u) du",
        cases=gamma,
        count=7,
    ),
    "ex-1-18": Derivation(
        symbols=[*BALL, Name("r", "the radius", "반지름")],
        assumptions=ANY_DIMENSION,
        goals=[r"S_D = \frac{2 \pi^{D/2}}{\Gamma(D/2)}", r"V_D = \frac{S_D}{D}"],
        start="(int e^(-x^2) dx)^D = S_D int_0^inf e^(-r^2) r^(D-1) dr",
        cases=ball,
        count=7,
    ),
    "ex-1-19": Derivation(
        symbols=[*BALL, Name("a", "the radius of the ball", "공의 반지름")],
        assumptions=ANY_DIMENSION,
        goals=[r"\frac{V_D a^D}{(2a)^D} = \frac{\pi^{D/2}}{D \, 2^{D - 1} \Gamma(D/2)}"],
        start="V_D a^D / (2a)^D",
        cases=ball,
        count=7,
    ),
    "ex-1-20": Derivation(
        symbols=[
            *BALL,
            Name(
                r"\mathbf{x}, r, \sigma",
                "a point, its radius, and the standard deviation",
                "점, 그 반지름, 표준 편차",
            ),
            Name(
                r"p(\mathbf{x}), p(r)",
                "the densities (1.147) and (1.148)",
                "식 (1.147), (1.148)의 밀도",
            ),
            Name(
                r"\widehat{r}, \epsilon",
                "the peak of $p(r)$, and a step from it",
                "$p(r)$의 최고점과 거기서 벗어난 거리",
            ),
        ],
        assumptions=Words(
            r"$D \ge 2$. A line that sets the derivative to zero is tried at the peak. Only exact "
            "steps can be checked, so stop before an approximation. For (d), write: let r = r_hat",
            r"$D \ge 2$이다. 도함수를 0으로 놓는 줄은 최고점에서 시험한다. 정확히 성립하는 단계만 "
            "검사할 수 있으므로 근사하기 전까지만 적는다. (d)에서는 다음 줄을 적는다: "
            "let r = r_hat",
        ),
        goals=[
            Goal(
                r"\widehat{r} = \sigma \sqrt{D - 1}",
                shown=r"\widehat{r} = \;?",
                others=[r"r = \sigma \sqrt{D - 1}"],
            )
        ],
        start="p(r) = S_D r^(D-1) exp(-r^2/(2 sigma^2)) / (2 pi sigma^2)^(D/2)",
        cases=shell,
        parts=[
            Part(
                r"r = \widehat{r}",
                Words("Now the radius is that of the peak.", "이제 반지름은 최고점의 반지름이다."),
                partial(shell, at_peak=True),
            )
        ],
        count=6,
        conditions=[Condition(STATIONARY, partial(shell, at_peak=True))],
    ),
}
