"""The exercise on maximum likelihood fitting whose derivation a reader can check."""

from functools import partial

import numpy as np

from bookkit.checker.arithmetic import lift, power
from bookkit.checker.nodes import Value
from bookkit.derivations import Condition, Derivation, Draw, Example, Name, Words, example
from bookkit.derivations.common import STATIONARY

LIKELIHOOD = r"p(\mathbf{t} \mid \mathbf{x}, \mathbf{w})"
WEIGHTED = r"\boldsymbol{\Phi}^{\mathsf{T}} \mathbf{B}"


def weighted_fit(draw: Draw, *, best: bool = False) -> Example:
    terms = draw.turn(2, 2, 3)
    size = terms + draw.turn(1, 2)
    x = draw.numbers(size)
    t, w = ([value / 4 for value in draw.data(count)] for count in (size, terms))
    precisions = draw.numbers(size, positive=True)

    def features(point: Value) -> Value:
        return lift([point**j for j in range(terms)])

    design, diagonal = lift(list(map(features, x))), lift(np.diag(precisions))
    if best:
        w = list(power(design.T @ diagonal @ design, -1) @ design.T @ diagonal @ lift(t))
    return example(
        using=[
            r"y(x, \mathbf{w}) = \boldsymbol{\phi}(x)^{\mathsf{T}} \mathbf{w}",
            rf"{LIKELIHOOD} = \prod_n \mathcal{{N}}(t_n \mid y(x_n, \mathbf{{w}}), 1 / \beta_n)",
        ],
        unshown={"n": range(1, size + 1), "bold_phi": features},
        densities=(),
        nabla="bold_w",
        N=size,
        bold_x=x,
        bold_t=t,
        bold_w=w,
        bold_beta=precisions,
        bold_Phi=design,
        bold_B=diagonal,
    )


DERIVATIONS = {
    "ex-1-x4": Derivation(
        symbols=[
            Name(
                r"x_n, t_n, \beta_n, N",
                "the data and their precisions, for $n$ from 1 to $N$",
                "데이터와 그 정밀도. $n$은 1부터 $N$까지이다",
            ),
            Name(
                r"\mathbf{w}, \boldsymbol{\phi}(x_n), y(x_n, \mathbf{w})",
                "the coefficients, the basis functions and the curve",
                "계수, 기저 함수, 곡선",
            ),
            Name(
                r"\boldsymbol{\Phi}, \mathbf{B}, \mathbf{t}",
                "the design matrix, the matrix of precisions and the targets",
                "설계 행렬, 정밀도의 대각 행렬, 타깃",
            ),
            Name(LIKELIHOOD, "the likelihood; $p$ alone means the same", "가능도. $p$만 써도 된다"),
        ],
        assumptions=Words(
            "Write grad for the gradient. A line that sets it to zero is tried at the maximum, "
            "and so are the lines that follow from it.",
            "기울기는 grad로 적는다. 이를 0으로 놓는 줄과 거기서 따라 나오는 줄은 최대점에서 "
            "시험한다.",
        ),
        goals=[rf"{WEIGHTED} \boldsymbol{{\Phi}} \mathbf{{w}} = {WEIGHTED} \mathbf{{t}}"],
        start="ln p = sum_n ln N(t_n|y(x_n, w), 1/beta_n)",
        cases=weighted_fit,
        count=5,
        conditions=[Condition(STATIONARY, partial(weighted_fit, best=True))],
    ),
}
