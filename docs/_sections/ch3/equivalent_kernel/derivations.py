"""The exercises on the equivalent kernel whose derivations a reader can check."""

import numpy as np

from bookkit.checker import from_zero
from bookkit.checker.arithmetic import lift, power
from bookkit.derivations import Derivation, Draw, Example, Name, Words, example

PHI, phi, psi = r"\boldsymbol{\Phi}", r"\boldsymbol{\phi}", r"\boldsymbol{\psi}"
x, OTHER, a, SN = r"\mathbf{x}", r"\mathbf{x}'", r"\mathbf{a}", r"\mathbf{S}_N"
T, SUM = r"^{\mathsf{T}}", r"\sum_{n=1}^{N}"
KERNEL = rf"k({x}, {OTHER}) = \beta {phi}({x}){T} {SN} {phi}({OTHER})"

SYMBOLS = [
    Name(f"{x}, {x}_n, N", "any input, and the training inputs", "임의의 입력과 훈련 입력"),
    Name(f"{phi}({x}), {PHI}", "the basis and the design matrix", "기저와 설계 행렬"),
    Name(f"k({x}, {x}_n)", "the equivalent kernel", "등가 커널"),
    Name(r"\mathbf{I}", "the identity matrix", "단위 행렬"),
]
FLAT_PRIOR = Words(
    "The prior is flat, and the first function of each basis is constant.",
    "사전 분포는 평평하고, 두 기저 모두 첫 함수는 상수이다.",
)


def plane(point: np.ndarray) -> np.ndarray:
    return lift([1, *point])


def orthonormal(draw: Draw) -> Example:
    """Four corners of a parallelogram, and any further inputs at its centre. With a square
    number of inputs, the orthonormal basis needs no square roots."""
    D, root = draw.turn((2, 2), (1, 3), (2, 2), (1, 2), (2, 3))
    N, sides, centre = root**2, lift(draw.invertible(D)), lift(draw.numbers(D))
    corners = [centre + sides @ lift([i, j][:D]) for i in (1, -1) for j in (1, -1)]
    inputs = corners + [centre] * (N - len(corners))
    lengths = lift(np.diag([root] + [2] * D))
    V = power(lift([[1] + [0] * D, *np.column_stack([centre, sides])]) @ lengths, -1)
    return example(
        bold_Phi=[plane(point) for point in inputs],
        bold_V=V,
        N=N,
        M=D + 1,
        bold_x=draw.numbers(D),
        unshown={
            "n": range(1, N + 1),
            **dict.fromkeys("jl", range(D + 1)),
            "bold_x_prime": draw.numbers(D),
            "bold_r": inputs,
            "bold_phi": from_zero(plane),
            "bold_psi": from_zero(lambda point: V @ plane(point)),
        },
        using=[
            rf"{x}_n = \mathbf{{r}}_n",
            f"k({x}, {OTHER}) = {phi}({x}){T} ({PHI}{T} {PHI})^{{-1}} {phi}({OTHER})",
        ],
    )


def any_inputs(draw: Draw) -> Example:
    inputs = draw.matrix(draw.turn(2, 3, 4), 2)
    return example(
        bold_Phi=[plane(point) for point in lift(inputs)],
        N=len(inputs),
        bold_x=draw.numbers(2),
        alpha=draw.positive(),
        beta=draw.positive(),
        unshown={"n": range(1, len(inputs) + 1), "bold_r": inputs, "bold_phi": plane},
        using=[
            rf"{x}_n = \mathbf{{r}}_n",
            rf"{SN} = (\alpha \mathbf{{I}} + \beta {PHI}{T} {PHI})^{{-1}}",
            f"{a} = {SN} {phi}({x})",
            KERNEL,
        ],
    )


DERIVATIONS = {
    "ex-3-14": Derivation(
        symbols=[
            *SYMBOLS,
            Name(OTHER, "a second input", "또 다른 입력"),
            Name(rf"{psi}({x}), \psi_j({x}), M", "the orthonormal basis", "정규 직교 기저"),
            Name(r"\mathbf{V}", "the matrix that gives it from the old one", "기저를 바꾸는 행렬"),
        ],
        assumptions=FLAT_PRIOR,
        goals=[f"k({x}, {OTHER}) = {psi}({x}){T} {psi}({OTHER})", f"{SUM} k({x}, {x}_n) = 1"],
        start="k(x, x') = phi(x)^T (Phi^T Phi)^-1 phi(x')",
        cases=orthonormal,
        count=5,
    ),
    "ex-3-x5": Derivation(
        symbols=[
            *SYMBOLS,
            Name(rf"\alpha, \beta, {SN}", "as in (3.54)", "식 (3.54)의 값"),
            Name(a, "the vector of the hint", "힌트의 벡터"),
        ],
        assumptions=Words(
            "Both precisions are positive. Part (b) is checked.",
            "두 정밀도는 양수이다. (b)를 확인한다.",
        ),
        goals=[rf"{SUM} k({x}, {x}_n)^2 \le k({x}, {x})"],
        start="sum_{n=1}^N k(x, x_n)^2",
        cases=any_inputs,
        count=5,
    ),
}
