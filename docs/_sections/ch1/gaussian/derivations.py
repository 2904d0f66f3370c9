"""The exercises on the Gaussian whose derivations a reader can check."""

import math
from fractions import Fraction
from functools import partial

import numpy as np

from bookkit.checker import Each
from bookkit.derivations import (
    Condition,
    Derivation,
    Draw,
    Example,
    Formula,
    Goal,
    Name,
    Points,
    Words,
    example,
)
from bookkit.derivations.common import GAUSSIAN, MOMENTS, STATIONARY

ESTIMATES = [
    r"\mu_{\mathrm{ML}} = \frac{1}{N} \sum_{n=1}^{N} x_n",
    r"\sigma_{\mathrm{ML}}^2 = \frac{1}{N} \sum_{n=1}^{N} (x_n - \mu_{\mathrm{ML}})^2",
]
MARKED = [r"\widehat{\mu} = \mu_{\mathrm{ML}}", r"\widehat{\sigma}^2 = \sigma_{\mathrm{ML}}^2"]
LIKELIHOOD = r"\prod_{n=1}^{N} \mathcal{N}(x_n \mid \mu, \sigma^2)"
DATA = [
    Name("x_n, N", "the readings, for $n$ from 1 to $N$", "관측값. $n$은 1부터 $N$까지이다"),
    Name(
        r"\mu_{\mathrm{ML}}, \sigma_{\mathrm{ML}}^2",
        "the estimates (1.55) and (1.56)",
        "식 (1.55), (1.56)의 추정값",
    ),
]
SAMPLE = [
    *DATA,
    GAUSSIAN[0],
    Name(
        r"\mathbb{E}[x_n], \operatorname{var}[x_n]",
        "the mean and the variance of any expression, over data sets",
        "임의의 식을 데이터 집합에 걸쳐 구한 평균과 분산",
    ),
    Name("I_{nm}", "1 if $n = m$, and otherwise 0", "$n = m$이면 1, 아니면 0"),
]
IID = Words(
    "The readings are independent and Gaussian. A line must hold for all $n$ and $m$, unless it "
    "ends with a condition such as: if n != m",
    "관측값은 서로 독립인 가우시안이다. 식은 모든 $n$과 $m$에서 성립해야 하며, 일부만 다루려면 "
    "줄 끝에 조건을 붙인다: if n != m",
)
ANY_GAUSSIAN = Words(
    r"$\mu$ is any number, and $\sigma > 0$.", r"$\mu$는 임의의 수이고 $\sigma > 0$이다."
)


def polar(draw: Draw) -> Example:
    return example(
        using=[r"I = (2\pi\sigma^2)^{1/2}", r"x = r \cos\theta", r"y = r \sin\theta"],
        mu=draw.mean(),
        sigma=draw.deviation(),
        r=Points([2, Fraction(1, 2)], low=0),
        theta=Points([1, 4], low=0, high=math.tau),
    )


def slope(draw: Draw, *, at_mode: bool = False) -> Example:
    mean, deviation, size = draw.mean(), draw.deviation(), draw.turn(2, 2, 1, 2, 3, 2)
    centre, covariance = draw.numbers(size), draw.covariance(size)
    elsewhere = [] if at_mode else draw.space(centre, covariance).points()[:1]
    return example(
        using=[r"p(x) = \mathcal{N}(x \mid \mu, \sigma^2)"],
        nabla="bold_x",
        mu=mean,
        sigma=deviation,
        x=Points([*([] if at_mode else draw.line(mean, deviation).points()), mean]),
        D=size,
        bold_mu=centre,
        bold_Sigma=covariance,
        bold_x=Each(*elsewhere, centre),
    )


def readings(draw: Draw, *, best_mean: bool = False, best_variance: bool = False) -> Example:
    size = draw.turn(3, 2, 4, 5, extremes=[1, 2])
    x = [value + (not draw.wide) for value in draw.data(size)]
    mean = sum(x) / size if best_mean else draw.mean()
    spread = sum((value - mean) ** 2 for value in x) / size
    variance = draw.turn(4, 2, 9, Fraction(3, 4), 3, extremes=[Fraction(1, 100), 1, 100])
    variance *= draw.scale()
    return example(
        using=[*ESTIMATES, *MARKED, rf"p(\mathbf{{x}} \mid \mu, \sigma^2) = {LIKELIHOOD}"],
        unshown=dict.fromkeys("ni", range(1, size + 1)),
        densities=(),
        N=size,
        bold_x=x,
        mu=mean,
        sigma_sq=spread if best_variance else variance,
    )


def sample(draw: Draw) -> Example:
    size, mean, deviation = draw.turn(2, 3, 4, extremes=[1]), draw.mean(), draw.deviation()
    space = draw.space([mean] * size, float(deviation) ** 2 * np.eye(size))
    return example(
        Formula(r"p(\mathbf{x})", LIKELIHOOD, bold_x=space),
        using=ESTIMATES + MARKED,
        unshown=dict.fromkeys("nmij", range(1, size + 1)),
        N=size,
        mu=mean,
        sigma=deviation,
    )


DERIVATIONS = {
    "ex-1-7": Derivation(
        symbols=[
            Name("I", "the integral (1.124)", "식 (1.124)의 적분"),
            Name(
                r"x, y, r, \theta",
                "a point of the plane, and its polar coordinates",
                "평면의 점과 그 극좌표",
            ),
            *GAUSSIAN,
        ],
        assumptions=ANY_GAUSSIAN,
        goals=[
            r"I = (2\pi\sigma^2)^{1/2}",
            r"\int \mathcal{N}(x \mid \mu, \sigma^2) \,\mathrm{d}x = 1",
        ],
        start="I^2 = int int exp(-(x^2 + y^2)/(2 sigma^2)) dx dy",
        cases=polar,
        count=7,
    ),
    "ex-1-8": Derivation(
        symbols=[
            Name("x, p(x)", "a Gaussian variable, and its density", "가우시안 확률 변수와 그 밀도"),
            *GAUSSIAN,
            *MOMENTS,
        ],
        assumptions=ANY_GAUSSIAN,
        goals=[
            r"\mathbb{E}[x] = \mu",
            r"\mathbb{E}[x^2] = \mu^2 + \sigma^2",
            r"\operatorname{var}[x] = \sigma^2",
        ],
        start="E[x] = int x N(x|mu, sigma^2) dx",
        cases=lambda draw: draw.gaussian(draw.mean(), draw.deviation()),
        count=7,
    ),
    "ex-1-9": Derivation(
        symbols=[
            *GAUSSIAN,
            Name(
                r"\mathcal{N}(\mathbf{x} \mid \boldsymbol{\mu}, \boldsymbol{\Sigma}), D",
                "the Gaussian in $D$ dimensions",
                "$D$차원 가우시안",
            ),
        ],
        assumptions=Words(
            r"In an expression that has $\boldsymbol{\Sigma}$, the letters x and mu are vectors. "
            "A line that sets the derivative to zero is tried where it is zero.",
            r"$\boldsymbol{\Sigma}$가 들어 있는 식에서는 x와 mu를 벡터로 읽는다. "
            "도함수를 0으로 놓는 줄은 도함수가 0인 점에서 시험한다.",
        ),
        goals=[
            Goal(
                r"\mathcal{N}(x \mid \mu, \sigma^2) \le \mathcal{N}(\mu \mid \mu, \sigma^2)",
                others=[r"x = \mu"],
            ),
            Goal(
                r"\mathcal{N}(\mathbf{x} \mid \boldsymbol{\mu}, \boldsymbol{\Sigma}) \le "
                r"\mathcal{N}(\boldsymbol{\mu} \mid \boldsymbol{\mu}, \boldsymbol{\Sigma})",
                others=[
                    r"\mathbf{x} = \boldsymbol{\mu}",
                    r"\boldsymbol{\Sigma}^{-1} (\mathbf{x} - \boldsymbol{\mu}) = 0",
                ],
            ),
        ],
        start="N(x|mu, sigma^2) = exp(-(x - mu)^2/(2 sigma^2)) / sqrt(2 pi sigma^2)",
        cases=slope,
        count=6,
        conditions=[Condition(STATIONARY, partial(slope, at_mode=True))],
    ),
    "ex-1-11": Derivation(
        symbols=[
            *DATA,
            GAUSSIAN[0],
            Name(r"\mathcal{N}(x_n \mid \mu, \sigma^2)", *GAUSSIAN[1][1:]),
            Name(
                r"p(\mathbf{x} \mid \mu, \sigma^2)",
                "the likelihood; $p$ alone means the same",
                "가능도. $p$만 써도 된다",
            ),
        ],
        assumptions=Words(
            r"The readings, $\mu$ and $\sigma^2$ are any. A line that sets a derivative to zero is "
            "tried where it is zero, and so are the lines that follow from it.",
            r"관측값과 $\mu$, $\sigma^2$은 임의의 값이다. 도함수를 0으로 놓는 줄과 거기서 따라 "
            "나오는 줄은 도함수가 0인 점에서 시험한다.",
        ),
        goals=[
            Goal(
                ESTIMATES[0], others=[r"\mu = \frac{1}{N} \sum_n x_n", r"\mu = \mu_{\mathrm{ML}}"]
            ),
            Goal(
                ESTIMATES[1],
                others=[
                    r"\sigma^2 = \frac{1}{N} \sum_n (x_n - \mu)^2",
                    r"\sigma^2 = \frac{1}{N} \sum_n (x_n - \mu_{\mathrm{ML}})^2",
                ],
            ),
        ],
        start="ln p = -1/(2 sigma^2) sum_n (x_n - mu)^2 - N/2 ln(sigma^2) - N/2 ln(2 pi)",
        cases=readings,
        count=8,
        conditions=[
            Condition(
                Words(r"the derivative in $\mu$ is zero", r"$\mu$에 대한 도함수가 0일"),
                partial(readings, best_mean=True),
            ),
            Condition(
                Words(r"the derivative in $\sigma^2$ is zero", r"$\sigma^2$에 대한 도함수가 0일"),
                partial(readings, best_variance=True),
            ),
            Condition(
                Words("both derivatives are zero", "두 도함수가 모두 0일"),
                partial(readings, best_mean=True, best_variance=True),
            ),
        ],
        aliases={"MLE": "ML"},
    ),
    "ex-1-12": Derivation(
        symbols=SAMPLE,
        assumptions=IID,
        goals=[
            r"\mathbb{E}[x_n x_m] = \mu^2 + I_{nm} \sigma^2",
            r"\mathbb{E}[\mu_{\mathrm{ML}}] = \mu",
            r"\mathbb{E}[\sigma_{\mathrm{ML}}^2] = \frac{N - 1}{N} \sigma^2",
        ],
        start="E[x_n x_m]",
        cases=sample,
        count=6,
        aliases={"MLE": "ML"},
    ),
    "ex-1-13": Derivation(
        symbols=SAMPLE,
        assumptions=IID,
        goals=[r"\mathbb{E}\left[\frac{1}{N} \sum_{n=1}^{N} (x_n - \mu)^2\right] = \sigma^2"],
        start="E[1/N sum_n (x_n - mu)^2]",
        cases=sample,
        count=6,
        aliases={"MLE": "ML"},
    ),
}
