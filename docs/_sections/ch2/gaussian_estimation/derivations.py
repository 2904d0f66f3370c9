"""The exercises on estimating a Gaussian whose derivations a reader can check."""

import numpy as np

from bookkit.checker import Joint
from bookkit.checker.arithmetic import lift
from bookkit.checker.nodes import Value
from bookkit.derivations import Derivation, Draw, Example, Goal, Name, Words, example

MU, SIGMA, T = r"\boldsymbol{\mu}", r"\boldsymbol{\Sigma}", r"^{\mathsf{T}}"
ML, INVERSE = r"_{\mathrm{ML}}", SIGMA + "^{-1}"
SUM = r"\frac{1}{N} \sum_{n=1}^{N}"
COUNT = Name("N", "the number of points", "점의 개수")


def spread(points: Value, centre: Value) -> Value:
    return (points - centre).T @ (points - centre) / len(points)


def log_likelihood(draw: Draw) -> Example:
    D = draw.turn(2, 3, 2)
    L = (
        rf"L = -\frac{{N}}{{2}} \left( D \ln 2\pi + \ln \det {SIGMA} "
        rf"+ \operatorname{{Tr}}({INVERSE} \mathbf{{C}}) \right)"
    )
    return example(
        using=[L],
        N=draw.turn(5, 4, 7),
        D=D,
        bold_Sigma=draw.covariance(D),
        bold_C=draw.covariance(D),
        bold_H=draw.matrix(D, D),
    )


def data_sets(draw: Draw) -> Example:
    N, count = draw.turn((2, 3), (3, 2))  # only three outcomes give an invertible covariance
    points = lift([[0, 0], *draw.invertible(2)][:count]) + lift(draw.numbers(2))
    weights = lift(draw.weights(count))
    mean = weights @ points
    p = Joint("bold_x", dict(zip(map(tuple, points), weights, strict=True)))
    deviation = rf"(\mathbf{{x}}_n - {MU}{ML})"
    return example(
        p.sample("bold_x", N),
        using=[
            rf"{MU}{ML} = {SUM} \mathbf{{x}}_n",
            rf"{SIGMA}{ML} = {SUM} {deviation} {deviation}{T}",
            rf"\mathbf{{z}}_n = \mathbf{{x}}_n - {MU}",
        ],
        unshown=dict.fromkeys("nm", range(1, N + 1)),
        N=N,
        bold_mu=mean,
        bold_Sigma=(points - mean).T * weights @ (points - mean),
    )


def variances(draw: Draw) -> Example:
    N, mu = draw.turn(3, 4, 5), draw.real()
    x = lift(draw.numbers(N))
    return example(
        using=[r"g = \frac{\partial}{\partial v} \ln \mathcal{N}(x_N \mid \mu, v)"],
        unshown={"n": range(1, N + 1)},
        N=N,
        mu=mu,
        x=list(x),
        v=spread(x[:-1], mu),
        w=spread(x, mu),
    )


def covariances(draw: Draw) -> Example:
    N, mu = draw.turn(4, 5, 3), lift(draw.numbers(2))
    X = mu + lift([*draw.invertible(2), *draw.matrix(N - 2, 2)])
    old, Sigma, z = X[:-1], spread(X[:-1], mu), X[-1] - mu
    old_mean = np.sum(old, axis=0) / (N - 1)
    slope = rf"\frac{{1}}{{2}} {INVERSE} (\mathbf{{z}} \mathbf{{z}}{T} - {SIGMA}) {INVERSE}"
    return example(
        using=[rf"\mathbf{{G}} = {slope}"],
        N=N,
        bold_Sigma=Sigma,
        bold_W=spread(X, mu),
        bold_z=z,
        bold_S=spread(old, old_mean),
        bold_V=spread(X, np.sum(X, axis=0) / N),
        bold_r=X[-1] - old_mean,
    )


GRADIENT = rf"\frac{{\partial L}}{{\partial {SIGMA}}}"
DERIVATIONS = {
    "ex-2-34": Derivation(
        symbols=[
            Name("L", "the log likelihood", "로그 가능도"),
            Name(SIGMA, "the covariance of the model", "모델의 공분산"),
            Name(r"\mathbf{C}", "the spread about the model's mean", "모델의 평균에서 잰 퍼짐"),
            Name(r"\mathbf{H}", "any square matrix", "임의의 정사각 행렬"),
            Name("N, D", "the numbers of points and of dimensions", "점의 개수와 차원의 수"),
        ],
        assumptions=Words(
            "Find the derivative at a symmetric, positive definite covariance.",
            "공분산이 대칭이고 양의 정부호인 곳에서 도함수를 구한다.",
        ),
        goals=[
            Goal(
                rf"{GRADIENT} = \frac{{N}}{{2}} {INVERSE} (\mathbf{{C}} - {SIGMA}) {INVERSE}",
                shown=rf"{GRADIENT} = \;?",
            )
        ],
        start="L = -N/2 (D ln(2 pi) + ln det(Sigma) + Tr(Sigma^-1 C))",
        cases=log_likelihood,
        count=4,
    ),
    "ex-2-35": Derivation(
        symbols=[
            Name(r"\mathbf{x}_n, \mathbf{x}_m", "two of the points", "데이터의 두 점"),
            Name(f"{MU}, {SIGMA}", "their true mean and covariance", "참 평균과 참 공분산"),
            Name(r"\mathbf{z}_n", "a deviation from the true mean", "참 평균에서 잰 편차"),
            Name(f"{MU}{ML}, {SIGMA}{ML}", "the two estimates", "두 추정값"),
            Name(
                r"\mathbb{E}[\mathbf{x}_n]", "an average over data sets", "데이터 집합에 대한 평균"
            ),
            COUNT,
        ],
        assumptions=Words(
            "The points are independent draws from one distribution.",
            "점들은 하나의 분포에서 독립적으로 뽑는다.",
        ),
        goals=[rf"\mathbb{{E}}[{SIGMA}{ML}] = \frac{{N - 1}}{{N}} {SIGMA}"],
        start="E[x_n] = mu",
        cases=data_sets,
        count=4,
    ),
    "ex-2-36": Derivation(
        symbols=[
            Name(r"x_n, \mu", "a reading, and the known mean", "측정값과 알려진 평균"),
            Name("v, w", "the old and the new estimate", "이전 추정값과 새 추정값"),
            Name("g", "the slope of the newest log density at $v$", "$v$에서 로그 밀도의 도함수"),
            COUNT,
        ],
        assumptions=Words(
            "The old estimate is positive. Write the new one with the last reading, then with $g$.",
            "이전 추정값은 양수이다. 새 추정값을 마지막 측정값으로 나타낸 뒤 $g$로도 나타낸다.",
        ),
        goals=[
            Goal(r"w = v + \frac{1}{N} ((x_N - \mu)^2 - v)", shown=r"w = v + \dots"),
            Goal(r"w = v + \frac{2 v^2}{N} g", shown=r"w = v + (\dots) \, g"),
        ],
        start="w = 1/N sum_{n=1}^N (x_n - mu)^2",
        cases=variances,
        count=6,
    ),
    "ex-2-37": Derivation(
        symbols=[
            Name(
                rf"{SIGMA}, \mathbf{{W}}",
                "the old and the new estimate, with a known mean",
                "평균을 알 때의 이전 추정값과 새 추정값",
            ),
            Name(
                r"\mathbf{S}, \mathbf{V}",
                "the same, with an estimated mean",
                "평균도 추정할 때의 이전 추정값과 새 추정값",
            ),
            Name(
                r"\mathbf{z}, \mathbf{r}",
                "the new point minus the known mean, and minus the old estimated mean",
                "새 점에서 알려진 평균을 뺀 것과 이전 표본 평균을 뺀 것",
            ),
            Name(r"\mathbf{G}", "the derivative of the newest log density", "로그 밀도의 도함수"),
            COUNT,
        ],
        assumptions=Words(
            rf"${SIGMA}$ has an inverse. Write $\mathbf{{W}}$ as a step that uses $\mathbf{{G}}$.",
            rf"${SIGMA}$의 역행렬이 있다. $\mathbf{{W}}$는 $\mathbf{{G}}$를 써서 나타낸다.",
        ),
        goals=[
            Goal(
                rf"\mathbf{{W}} = {SIGMA} + \frac{{2}}{{N}} {SIGMA} \mathbf{{G}} {SIGMA}",
                shown=r"\mathbf{W} = \;?",
            ),
            Goal(
                r"\mathbf{V} = \frac{N - 1}{N} "
                rf"(\mathbf{{S}} + \frac{{1}}{{N}} \mathbf{{r}} \mathbf{{r}}{T})",
                shown=r"\mathbf{V} = \;?",
            ),
        ],
        start="N W = (N - 1) Sigma + z z^T",
        cases=covariances,
        count=6,
    ),
}
