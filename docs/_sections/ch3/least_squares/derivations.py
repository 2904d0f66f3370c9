"""The exercises on least squares whose derivations a reader can check."""

from functools import partial

import numpy as np

from bookkit.checker.arithmetic import lift, power
from bookkit.checker.nodes import Value
from bookkit.derivations import Condition, Derivation, Draw, Example, Goal, Name, Words, example
from bookkit.derivations.common import STATIONARY

PHI, PHI_T = r"\boldsymbol{\Phi}", r"\boldsymbol{\Phi}^{\mathsf{T}}"
P, R, t, v, w = (rf"\mathbf{{{letter}}}" for letter in "PRtvw")
BEST, STAR = r"\mathbf{w}_{\mathrm{ML}}", r"\mathbf{w}^{\star}"
DESIGN = Name(f"{PHI}, {t}", "the design matrix and the targets", "설계 행렬과 타깃")


def independent_columns(draw: Draw) -> Value:
    N, M = draw.turn((3, 2), (4, 2), (4, 3))
    return lift([[x**j for j in range(M)] for x in draw.numbers(N)])


def projected(draw: Draw) -> Example:
    design = independent_columns(draw)
    solver = f"({PHI_T} {PHI})^{{-1}} {PHI_T}"
    return example(
        using=[f"{P} = {PHI} {solver}", f"{BEST} = {solver} {t}"],
        bold_Phi=design,
        bold_v=draw.numbers(len(design)),
        bold_t=draw.numbers(len(design)),
    )


def weighted(draw: Draw, *, best: bool = False) -> Example:
    design = independent_columns(draw)
    N, M = design.shape
    targets, factors = lift(draw.numbers(N)), draw.numbers(N, positive=True)
    diagonal = lift(np.diag(factors))
    solution = power(design.T @ diagonal @ design, -1) @ design.T @ diagonal @ targets
    squares = rf"\sum_n r_n (t_n - {w}^{{\mathsf{{T}}}} \boldsymbol{{\phi}}_n)^2"
    return example(
        using=[rf"E_D({w}) = \frac{{1}}{{2}} {squares}"],
        unshown={"n": range(1, N + 1), "bold_phi": design, "bold_r": factors},
        bold_w_star=solution,
        nabla="bold_w",
        N=N,
        bold_Phi=design,
        bold_R=diagonal,
        bold_t=targets,
        bold_w=solution if best else draw.numbers(M),
    )


SOLUTION = f"({PHI_T} {R} {PHI})^{{-1}} {PHI_T} {R} {t}"
PERPENDICULAR = Goal(
    f"{PHI_T} {P} {v} = {PHI_T} {v}",
    others=[rf"{PHI_T} ({v} - {P} {v}) = {zero}" for zero in ("0", r"\mathbf{0}")],
)
AT_THE_MINIMUM = Words(
    "The factors are positive and the columns are independent. Write grad for the "
    "gradient. Lines that follow from setting it to zero are tried at the minimum.",
    "배율은 양수이고 열들은 선형 독립이다. 기울기는 grad로 적는다. 이를 0으로 놓아 얻는 줄은 "
    "최소점에서 시험한다.",
)
DERIVATIONS = {
    "ex-3-2": Derivation(
        symbols=[
            DESIGN,
            Name(
                f"{P}, {v}", "the matrix (3.103), and any vector", "식 (3.103)의 행렬과 임의의 벡터"
            ),
            Name(BEST, "the weights (3.15)", "식 (3.15)의 가중치"),
        ],
        assumptions=Words("The columns are independent.", "열들은 선형 독립이다."),
        goals=[PERPENDICULAR, f"{PHI} {BEST} = {P} {t}"],
        start="Phi^T (v - P v) = Phi^T v - Phi^T P v",
        cases=projected,
        count=6,
    ),
    "ex-3-3": Derivation(
        symbols=[
            DESIGN,
            Name(
                r"\boldsymbol{\phi}_n, t_n, r_n, N",
                "the features, target and factor of each of $N$ points",
                "점 $N$개 각각의 특징, 타깃, 배율",
            ),
            Name(R, "the diagonal matrix of the factors", "배율의 대각 행렬"),
            Name(
                f"{w}, E_D({w})", "the weights and the error (3.104)", "가중치와 식 (3.104)의 오차"
            ),
            Name(STAR, "the weights with the least error", "오차가 가장 작은 가중치"),
        ],
        assumptions=AT_THE_MINIMUM,
        goals=[Goal(f"{w} = {SOLUTION}", shown=rf"{w} = \;?", others=[f"{STAR} = {SOLUTION}"])],
        start="grad E_D(w)",
        cases=weighted,
        count=6,
        conditions=[Condition(STATIONARY, partial(weighted, best=True))],
    ),
}
