"""The exercises on differential entropy whose derivations a reader can check."""

import math
from fractions import Fraction
from functools import partial

from bookkit.checker.arithmetic import lift
from bookkit.derivations import (
    Condition,
    Derivation,
    Draw,
    Example,
    Formula,
    Goal,
    Name,
    Words,
    example,
)
from bookkit.derivations.common import ANY_PAIR, ENTROPIES, GAUSSIAN, MOMENTS, PAIR

MAPPED = r"\mathbf{A} \boldsymbol{\Sigma} \mathbf{A}^{\mathsf{T}}"


def linear_map(draw: Draw) -> Example:
    size = draw.turn(2, 2, 1)
    mean, covariance, matrix = (
        draw.numbers(size),
        draw.covariance(size),
        lift(draw.invertible(size)),
    )
    density = r"\mathcal{N}(\mathbf{x} \mid \boldsymbol{\mu}, \boldsymbol{\Sigma})"
    return example(
        Formula(r"p(\mathbf{x})", density, bold_x=draw.space(mean, covariance)),
        using=[
            r"\mathbf{y} = \mathbf{A} \mathbf{x}",
            rf"q(\mathbf{{y}}) = \mathcal{{N}}(\mathbf{{y}} \mid \mathbf{{A}} "
            rf"\boldsymbol{{\mu}}, {MAPPED})",
            r"p(\mathbf{y}) = q(\mathbf{y})",
            rf"\mathrm{{H}}[\mathbf{{y}}] = \frac{{1}}{{2}} \ln \det(2 \pi e {MAPPED})",
        ],
        over={"bold_y": draw.space(matrix @ lift(mean), matrix @ covariance @ matrix.T)},
        bold_A=matrix,
        bold_mu=mean,
        bold_Sigma=covariance,
    )


def multipliers(draw: Draw, *, solved: bool = False) -> Example:
    mean, deviation = draw.mean(), draw.deviation()
    values = [
        draw.pick(-1, 2),
        draw.pick(Fraction(1, 2), Fraction(-1, 3)),
        -draw.turn(1, Fraction(1, 3)),
    ]
    if solved:
        values = [1 - math.log(math.tau * deviation**2) / 2, 0, -1 / Fraction(2 * deviation**2)]
    return example(
        using=[r"p(x) = \exp(-1 + \lambda_1 + \lambda_2 x + \lambda_3 (x - \mu)^2)"],
        mu=mean,
        sigma=deviation,
        x=draw.line(mean),
        lambda_1=values[0],
        lambda_2=values[1],
        lambda_3=values[2],
    )


DERIVATIONS = {
    "ex-1-32": Derivation(
        symbols=[
            Name(
                r"\mathbf{x}, \mathbf{y}, \mathbf{A}",
                r"vectors and a matrix, with $\mathbf{y} = \mathbf{A}\mathbf{x}$",
                r"벡터와 행렬. $\mathbf{y} = \mathbf{A}\mathbf{x}$이다",
            ),
            Name(r"p(\mathbf{x}), q(\mathbf{y})", "the two densities", "두 벡터의 밀도"),
            Name(
                r"\mathrm{H}[\mathbf{x}], \mathrm{H}[\mathbf{y}]",
                "their entropies, in nats",
                "두 벡터의 엔트로피(단위는 내트)",
            ),
        ],
        assumptions=Words(
            "The matrix is invertible. Its determinant, det A, may be negative, so its "
            "size is |det A|.",
            "행렬은 가역이다. 행렬식 det A는 음수일 수도 있으므로 그 크기는 |det A|로 적는다.",
        ),
        goals=[
            r"\mathrm{H}[\mathbf{y}] = \mathrm{H}[\mathbf{x}] + \ln \lvert \det \mathbf{A} \rvert"
        ],
        start="H[y] = -int q(y) ln q(y) dy",
        cases=linear_map,
        count=6,
    ),
    "ex-1-34": Derivation(
        symbols=[
            Name("x, p(x)", "the variable, and the function (1.108)", "변수와 식 (1.108)의 함수"),
            Name(r"\lambda_1, \lambda_2, \lambda_3", "the multipliers", "라그랑주 승수"),
            *GAUSSIAN,
        ],
        assumptions=Words(
            r"A line is tried with any multipliers that have $\lambda_3 < 0$, and then with those "
            "that meet the three constraints.",
            r"식은 먼저 $\lambda_3 < 0$인 임의의 승수에서 시험하고, 그다음 세 제약 조건을 만족하는 "
            "승수에서 시험한다.",
        ),
        goals=[
            Goal(r"\lambda_1 = 1 - \frac{1}{2} \ln(2\pi\sigma^2)", shown=r"\lambda_1 = \;?"),
            Goal(r"\lambda_2 = 0", shown=r"\lambda_2 = \;?"),
            Goal(r"\lambda_3 = -\frac{1}{2\sigma^2}", shown=r"\lambda_3 = \;?"),
        ],
        start="ln p(x) = -1 + lambda_1 + lambda_2 x + lambda_3 (x - mu)^2",
        cases=multipliers,
        count=7,
        conditions=[
            Condition(
                Words("the three constraints are met", "세 제약 조건을 만족할"),
                partial(multipliers, solved=True),
                stated=True,
            )
        ],
    ),
    "ex-1-35": Derivation(
        symbols=[
            Name("x, p(x)", "a Gaussian variable, and its density", "가우시안 확률 변수와 그 밀도"),
            Name(r"\mathrm{H}[x]", "the entropy, in nats", "엔트로피(단위는 내트)"),
            *GAUSSIAN,
            *MOMENTS,
        ],
        assumptions=Words(
            r"$\mu$ is any number, and $\sigma > 0$.", r"$\mu$는 임의의 수이고 $\sigma > 0$이다."
        ),
        goals=[r"\mathrm{H}[x] = \frac{1}{2} \{1 + \ln(2\pi\sigma^2)\}"],
        start="H[x] = -int p(x) ln p(x) dx",
        cases=lambda draw: draw.gaussian(
            draw.mean(), draw.deviation() if draw.number != 7 else Fraction(1, 5)
        ),
        count=8,
    ),
    "ex-1-37": Derivation(
        symbols=[*PAIR, ENTROPIES[0]],
        assumptions=ANY_PAIR,
        goals=[r"\mathrm{H}[x, y] = \mathrm{H}[y \mid x] + \mathrm{H}[x]"],
        start="H[x, y] = -int int p(x, y) ln p(x, y) dy dx",
        cases=Draw.pair,
    ),
}
