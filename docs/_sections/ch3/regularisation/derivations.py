"""The exercises on regularisation whose derivations a reader can check."""

import math
from fractions import Fraction
from itertools import product

from bookkit.checker import Joint, from_zero
from bookkit.checker.arithmetic import lift, power
from bookkit.derivations import Derivation, Draw, Example, Goal, Name, Words, example

NOISE_DEFINITIONS = [
    r"y(\mathbf{x}, \mathbf{w}) = w_0 + \sum_{i=1}^{D} w_i x_i",
    r"r_n = y(\mathbf{x}_n, \mathbf{w}) - t_n",
    r"E_D(\mathbf{w}) = \frac{1}{2} \sum_{n=1}^{N} (y(\mathbf{x}_n, \mathbf{w}) - t_n)^2",
    r"s_n = \sum_{i=1}^{D} w_i \epsilon_{ni}",
    r"F = \frac{1}{2} \sum_{n=1}^{N} (r_n + s_n)^2",
]
LIMIT_DEFINITIONS = [
    r"E_D(\mathbf{w}) = \frac{1}{2} \lVert \mathbf{t} - \boldsymbol{\Phi} \mathbf{w} \rVert^2",
    r"R(\mathbf{w}) = \sum_{j=0}^{M-1} \lvert w_j \rvert^q",
    r"\widetilde{E}(\mathbf{w}) = E_D(\mathbf{w}) + \frac{\lambda}{2} R(\mathbf{w})",
    r"L(\mathbf{w}) = E_D(\mathbf{w}) + \frac{\lambda}{2} (R(\mathbf{w}) - \eta)",
]


def noisy_inputs(draw: Draw) -> Example:
    N, D = draw.turn((2, 2), (3, 1), (1, 3))
    sigma = draw.factor()
    odds = {-sigma / 2: 4, 2 * sigma: 1}  # skewed, so that no square is its own mean
    outcomes = product(odds, repeat=D)
    noise = Joint("bold_epsilon", {each: math.prod(odds[e] for e in each) for each in outcomes})
    return example(
        noise.sample("bold_epsilon", N),
        using=NOISE_DEFINITIONS,
        unshown={"n": range(1, N + 1), **dict.fromkeys("ij", range(1, D + 1))},
        N=N,
        D=D,
        sigma=sigma,
        bold_x=draw.matrix(N, D),
        bold_t=draw.data(N),
        bold_w=from_zero(draw.numbers(D + 1)),
    )


def within_limit(draw: Draw) -> Example:
    """Choose the minimum first, and then targets at which the slopes cancel."""
    M, q = draw.turn((2, 2), (3, 1), (2, 1), (2, 3))
    Phi, best, penalty = lift(draw.invertible(M)), draw.numbers(M), draw.factor()
    rates = [penalty * q * abs(w) ** q / (2 * w) if w else 0 for w in best]
    share = draw.turn(Fraction(1, 2), Fraction(-2, 3), 1, extremes=[1])
    other = best if draw.extreme == "tied" else [share * w for w in best[::-1]]
    return example(
        using=LIMIT_DEFINITIONS,
        unshown={"j": range(M)},
        M=M,
        q=q,
        lambda_=penalty,
        eta=sum(abs(w) ** q for w in best),
        bold_Phi=Phi,
        bold_t=Phi @ lift(best) + power(Phi.T, -1) @ lift(rates),
        bold_w=from_zero(other),
        bold_w_star=from_zero(best),
    )


DERIVATIONS = {
    "ex-3-4": Derivation(
        symbols=[
            Name("N, D", "the numbers of points and of components", "점의 개수와 성분의 개수"),
            Name("w_i, t_n", "the weights and the targets", "가중치와 타깃"),
            Name(r"\epsilon_{ni}, \sigma^2", "the noise and its variance", "노이즈와 그 분산"),
            Name(
                "r_n", "prediction minus target, without noise", "노이즈 없는 예측에서 타깃을 뺀 값"
            ),
            Name(r"E_D(\mathbf{w})", "the error (3.106)", "식 (3.106)의 오차"),
            Name("s_n", "what the noise adds to a prediction", "노이즈가 예측에 더하는 값"),
            Name(
                r"F, \mathbb{E}[F]", "the noisy error and its mean", "노이즈가 있는 오차와 그 평균"
            ),
        ],
        assumptions=Words(
            "The noise values are independent, with mean zero. Only their means and variances "
            "may be used.",
            "노이즈는 서로 독립이고 평균이 0이다. 노이즈의 평균과 분산만 쓸 수 있다.",
        ),
        goals=[
            Goal(
                r"\mathbb{E}[F] = \frac{1}{2} \sum_{n=1}^{N} r_n^2 "
                r"+ \frac{N \sigma^2}{2} \sum_{i=1}^{D} w_i^2",
                shown=r"\mathbb{E}[F] = \frac{1}{2} \sum_{n=1}^{N} r_n^2 + \;?",
                others=[
                    r"\mathbb{E}[F] = E_D(\mathbf{w}) + \frac{N \sigma^2}{2} \sum_{i=1}^{D} w_i^2"
                ],
            )
        ],
        start="E[F] = 1/2 sum_n E[(r_n + s_n)^2]",
        cases=noisy_inputs,
        count=6,
    ),
    "ex-3-5": Derivation(
        symbols=[
            Name(r"\mathbf{w}^{\star}", "the minimum of (3.29)", "식 (3.29)의 최소점"),
            Name(r"\mathbf{w}", "any weights within the limit", "상한을 지키는 임의의 가중치"),
            Name(r"\lambda, \eta", "the coefficient and the limit", "정칙화 계수와 상한"),
            Name(r"E_D(\mathbf{w})", "the data error", "데이터 오차"),
            Name(r"R(\mathbf{w})", "the sum in (3.30)", "식 (3.30)의 합"),
            Name(r"\widetilde{E}(\mathbf{w})", "the total (3.29)", "식 (3.29)의 전체 오차"),
            Name(r"L(\mathbf{w})", "the Lagrangian", "라그랑주 함수"),
        ],
        assumptions=Words(
            r"The multiplier is $\lambda/2$, and the limit is $\eta = R(\mathbf{w}^{\star})$.",
            r"승수는 $\lambda/2$이고 상한은 $\eta = R(\mathbf{w}^{\star})$이다.",
        ),
        goals=[r"E_D(\mathbf{w}^{\star}) \le E_D(\mathbf{w})"],
        start="L(w) = E_D(w) + lambda/2 (R(w) - eta)",
        cases=within_limit,
        count=8,
    ),
}
