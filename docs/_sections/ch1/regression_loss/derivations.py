"""The exercises on loss functions whose derivations a reader can check."""

from fractions import Fraction
from functools import cache, partial

import numpy as np

from bookkit.checker.notation import expression
from bookkit.checker.scope import Scope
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
from bookkit.derivations.common import STATIONARY

MEAN = r"\mathbb{E}[\mathbf{t} \mid x]"
# A Gaussian times a polynomial, which is skewed and is still integrated exactly.
JOINT = (
    r"\mathcal{N}(x \mid 0, 1) \, \mathcal{N}(\mathbf{t} \mid \boldsymbol{\alpha}, \mathbf{I}) \,"
    r"\frac{1 + (1 + x + \boldsymbol{\beta}^{\mathsf{T}} (\mathbf{t} - \boldsymbol{\alpha}))^2}"
    r"{3 + \lVert \boldsymbol{\beta} \rVert^2}"
)
TARGETS = [
    Name(
        r"x, \mathbf{t}, \mathbf{y}(x)",
        "the input, the target and the prediction",
        "입력, 타깃, 예측",
    ),
    Name(r"p(x, \mathbf{t}), p(x), p(\mathbf{t} \mid x)", "their densities", "밀도"),
    Name(r"\mathbb{E}[L]", "the expected loss (1.151)", "식 (1.151)의 기대 손실"),
    Name(MEAN, "the conditional mean", "조건부 평균"),
]
EXPECTED_LOSS = "E[L] = int int ||y(x) - t||^2 p(x, t) dx dt"
MISS = rf"\lVert \mathbf{{y}}(x) - {MEAN} \rVert^2"
NOISE = rf"\lVert {MEAN} - \mathbf{{t}} \rVert^2"


def targets(draw: Draw, *, best: bool = False) -> Example:
    centre = draw.numbers(2)
    curve = f"({draw.polynomial('x', 1)}, {draw.polynomial('x', 2)})^{{\\mathsf{{T}}}}"
    spans = {"x": Points([1, -2], centre=0), "bold_t": draw.space(centre, np.eye(2))}
    model = Formula(r"p(x, \mathbf{t})", JOINT, **spans)
    return example(
        model,
        formulas={r"\mathbf{y}(x)": MEAN if best else curve},
        using=[r"L = \lVert \mathbf{y}(x) - \mathbf{t} \rVert^2"],
        bold_alpha=centre,
        bold_beta=draw.numbers(2),
    )


def minkowski(draw: Draw, y: Fraction | float, q: Fraction | int) -> Example:
    model = draw.density("t")
    model.ranges["t"] = Points([-2, 3], centre=0, breaks=["y"])
    return example(model, using=[r"J(y) = \int \lvert y - t \rvert^q p(t) \,\mathrm{d}t"], y=y, q=q)


@cache
def best_prediction(number: int, q: Fraction | int) -> float:
    """Where the slope of the loss changes sign, by bisection and then a secant."""
    scope = Scope(minkowski(Draw(number), 0.0, q).case.context)
    tree = expression(r"\mathbb{E}[\operatorname{sign}(y - t) \lvert y - t \rvert^{q - 1}]")

    def slope(y: float) -> float:
        with np.errstate(all="ignore"):
            return scope.bind({"y": y}).value(tree)

    low, high = -4.0, 4.0
    for _ in range(18):
        middle = (low + high) / 2
        low, high = (middle, high) if slope(middle) < 0 else (low, middle)
    return low - slope(low) * (high - low) / (slope(high) - slope(low))


def a_loss(draw: Draw, *, best: bool = False, absolute: bool = False) -> Example:
    q = 1 if absolute else draw.turn(2, 1, 3, Fraction(3, 2))
    return minkowski(draw, best_prediction(draw.number, q) if best else draw.mean(), q)


DERIVATIONS = {
    "ex-1-25": Derivation(
        symbols=TARGETS,
        assumptions=Words(
            "Work out the variation on paper, and type the equation that sets it to zero. That "
            "line, and those that follow from it, are tried at the best prediction.",
            "변분은 종이에 계산하고, 그것을 0으로 놓은 등식부터 입력한다. 그 줄과 거기서 따라 "
            "나오는 줄은 최적의 예측에서 시험한다.",
        ),
        goals=[rf"\mathbf{{y}}(x) = {MEAN}"],
        start=EXPECTED_LOSS,
        cases=targets,
        count=4,
        conditions=[
            Condition(Words("the variation is zero", "변분이 0일"), partial(targets, best=True))
        ],
    ),
    "ex-1-26": Derivation(
        symbols=TARGETS,
        assumptions=Words("The prediction is any function.", "예측은 임의의 함수이다."),
        goals=[
            Goal(
                rf"\mathbb{{E}}[L] = \int {MISS} p(x) \,\mathrm{{d}}x + \mathbb{{E}}[{NOISE}]",
                shown=r"\mathbb{E}[L] = \;?\; + \;?",
                others=[
                    rf"\mathbb{{E}}[L] = \mathbb{{E}}[{MISS}] + \mathbb{{E}}[{NOISE}]",
                    rf"\mathbb{{E}}[L] = \int {MISS} p(x) \,\mathrm{{d}}x + \iint {NOISE} "
                    r"p(x, \mathbf{t}) \,\mathrm{d}x \,\mathrm{d}\mathbf{t}",
                ],
            )
        ],
        start=EXPECTED_LOSS,
        cases=targets,
        count=4,
    ),
    "ex-1-27": Derivation(
        symbols=[
            Name(
                "t, p(t)",
                "the target, and its density at one fixed input",
                "타깃과, 입력 하나를 고정했을 때의 밀도",
            ),
            Name(
                "y, q",
                "the prediction at that input, and the power",
                "그 입력에서의 예측과 손실의 지수",
            ),
            Name("J(y)", "the expected loss at that input", "그 입력에서의 기대 손실"),
        ],
        assumptions=Words(
            r"$q \ge 1$. A line that sets the derivative to zero is tried at the best $y$. For "
            "part (b), end each line with: if q = 1",
            r"$q \ge 1$이다. 도함수를 0으로 놓는 줄은 최적의 $y$에서 시험한다. (b)에서는 줄 끝에 "
            "다음을 붙인다: if q = 1",
        ),
        goals=[
            Goal(
                r"\int_{-\infty}^{y} (y - t)^{q - 1} p(t) \,\mathrm{d}t = "
                r"\int_{y}^{\infty} (t - y)^{q - 1} p(t) \,\mathrm{d}t",
                shown=r"\int_{-\infty}^{y} \;?\; \,\mathrm{d}t = "
                r"\int_{y}^{\infty} \;?\; \,\mathrm{d}t",
                others=[
                    r"\int \operatorname{sign}(y - t) \lvert y - t \rvert^{q - 1} p(t) "
                    r"\,\mathrm{d}t = 0"
                ],
            )
        ],
        start="J(y) = int |y - t|^q p(t) dt",
        cases=a_loss,
        count=6,
        conditions=[
            Condition(STATIONARY, partial(a_loss, best=True)),
            Condition(
                Words("$q = 1$ and the derivative is zero", "$q = 1$이고 도함수가 0일"),
                partial(a_loss, best=True, absolute=True),
            ),
        ],
    ),
}
