"""The exercises on multiple outputs whose derivations a reader can check."""

import math
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from bookkit.checker.arithmetic import determinant, lift, power
from bookkit.derivations import Condition, Derivation, Draw, Example, Goal, Name, Words, example
from bookkit.derivations.common import STATIONARY

PHI, TRANSPOSE = r"\boldsymbol{\Phi}", r"^{\mathsf{T}}"
GRAM = f"{PHI}{TRANSPOSE} {PHI}"
PROJECTED = r"\sum_{n=1}^{N} \boldsymbol{\phi}_n \mathbf{t}_n^{\mathsf{T}}"
W_ML, SIGMA_ML = r"\mathbf{W}_{\mathrm{ML}}", r"\boldsymbol{\Sigma}_{\mathrm{ML}}"
DEFINITIONS = [
    r"\mathbf{r}_n = \mathbf{t}_n - \mathbf{W}^{\mathsf{T}} \boldsymbol{\phi}_n",
    r"\mathbf{C} = \frac{1}{N} \sum_{n=1}^{N} \mathbf{r}_n \mathbf{r}_n^{\mathsf{T}}",
]


def correlated(draw: Draw, *, best: bool = False) -> Example:
    N, M, K = draw.turn((4, 2, 2), (3, 1, 2), (4, 1, 3))
    Phi = lift([[x**j for j in range(M)] for x in draw.numbers(N)])
    while True:  # until the residuals' covariance is far from singular
        T = lift([draw.numbers(N) for _ in range(K)]).T
        W = power(Phi.T @ Phi, -1) @ Phi.T @ T
        C = (T - Phi @ W).T @ (T - Phi @ W) / N
        if determinant(C) > math.prod(np.diag(C)) / 10:
            break
    design, targets = np.asarray(Phi, dtype=float), np.asarray(T, dtype=float)

    # In Python, because its derivatives in TeX would use up the steps that a line may take.
    def log_likelihood(bold_W: ArrayLike, bold_Sigma: ArrayLike) -> float:
        residuals = targets - design @ np.asarray(bold_W, dtype=float)
        Sigma = np.asarray(bold_Sigma, dtype=float)
        squares = np.trace(residuals @ np.linalg.solve(Sigma, residuals.T))
        return float(-(N * np.linalg.slogdet(2 * np.pi * Sigma)[1] + squares) / 2)

    return example(
        using=DEFINITIONS,
        unshown={"n": range(1, N + 1), "bold_phi": Phi, "bold_T": T, "L": log_likelihood},
        bold_W_ML=W,
        bold_Sigma_ML=C,
        N=N,
        K=K,
        bold_Phi=Phi,
        bold_t=T,
        bold_W=W if best else draw.matrix(M, K),
        bold_Sigma=C if best else draw.covariance(K),
    )


def mixed(draw: Draw) -> Example:
    N, M, K = draw.turn((3, 2, 2), (2, 3, 2), (2, 2, 3))
    return example(
        using=[
            rf"\mathbf{{B}} = (\lambda \mathbf{{I}} + {GRAM})^{{-1}} {PHI}{TRANSPOSE}",
            r"\mathbf{U} = \mathbf{T} \mathbf{A}",
            r"\mathbf{W} = \mathbf{B} \mathbf{T}",
            r"\mathbf{V} = \mathbf{B} \mathbf{U}",
        ],
        lambda_=draw.factor(),
        bold_Phi=draw.matrix(N, M),
        bold_T=draw.matrix(N, K),
        bold_A=draw.matrix(K, K),
    )


DERIVATIONS = {
    "ex-3-6": Derivation(
        symbols=[
            Name("N, K", "the numbers of points and of outputs", "점의 개수와 출력의 개수"),
            Name(
                rf"{PHI}, \boldsymbol{{\phi}}_n", "the design matrix and a row", "설계 행렬과 그 행"
            ),
            Name(r"\mathbf{T}, \mathbf{t}_n", "the target matrix and a row", "타깃 행렬과 그 행"),
            Name(r"\mathbf{W}, \boldsymbol{\Sigma}", "weights and covariance", "가중치와 공분산"),
            Name(f"{W_ML}, {SIGMA_ML}", "their values at the maximum", "최대점에서의 값"),
            Name(r"\mathbf{r}_n", "targets minus predictions", "타깃에서 예측을 뺀 잔차"),
            Name(r"\mathbf{C}", "the residuals' mean outer product", "잔차의 외적의 평균"),
            Name("L", "the log likelihood", "로그 가능도"),
        ],
        assumptions=Words(
            "A line that sets a derivative to zero is "
            "tried at the maximum, and so are the lines that follow from it.",
            "도함수를 0으로 놓는 줄과 거기서 따라 나오는 줄은 최대점에서 시험한다.",
        ),
        goals=[
            Goal(
                rf"\mathbf{{W}} = ({GRAM})^{{-1}} {PHI}{TRANSPOSE} \mathbf{{T}}",
                others=[
                    rf"\mathbf{{W}} = ({GRAM})^{{-1}} {PROJECTED}",
                    rf"{W_ML} = ({GRAM})^{{-1}} {PHI}{TRANSPOSE} \mathbf{{T}}",
                ],
            ),
            r"\boldsymbol{\Sigma} = \frac{1}{N} \sum_{n=1}^{N} \mathbf{r}_n \mathbf{r}_n"
            + TRANSPOSE,
        ],
        start="r_n = t_n - W^T phi_n",
        cases=correlated,
        count=3,
        conditions=[Condition(STATIONARY, partial(correlated, best=True))],
    ),
    "ex-3-x2": Derivation(
        symbols=[
            Name(rf"{PHI}, \mathbf{{T}}", "the design matrix and the targets", "설계 행렬과 타깃"),
            Name(
                r"\mathbf{A}, \mathbf{U}", "the mixing and the new targets", "섞는 행렬과 새 타깃"
            ),
            Name(r"\mathbf{W}, \mathbf{V}", "the old and new weights", "원래 가중치와 새 가중치"),
            Name(r"\lambda, \mathbf{I}", "the coefficient and the identity", "계수와 단위 행렬"),
            Name(
                r"\mathbf{B}",
                "what multiplies the targets in (3.28)",
                "식 (3.28)에서 타깃에 곱하는 행렬",
            ),
        ],
        assumptions=Words(r"Part (a), with $\lambda > 0$.", r"(a)를 다루며 $\lambda > 0$이다."),
        goals=[Goal(r"\mathbf{V} = \mathbf{W} \mathbf{A}", shown=r"\mathbf{V} = \;?")],
        start="V = B U",
        cases=mixed,
        count=6,
    ),
}
