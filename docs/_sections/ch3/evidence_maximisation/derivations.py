"""The exercises on maximising the evidence whose derivations a reader can check."""

from functools import partial

import numpy as np

from bookkit.derivations import Condition, Derivation, Draw, Example, Goal, Name, Words, example

A, t, w = (rf"\mathbf{{{letter}}}" for letter in "Atw")
m, PHI, T = r"\mathbf{m}_N", r"\boldsymbol{\Phi}", r"^{\mathsf{T}}"
EVIDENCE = r"p(\mathbf{t} \mid \alpha, \beta)"

SYMBOLS = [
    Name(f"{t}, {PHI}", "the targets and the design matrix", "타깃과 설계 행렬"),
    Name(r"t_n, \boldsymbol{\phi}_n", "one target and its features", "타깃 하나와 그 특징"),
    Name("N, M", "the numbers of points and of weights", "점의 개수와 가중치의 개수"),
    Name(r"\alpha, \beta", "the prior and noise precisions", "사전 분포와 노이즈의 정밀도"),
    Name(f"{A}, {m}, E({m})", "as in (3.81) to (3.84)", "식 (3.81)부터 식 (3.84)까지의 값"),
    Name(r"\lambda_i, \gamma", "as in (3.87) and (3.91)", "식 (3.87)과 식 (3.91)의 값"),
    Name(EVIDENCE, "the evidence", "증거"),
]
DEFINITIONS = [
    rf"E({w}) = \frac{{\beta}}{{2}} \lVert {t} - {PHI} {w} \rVert^2"
    rf" + \frac{{\alpha}}{{2}} {w}{T} {w}",
    rf"{A} = \alpha \mathbf{{I}} + \beta {PHI}{T} {PHI}",
    rf"{m} = \beta {A}^{{-1}} {PHI}{T} {t}",
    r"\lambda_i = \beta \nu_i",
    r"\gamma = \sum_{i=1}^{M} \frac{\lambda_i}{\alpha + \lambda_i}",
    rf"{EVIDENCE} = \mathcal{{N}}({t} \mid \mathbf{{0}},"
    rf" \beta^{{-1}} \mathbf{{I}} + \alpha^{{-1}} {PHI} {PHI}{T})",
]
PEAK = Words("the evidence is at a peak", "증거가 봉우리에 있을")


def a_model(draw: Draw, at_peak: bool = False) -> Example:
    N, M = draw.turn((4, 2), (5, 3), (5, 2))
    Phi = np.vander(np.linspace(-1, 2, N), M, increasing=True)
    # A clear signal and a little noise, so that the peak is finite.
    noise = np.array([(-1) ** n * draw.pick(0.2, 0.3, 0.5) for n in range(N)])
    targets = Phi @ [draw.pick(1, 2, -2) for _ in range(M)] + noise
    nu = np.linalg.eigvalsh(Phi.T @ Phi)
    alpha, beta = draw.turn(0.5, 2.0, 3.0), draw.turn(3.0, 1.5, 2.5, 0.75)
    alpha, beta = draw.scaled(alpha), draw.scaled(beta)
    if at_peak:
        alpha, beta = 0.1, 10.0
        for _ in range(100):
            mean = np.linalg.solve(alpha / beta * np.eye(M) + Phi.T @ Phi, Phi.T @ targets)
            gamma = np.sum(beta * nu / (alpha + beta * nu))
            alpha, beta = gamma / (mean @ mean), (N - gamma) / np.sum((targets - Phi @ mean) ** 2)
    return example(
        N=N,
        M=M,
        i=range(1, M + 1),
        bold_Phi=Phi.tolist(),
        bold_phi=Phi.tolist(),
        n=range(1, N + 1),
        bold_t=targets.tolist(),
        nu=nu.tolist(),
        alpha=float(alpha),
        beta=float(beta),
        using=DEFINITIONS,
    )


def stationary(goal: str | Goal, start: str) -> Derivation:
    assumptions = Words(
        "The precisions are any positive numbers, until you set a derivative to zero.",
        "도함수를 0으로 놓기 전까지 두 정밀도는 임의의 양수이다.",
    )
    conditions = [Condition(PEAK, partial(a_model, at_peak=True))]
    return Derivation(SYMBOLS, assumptions, [goal], start, a_model, count=4, conditions=conditions)


BEST_ALPHA = rf"\alpha = \frac{{\gamma}}{{{m}{T} {m}}}"
SQUARES = [
    rf"\sum_{{n=1}}^{{N}} (t_n - {m}{T} \boldsymbol{{\phi}}_n)^2",
    rf"\lVert {t} - {PHI} {m} \rVert^2",
    f"({t} - {PHI} {m}){T} ({t} - {PHI} {m})",
]
VARIANCES = [rf"\frac{{1}}{{\beta}} = \frac{{{squares}}}{{N - \gamma}}" for squares in SQUARES]
BEST_BETA = Goal(VARIANCES[0], others=VARIANCES[1:])
DERIVATIONS = {
    "ex-3-15": Derivation(
        SYMBOLS,
        Words(
            "Both precisions are at a peak of the evidence.", "두 정밀도는 증거의 봉우리에 있다."
        ),
        [f"2 E({m}) = N"],
        "2 E(m_N)",
        partial(a_model, at_peak=True),
        count=4,
    ),
    "ex-3-20": stationary(BEST_ALPHA, "d/dalpha ln p(t|alpha, beta)"),
    "ex-3-21": stationary(BEST_ALPHA, "d/dalpha ln(det(A))"),
    "ex-3-22": stationary(BEST_BETA, "d/dbeta ln p(t|alpha, beta)"),
}
