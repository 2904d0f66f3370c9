"""The exercises on Bayesian inference for the Gaussian whose derivations a reader can check."""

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
    Points,
    Words,
    example,
)
from bookkit.derivations.common import STATIONARY, either_name

AVERAGE = r"\mu_{\mathrm{ML}} = \frac{1}{N} \sum_{n=1}^{N} x_n"
PRECISION = r"\frac{1}{\sigma_N^2} = \frac{1}{\sigma_0^2} + \frac{N}{\sigma^2}"
MEAN = r"\mu_N = \frac{\sigma^2 \mu_0 + N \sigma_0^2 \mu_{\mathrm{ML}}}{N \sigma_0^2 + \sigma^2}"
VECTOR_PRECISION = (
    r"\boldsymbol{\Sigma}_N^{-1} = \boldsymbol{\Sigma}_0^{-1} + N \boldsymbol{\Sigma}^{-1}"
)
VECTOR_MEAN = (
    r"\boldsymbol{\mu}_N = \boldsymbol{\Sigma}_N (\boldsymbol{\Sigma}_0^{-1} \boldsymbol{\mu}_0"
    r" + N \boldsymbol{\Sigma}^{-1} \boldsymbol{\mu}_{\mathrm{ML}})"
)
GAMMA = r"\operatorname{Gam}(\lambda \mid a, b)"
DATA = [
    Name("x_n, N", "the readings, for $n$ from 1 to $N$", "관측값. $n$은 1부터 $N$까지이다"),
    Name(r"\mu_{\mathrm{ML}}", "their average", "관측값의 평균"),
]
KNOWN_NOISE = [
    *DATA,
    Name(r"\mu, \sigma^2", "the unknown mean, and the noise variance", "미지의 평균과 노이즈 분산"),
    Name(r"\mu_0, \sigma_0^2", "the prior mean and variance", "사전 평균과 사전 분산"),
    Name(r"\mu_N, \sigma_N^2", "the posterior mean and variance", "사후 평균과 사후 분산"),
]
VECTORS = [
    Name(r"\mathbf{x}_n, N", *DATA[0][1:]),
    Name(r"\boldsymbol{\mu}", "the mean of the Gaussian", "가우시안의 평균"),
]
GAMMA_NAMES = [
    Name(r"\lambda, a, b", "the variable, the shape and the rate", "변수, 형상과 비율 매개변수"),
    Name(rf"{GAMMA}, p(\lambda)", "the density (2.146)", "식 (2.146)의 밀도"),
]
POSITIVE = Words(r"$\lambda$, $a$ and $b$ are positive.", r"$\lambda$, $a$, $b$는 양수이다.")


def known_noise(draw: Draw) -> Example:
    N, noise, prior = draw.turn(3, 2, 4, 5), draw.factor(), draw.deviation()
    x, (mu, mu_0) = draw.data(N), draw.numbers(2)
    after = {}
    for name, seen in [("N", x), ("N_minus_1", x[:-1])]:
        variance = 1 / (1 / Fraction(prior) + len(seen) / noise)
        after[f"sigma_{name}_sq"] = variance
        after[f"mu_{name}"] = variance * (mu_0 / prior + sum(seen) / noise)
    return example(
        using=[
            AVERAGE,
            r"Q = \frac{(\mu - \mu_0)^2}{\sigma_0^2}"
            r" + \sum_{n=1}^{N} \frac{(x_n - \mu)^2}{\sigma^2}",
        ],
        unshown={"n": range(1, N + 1), **after},
        varying="mu",
        N=N,
        bold_x=x,
        mu=mu,
        mu_0=mu_0,
        sigma_sq=noise,
        sigma_0_sq=prior,
    )


def mean_vector(draw: Draw) -> Example:
    N, D = draw.turn(3, 2, 4), draw.turn(2, 2, 3, 2)
    return example(
        using=[
            r"\boldsymbol{\mu}_{\mathrm{ML}} = \frac{1}{N} \sum_{n=1}^{N} \mathbf{x}_n",
            VECTOR_PRECISION,
            VECTOR_MEAN,
        ],
        unshown={"n": range(1, N + 1)},
        varying="bold_mu",
        N=N,
        bold_x=draw.matrix(N, D),
        bold_mu=draw.numbers(D),
        bold_mu_0=draw.numbers(D),
        bold_Sigma=draw.covariance(D),
        bold_Sigma_0=draw.covariance(D),
    )


def gamma(draw: Draw, *, least_shape: int = 1, at_mode: bool = False) -> Example:
    a, b = draw.turn(3, 2, Fraction(5, 2), 5, 4), draw.turn(2, 3, Fraction(3, 2), Fraction(2, 3))
    a, b = least_shape + draw.scaled(a - least_shape), b * draw.scale()
    points = [(a - 1) / Fraction(b)] if at_mode else [Fraction(1, 2), 3]
    model = Formula(r"p(\lambda)", GAMMA, lambda_=Points(points, low=0, high=math.inf))
    return example(model, varying="lambda", a=a, b=b)


def both_unknown(draw: Draw) -> Example:
    N = draw.turn(3, 2, 4, 5)
    mu, mu_0 = draw.numbers(2)
    return example(
        using=[
            AVERAGE,
            r"Q = \beta (\mu - \mu_0)^2 + \sum_{n=1}^{N} (x_n - \mu)^2",
            r"\mu_N = \frac{\beta \mu_0 + N \mu_{\mathrm{ML}}}{\beta + N}",
        ],
        unshown={"n": range(1, N + 1)},
        varying="mu",
        N=N,
        bold_x=draw.data(N),
        mu=mu,
        mu_0=mu_0,
        beta=draw.positive(),
        a=draw.positive(),
        b=draw.positive(),
        lambda_=draw.scaled(draw.turn(Fraction(1, 2), Fraction(1, 3), Fraction(3, 4))),
    )


def precision_matrix(draw: Draw) -> Example:
    N, D = draw.turn(3, 2, 4), draw.turn(2, 2, 3, 2)
    error = r"(\mathbf{x}_n - \boldsymbol{\mu})"
    return example(
        using=[rf"\mathbf{{S}} = \sum_{{n=1}}^{{N}} {error} {error}^{{\mathsf{{T}}}}"],
        unshown={"n": range(1, N + 1)},
        N=N,
        bold_x=draw.matrix(N, D),
        bold_mu=draw.numbers(D),
        bold_Lambda=draw.covariance(D),
        bold_W=draw.covariance(D),
        D=D,
        nu=D + draw.turn(1, 3, 2),
    )


DERIVATIONS = {
    "ex-2-38": Derivation(
        symbols=[*KNOWN_NOISE, Name("Q", "the exponent times $-2$", "지수에 $-2$를 곱한 것")],
        assumptions=Words(
            "The variances are positive. Keep the terms without the unknown mean, or name them.",
            "분산은 양수이다. 미지의 평균이 없는 항도 생략하지 말고 적거나 이름을 붙인다.",
        ),
        goals=[MEAN, PRECISION],
        start="Q = (mu - mu_0)^2/sigma_0^2 + sum_n (x_n - mu)^2/sigma^2",
        cases=known_noise,
        count=7,
    ),
    "ex-2-39": Derivation(
        symbols=[
            *KNOWN_NOISE,
            Name(
                r"\mu_{N-1}, \sigma_{N-1}^2",
                "the same before the last reading",
                "마지막 관측값을 보기 전의 사후 평균과 사후 분산",
            ),
        ],
        assumptions=Words("The variances are positive.", "분산은 양수이다."),
        goals=[
            Goal(
                r"\frac{1}{\sigma_N^2} = \frac{1}{\sigma_{N-1}^2} + \frac{1}{\sigma^2}",
                shown=r"\frac{1}{\sigma_N^2} = \;?",
            ),
            Goal(
                r"\frac{\mu_N}{\sigma_N^2} = \frac{\mu_{N-1}}{\sigma_{N-1}^2}"
                r" + \frac{x_N}{\sigma^2}",
                shown=r"\frac{\mu_N}{\sigma_N^2} = \;?",
            ),
        ],
        start="1/sigma_N^2 = 1/sigma_0^2 + N/sigma^2",
        cases=known_noise,
        count=7,
    ),
    "ex-2-40": Derivation(
        symbols=[
            *VECTORS,
            Name(r"\boldsymbol{\mu}_{\mathrm{ML}}", "the average reading", "관측값의 평균"),
            Name(r"\boldsymbol{\Sigma}", "the known covariance", "알고 있는 공분산"),
            Name(r"\boldsymbol{\mu}_0, \boldsymbol{\Sigma}_0", "the prior's", "사전 평균과 공분산"),
            Name(
                r"\boldsymbol{\mu}_N, \boldsymbol{\Sigma}_N",
                "the posterior's",
                "사후 평균과 공분산",
            ),
        ],
        assumptions=Words(
            "The covariances are symmetric and positive definite.",
            "공분산 행렬은 대칭이고 양의 정부호이다.",
        ),
        goals=[
            Goal(VECTOR_PRECISION, shown=r"\boldsymbol{\Sigma}_N^{-1} = \;?"),
            Goal(VECTOR_MEAN, shown=r"\boldsymbol{\mu}_N = \;?"),
        ],
        start="sum_n x_n = N mu_ML",
        cases=mean_vector,
        count=6,
    ),
    "ex-2-41": Derivation(
        symbols=GAMMA_NAMES,
        assumptions=POSITIVE,
        goals=[
            either_name(
                rf"\int_0^{{\infty}} {GAMMA} \,\mathrm{{d}}\lambda = 1", GAMMA, r"p(\lambda)"
            )
        ],
        start="Gamma(a) = int_0^inf u^(a-1) e^(-u) du",
        cases=partial(gamma, least_shape=0),
        count=6,
    ),
    "ex-2-42": Derivation(
        symbols=[
            *GAMMA_NAMES,
            Name(
                r"\mathbb{E}[\lambda], \operatorname{var}[\lambda]",
                "mean and variance",
                "평균과 분산",
            ),
        ],
        assumptions=Words(
            "$a > 1$ and $b > 0$. For the mode, set a derivative to zero.",
            "$a > 1$이고 $b > 0$이다. 최빈값은 도함수를 0으로 놓아 구한다.",
        ),
        goals=[
            r"\mathbb{E}[\lambda] = \frac{a}{b}",
            r"\operatorname{var}[\lambda] = \frac{a}{b^2}",
            Goal(r"\lambda = \frac{a - 1}{b}", shown=r"\lambda = \;?"),
        ],
        start="E[lambda] = int_0^inf lambda Gam(lambda|a, b) dlambda",
        cases=gamma,
        count=6,
        conditions=[Condition(STATIONARY, lambda draw: gamma(draw, at_mode=True))],
    ),
    "ex-2-44": Derivation(
        symbols=[
            *DATA,
            Name(r"\mu, \mu_N", "the unknown, and its posterior mean", "미지수와 그 사후 평균"),
            Name(r"\mu_0, \beta", "parameters of the prior", "사전 분포의 매개변수"),
            Name(
                rf"\lambda, a, b, {GAMMA}",
                "the precision, and the shape, rate and density of its prior",
                "정밀도와 그 사전 분포의 형상 매개변수, 비율 매개변수, 밀도",
            ),
            Name("Q", "the sum of the squares in the exponent", "지수에 있는 제곱항의 합"),
        ],
        assumptions=Words(
            r"$\beta > 0$. The goal is the completed square, which gives the parameters.",
            r"$\beta > 0$이다. 목표는 완전제곱식이며, 매개변수는 그 식에서 읽는다.",
        ),
        goals=[
            Goal(
                r"Q = (\beta + N) (\mu - \mu_N)^2 + \sum_{n=1}^{N} (x_n - \mu_{\mathrm{ML}})^2"
                r" + \frac{\beta N (\mu_{\mathrm{ML}} - \mu_0)^2}{\beta + N}",
            )
        ],
        start="Q = beta (mu - mu_0)^2 + sum_n (x_n - mu)^2",
        cases=both_unknown,
        count=7,
    ),
    "ex-2-45": Derivation(
        symbols=[
            *VECTORS,
            Name(r"\boldsymbol{\Lambda}", "the precision matrix", "정밀도 행렬"),
            Name(r"\mathbf{W}", "the prior's scale matrix", "사전 분포의 척도 행렬"),
            Name(r"\nu, D", "the degrees of freedom and the dimension", "자유도와 차원"),
            Name(
                r"\mathcal{W}(\boldsymbol{\Lambda} \mid \mathbf{W}, \nu)",
                "the density (2.155)",
                "식 (2.155)의 밀도",
            ),
            Name(r"\mathbf{S}", "the sum of the errors' outer products", "오차의 외적의 합"),
        ],
        assumptions=Words(
            "The goal is to write the posterior's exponent as one trace.",
            "목표는 사후 분포의 지수를 대각합 하나로 쓰는 것이다.",
        ),
        goals=[
            r"\operatorname{Tr}(\mathbf{W}^{-1} \boldsymbol{\Lambda}) + \sum_{n=1}^{N}"
            r" (\mathbf{x}_n - \boldsymbol{\mu})^{\mathsf{T}} \boldsymbol{\Lambda}"
            r" (\mathbf{x}_n - \boldsymbol{\mu})"
            r" = \operatorname{Tr}((\mathbf{W}^{-1} + \mathbf{S}) \boldsymbol{\Lambda})"
        ],
        start="S = sum_n (x_n - mu)(x_n - mu)^T",
        cases=precision_matrix,
        count=6,
    ),
}
