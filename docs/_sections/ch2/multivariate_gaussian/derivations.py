"""The exercises on the multivariate Gaussian whose derivations a reader can check."""

import math
from fractions import Fraction
from typing import Any

import numpy as np

from bookkit.checker.arithmetic import lift
from bookkit.derivations import Derivation, Draw, Example, Formula, Goal, Name, Words, example

MU, SIGMA, T = r"\boldsymbol{\mu}", r"\boldsymbol{\Sigma}", r"^{\mathsf{T}}"
DEVIATION = rf"\mathbf{{z}} = \mathbf{{x}} - {MU}"
KL = r"\mathrm{KL}(p \| q)"
DIVERGENCE = (
    rf"\frac{{1}}{{2}} \left( \ln \frac{{\det \mathbf{{L}}}}{{\det {SIGMA}}} - D "
    rf"+ \operatorname{{Tr}}(\mathbf{{L}}^{{-1}} {SIGMA}) "
    rf"+ \mathbf{{s}}{T} \mathbf{{L}}^{{-1}} \mathbf{{s}} \right)"
)
DIMENSION = Name("D", "the number of dimensions", "차원의 수")
GAUSSIAN = [
    Name(r"\mathbf{x}, p(\mathbf{x})", "a Gaussian vector, and its density", "벡터와 그 밀도"),
    Name(f"{MU}, {SIGMA}", "its mean and covariance", "그 평균과 공분산"),
    Name(r"\mathbf{z}", "its deviation from the mean", "평균에서의 편차"),
    Name(r"\mathbb{E}[\mathbf{x}]", "an expectation under $p$", "$p$에 대한 기댓값"),
    DIMENSION,
]
EIGENVECTORS = [
    Name(
        f"{SIGMA}, \\mathbf{{I}}", "a symmetric matrix, and the identity", "대칭 행렬과 단위 행렬"
    ),
    Name(
        r"\mathbf{u}_i, \lambda_i",
        "its orthonormal eigenvectors, and their eigenvalues",
        "정규 직교인 고유벡터와 그 고윳값",
    ),
    DIMENSION,
]
POSITIVE = Words(
    "Every covariance matrix is symmetric and positive definite.",
    "공분산 행렬은 모두 대칭이고 양의 정부호이다.",
)


def gaussian(draw: Draw, size: int, definitions: list[str], **symbols: Any) -> Example:
    mean, covariance = draw.numbers(size), draw.covariance(size)
    density = rf"\mathcal{{N}}(\mathbf{{x}} \mid {MU}, {SIGMA})"
    return example(
        Formula(r"p(\mathbf{x})", density, bold_x=draw.space(mean, covariance, order=3)),
        using=[DEVIATION, *definitions],
        D=size,
        bold_mu=mean,
        bold_Sigma=covariance,
        **symbols,
    )


def two_gaussians(draw: Draw) -> Example:
    size = draw.turn(2, 3, 2)
    definitions = [
        rf"\mathbf{{s}} = {MU} - \mathbf{{m}}",
        r"q(\mathbf{x}) = \mathcal{N}(\mathbf{x} \mid \mathbf{m}, \mathbf{L})",
    ]
    m, L, A = draw.numbers(size), draw.covariance(size), draw.matrix(size, size)
    return gaussian(draw, size, definitions, bold_m=m, bold_L=L, bold_A=A)


def one_gaussian(draw: Draw) -> Example:
    distance = rf"\Delta^2 = \mathbf{{z}}{T} {SIGMA}^{{-1}} \mathbf{{z}}"
    return gaussian(draw, draw.turn(2, 3, 2), [distance])


def indices(size: int) -> dict[str, range]:
    return dict.fromkeys("ij", range(1, size + 1))


def form(matrix: str) -> str:
    return rf"\mathbf{{z}}{T} \mathbf{{{matrix}}} \mathbf{{z}}"


def any_matrix(draw: Draw) -> Example:
    size = draw.turn(2, 3)
    parts = [
        rf"\mathbf{{{name}}} = (\mathbf{{A}} {sign} \mathbf{{A}}{T}) / 2"
        for name, sign in {"S": "+", "K": "-"}.items()
    ]
    A, z = draw.matrix(size, size), draw.numbers(size)
    return example(using=parts, unshown=indices(size), D=size, bold_A=A, bold_z=z)


def eigensystem(draw: Draw, *, positive: bool) -> dict[str, Any]:
    """A reflection has orthonormal rows of fractions. Rolling them removes its symmetry."""
    size = draw.turn(2, 3)
    v = lift(draw.numbers(size, positive=True))
    U = np.roll(np.eye(size, dtype=int) - 2 * np.outer(v, v) / Fraction(v @ v), 1, axis=0)
    signs = [1 if positive else draw.pick(1, -1) for _ in v]
    eigenvalues = lift(draw.numbers(size, positive=True)) * signs
    return {
        "unshown": {"bold_u": list(U), **indices(size)},
        "D": size,
        "bold_U": U,
        "lambda_": eigenvalues,
        "bold_Sigma": U.T * eigenvalues @ U,
    }


def quadratic_form(draw: Draw) -> Example:
    symbols = eigensystem(draw, positive=False)
    return example(bold_a=draw.numbers(symbols["D"]), **symbols)


def symmetric_entries(draw: Draw) -> Example:
    size = draw.turn(3, 2, 4, 5, 1, 7)
    return example(D=size, n=int(np.tri(size).sum()))


def ellipsoid(draw: Draw) -> Example:
    symbols, Delta = eigensystem(draw, positive=True), draw.positive()
    ball = {2: math.pi, 3: 4 * math.pi / 3}[symbols["D"]]
    volume = ball * math.prod(Delta * math.sqrt(value) for value in symbols["lambda_"])
    return example(V=volume, V_D=ball, Delta=Delta, **symbols)


DERIVATIONS = {
    "ex-2-13": Derivation(
        symbols=[
            *GAUSSIAN,
            Name(
                r"q(\mathbf{x}), \mathbf{m}, \mathbf{L}",
                "the other Gaussian, with its mean and covariance",
                "다른 가우시안 밀도와 그 평균, 공분산",
            ),
            Name(r"\mathbf{s}", rf"${MU} - \mathbf{{m}}$", rf"평균의 차 ${MU} - \mathbf{{m}}$"),
            Name(r"\mathbf{A}", "any square matrix", "임의의 정사각 행렬"),
            Name(KL, "the divergence", "쿨백-라이블러 발산"),
        ],
        assumptions=POSITIVE,
        goals=[Goal(f"{KL} = {DIVERGENCE}", shown=rf"{KL} = \;?")],
        start="KL(p||q) = E[ln p(x) - ln q(x)]",
        cases=two_gaussians,
        count=4,
    ),
    "ex-2-15": Derivation(
        symbols=[
            *GAUSSIAN,
            Name(r"\Delta^2", "the squared distance (2.44)", "식 (2.44)의 거리의 제곱"),
            Name(r"\mathrm{H}[\mathbf{x}]", "the entropy, in nats", "엔트로피(단위는 내트)"),
        ],
        assumptions=POSITIVE,
        goals=[
            rf"\mathrm{{H}}[\mathbf{{x}}] = \frac{{1}}{{2}} \ln \det {SIGMA} "
            r"+ \frac{D}{2} (1 + \ln 2\pi)"
        ],
        start="H[x] = -E[ln p(x)]",
        cases=one_gaussian,
        count=4,
    ),
    "ex-2-17": Derivation(
        symbols=[
            Name(r"\mathbf{A}, \mathbf{z}", "a matrix and a vector", "행렬과 벡터"),
            Name(
                r"\mathbf{S}, \mathbf{K}",
                "the symmetric and antisymmetric parts of the matrix",
                "행렬의 대칭 부분과 반대칭 부분",
            ),
            DIMENSION,
        ],
        assumptions=Words("The matrix is any square one.", "행렬은 임의의 정사각 행렬이다."),
        goals=[Goal(f"{form('A')} = {form('S')}", others=[f"{form('K')} = 0"])],
        start="z^T A z = z^T (S + K) z",
        cases=any_matrix,
        count=6,
    ),
    "ex-2-19": Derivation(
        symbols=EIGENVECTORS,
        assumptions=Words("No eigenvalue is zero.", "0인 고윳값은 없다."),
        goals=[
            rf"{SIGMA} = \sum_{{i=1}}^{{D}} \lambda_i \mathbf{{u}}_i \mathbf{{u}}_i{T}",
            rf"{SIGMA}^{{-1}} = \sum_{{i=1}}^{{D}} \frac{{1}}{{\lambda_i}} "
            rf"\mathbf{{u}}_i \mathbf{{u}}_i{T}",
        ],
        start="Sigma u_i = lambda_i u_i",
        cases=lambda draw: example(**eigensystem(draw, positive=False)),
        count=6,
    ),
    "ex-2-20": Derivation(
        symbols=[*EIGENVECTORS, Name(r"\mathbf{a}", "any vector", "임의의 벡터")],
        assumptions=Words(
            "The eigenvalues may have either sign. Derive the two equations from which the "
            "result follows.",
            "고윳값은 양수일 수도 음수일 수도 있다. 결론의 근거가 되는 두 등식을 유도한다.",
        ),
        goals=[
            rf"\mathbf{{a}}{T} {SIGMA} \mathbf{{a}} = "
            rf"\sum_{{i=1}}^{{D}} \lambda_i (\mathbf{{u}}_i{T} \mathbf{{a}})^2",
            rf"\mathbf{{u}}_j{T} {SIGMA} \mathbf{{u}}_j = \lambda_j",
        ],
        start="Sigma = sum_i lambda_i u_i u_i^T",
        cases=quadratic_form,
        count=6,
    ),
    "ex-2-21": Derivation(
        symbols=[DIMENSION, Name("n", "the number of free entries", "자유로운 성분의 개수")],
        assumptions=Words("The matrix is symmetric.", "행렬은 대칭이다."),
        goals=[r"n = \frac{D(D + 1)}{2}"],
        start="n = sum_{i=1}^D i",
        cases=symmetric_entries,
        count=6,
    ),
    "ex-2-22": Derivation(
        symbols=[Name(r"\mathbf{A}, \mathbf{I}", "a matrix, and the identity", "행렬과 단위 행렬")],
        assumptions=Words("The matrix is symmetric and invertible.", "행렬은 대칭이고 가역이다."),
        goals=[rf"(\mathbf{{A}}^{{-1}}){T} = \mathbf{{A}}^{{-1}}"],
        start="A A^-1 = I",
        cases=lambda draw: example(bold_A=eigensystem(draw, positive=False)["bold_Sigma"]),
        count=6,
    ),
    "ex-2-23": Derivation(
        symbols=[
            *EIGENVECTORS,
            Name(r"\Delta", "the Mahalanobis distance", "마할라노비스 거리"),
            Name("V, V_D", "the volumes of the region and the unit ball", "영역과 단위 공의 부피"),
        ],
        assumptions=POSITIVE,
        goals=[rf"V = V_D (\det {SIGMA})^{{1/2}} \Delta^D"],
        start="det Sigma = prod_j lambda_j",
        cases=ellipsoid,
        count=6,
    ),
}
