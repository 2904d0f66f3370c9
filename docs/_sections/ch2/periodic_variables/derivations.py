"""The exercises on periodic variables whose derivations a reader can check."""

import math
from functools import partial

import numpy as np

from bookkit.derivations import Condition, Derivation, Draw, Example, Goal, Name, Words, example
from bookkit.derivations.common import STATIONARY

ANGLES = [
    Name(r"\theta_n, N", "the angles, for $n$ from 1 to $N$", "관측한 각. $n$은 1부터 $N$까지이다"),
    Name(
        r"\bar{r}, \bar{\theta}",
        "the length and the angle of the mean vector",
        "평균 벡터의 길이와 각",
    ),
]
DIRECTION = Name(r"\theta_0", "the direction of the peak", "봉우리의 방향")


def angles(draw: Draw, *, best: bool = False) -> Example:
    *theta, other = draw.numbers(draw.turn(3, 4, 5))
    sine, cosine = (sum(map(f, theta)) / len(theta) for f in (math.sin, math.cos))
    mean = math.atan2(sine, cosine)
    return example(
        bold_theta=theta,
        N=len(theta),
        theta_0=mean if best else other,
        bar_r=math.hypot(sine, cosine),
        bar_theta=mean,
        unshown={"theta_ML_0": mean, "n": range(1, len(theta) + 1)},
    )


def density(draw: Draw, *, stationary: bool = False) -> Example:
    theta, theta_0 = draw.numbers(2)
    return example(
        using=[r"p(\theta) = \frac{\exp\{m \cos(\theta - \theta_0)\}}{2 \pi I_0(m)}"],
        theta=theta_0 + draw.turn(0, math.pi) if stationary else theta,
        theta_0=theta_0,
        m=draw.turn(2, 3, 0.5, extremes=[0.05, 20]),
        unshown={"I_0": lambda m: float(np.i0(float(m)))},
    )


DERIVATIONS = {
    "ex-2-53": Derivation(
        symbols=[*ANGLES, DIRECTION],
        assumptions=Words(
            "The angles are any. A line that sets the sum to zero is tried at the maximum.",
            "각은 임의의 값이다. 합을 0으로 놓는 줄은 최대인 점에서 시험한다.",
        ),
        goals=[
            Goal(
                r"\sum_{n} \sin(\theta_n - \theta_0) = N \bar{r} \sin(\bar{\theta} - \theta_0)",
                others=[
                    r"\frac{\sin\theta_0}{\cos\theta_0}"
                    r" = \frac{\sum_{n} \sin\theta_n}{\sum_{n} \cos\theta_n}"
                ],
            )
        ],
        start="sum_n sin(theta_n - theta_0)",
        cases=angles,
        conditions=[Condition(STATIONARY, partial(angles, best=True))],
    ),
    "ex-2-54": Derivation(
        symbols=[
            Name(r"\theta, p(\theta)", "an angle and its density (2.179)", "각과 그 밀도 (2.179)"),
            DIRECTION,
            Name("m, I_0(m)", "the concentration, and (2.180)", "집중 매개변수와 식 (2.180)"),
        ],
        assumptions=Words(
            "$m > 0$. A line that sets the derivative to zero is tried at both solutions.",
            "$m > 0$이다. 도함수를 0으로 놓는 줄은 두 해에서 모두 시험한다.",
        ),
        goals=[
            Goal(r"p'(\theta) = -m \sin(\theta - \theta_0) p(\theta)", shown=r"p'(\theta) = \; ?"),
            Goal(
                r"p''(\theta) = (m^2 \sin^2(\theta - \theta_0) - m \cos(\theta - \theta_0))"
                r" p(\theta)",
                shown=r"p''(\theta) = \; ?",
            ),
        ],
        start="p(theta) = exp(m cos(theta - theta_0)) / (2 pi I_0(m))",
        cases=density,
        conditions=[Condition(STATIONARY, partial(density, stationary=True))],
    ),
    "ex-2-55": Derivation(
        symbols=[*ANGLES, Name(r"\theta_0", "the best direction (2.184)", "최적의 방향 (2.184)")],
        assumptions=Words(
            r"The angles are any, and $\theta_0$ is the maximum likelihood direction.",
            r"각은 임의의 값이고 $\theta_0$은 방향의 최대 가능도 추정값이다.",
        ),
        goals=[r"\frac{1}{N} \sum_{n} \cos(\theta_n - \theta_0) = \bar{r}"],
        start="1/N sum_n cos(theta_n - theta_0)",
        cases=partial(angles, best=True),
    ),
}
