"""The exercises on mixtures whose derivations a reader can check."""

import math
from fractions import Fraction
from functools import partial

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
from bookkit.derivations.common import MOMENTS

MIXTURE = r"\sum_{j=1}^{K} \pi_j \mathcal{N}(x \mid \mu_j, \sigma_j^2)"
MEAN = r"\sum_{k} \pi_k \mu_k"


def any_mixture(draw: Draw) -> Example:
    K = draw.turn(2, 3)
    return example(
        Formula("p(x)", MIXTURE, x=draw.line(scale=2)),
        K=K,
        bold_pi=draw.weights(K),
        bold_mu=draw.random.sample([-2, -1, 1, 2, 3], K),
        bold_sigma=draw.random.sample([1, Fraction(3, 2), 2], K),
        unshown=dict.fromkeys("kl", range(1, K + 1)),
    )


def equal_variances(draw: Draw, *, tied: bool = False) -> Example:
    first, second = (rf"\pi_{k} \mathcal{{N}}(x \mid \mu_{k}, \sigma^2)" for k in (1, 2))
    (pi_1, pi_2), (mu_1, mu_2, x) = draw.weights(2), draw.numbers(3)
    sigma = draw.scaled(draw.turn(2, 3, Fraction(3, 2)))
    if tied:
        x = (mu_1 + mu_2) / 2 + sigma**2 / (mu_2 - mu_1) * math.log(pi_1 / pi_2)
    return example(
        using=[
            f"p(x) = {first} + {second}",
            rf"\gamma_1(x) = \frac{{{first}}}{{p(x)}}",
            rf"\gamma_2(x) = \frac{{{second}}}{{p(x)}}",
        ],
        pi_1=pi_1,
        pi_2=pi_2,
        mu_1=mu_1,
        mu_2=mu_2,
        sigma=sigma,
        x=x,
    )


DERIVATIONS = {
    "ex-2-x1": Derivation(
        symbols=[
            Name("x, p(x)", "the variable and its mixture density", "변수와 그 혼합 밀도"),
            Name(r"\pi_k, K", "the weights, and their number", "가중치와 그 개수"),
            Name(r"\mu_k, \sigma_k^2", "a component's mean and variance", "성분의 평균과 분산"),
            Name(r"\mathcal{N}(x \mid \mu_k, \sigma_k^2)", "its density", "성분의 밀도"),
            *MOMENTS,
        ],
        assumptions=Words(
            "The weights are positive and sum to 1.", "가중치는 양수이고 합이 1이다."
        ),
        goals=[
            Goal(rf"\mathbb{{E}}[x] = {MEAN}", shown=r"\mathbb{E}[x] = \; ?"),
            Goal(
                r"\operatorname{var}[x] = \sum_{k} \pi_k (\sigma_k^2 + \mu_k^2)"
                rf" - \left( {MEAN} \right)^2",
                shown=r"\operatorname{var}[x] = \; ?",
                others=[
                    r"\operatorname{var}[x] = \sum_{k} \pi_k \sigma_k^2"
                    r" + \sum_{k} \pi_k (\mu_k - \mathbb{E}[x])^2"
                ],
            ),
        ],
        start="E[x] = int x p(x) dx",
        cases=any_mixture,
        count=6,
    ),
    "ex-2-x2": Derivation(
        symbols=[
            Name("x, p(x)", "a point and the mixture density there", "점과 그 점의 혼합 밀도"),
            Name(r"\pi_1, \pi_2", "the weights", "가중치"),
            Name(r"\mu_1, \mu_2, \sigma^2", "the means and the variance", "두 평균과 분산"),
            Name(r"\mathcal{N}(x \mid \mu_1, \sigma^2)", "a Gaussian density", "가우시안 밀도"),
            Name(r"\gamma_1(x), \gamma_2(x)", "the responsibilities", "책임값"),
        ],
        assumptions=Words(
            "The weights are positive and sum to 1. Both components have the same variance.",
            "가중치는 양수이고 합이 1이다. 두 성분의 분산은 같다.",
        ),
        goals=[
            Goal(
                r"\ln \frac{\gamma_1(x)}{\gamma_2(x)} = \ln \frac{\pi_1}{\pi_2}"
                r" + \frac{\mu_1 - \mu_2}{\sigma^2} \left( x - \frac{\mu_1 + \mu_2}{2} \right)",
                shown=r"\ln \frac{\gamma_1(x)}{\gamma_2(x)} = \; ?",
            )
        ],
        start="gamma_1(x) = pi_1 N(x|mu_1, sigma^2) / p(x)",
        cases=equal_variances,
        conditions=[
            Condition(
                Words("the responsibilities are equal", "두 책임값이 같을"),
                partial(equal_variances, tied=True),
                stated=True,
            )
        ],
    ),
}
