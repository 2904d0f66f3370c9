"""The exercises on the evidence function whose derivations a reader can check."""

from fractions import Fraction

from bookkit.derivations import Derivation, Draw, Example, Name, Words, example

A, C, t, w = (rf"\mathbf{{{letter}}}" for letter in "ACtw")
m, PHI, T = r"\mathbf{m}_N", r"\boldsymbol{\Phi}", r"^{\mathsf{T}}"
EVIDENCE = r"p(\mathbf{t} \mid \alpha, \beta)"
JOINT = rf"p({t} \mid {w}, \beta) p({w} \mid \alpha)"

SYMBOLS = [
    Name(f"{t}, {PHI}, {w}", "the targets, design matrix and weights", "타깃, 설계 행렬, 가중치"),
    Name("N, M", "the numbers of points and of weights", "점의 개수와 가중치의 개수"),
    Name(r"\alpha, \beta", "the prior and noise precisions", "사전 분포와 노이즈의 정밀도"),
    Name(f"E({w})", "the error (3.79)", "식 (3.79)의 오차"),
    Name(f"{A}, {m}", "as in (3.81) and (3.84)", "식 (3.81)과 식 (3.84)의 값"),
]
DENSITIES = Name(JOINT, "the likelihood times the prior", "가능도와 사전 분포의 곱")
MARGINAL = Name(EVIDENCE, "the evidence", "증거")
DEFINITIONS = [
    rf"E({w}) = \frac{{\beta}}{{2}} \lVert {t} - {PHI} {w} \rVert^2"
    rf" + \frac{{\alpha}}{{2}} {w}{T} {w}",
    rf"{A} = \alpha \mathbf{{I}} + \beta {PHI}{T} {PHI}",
    rf"{m} = \beta {A}^{{-1}} {PHI}{T} {t}",
    rf"{C} = \beta^{{-1}} \mathbf{{I}} + \alpha^{{-1}} {PHI} {PHI}{T}",
    rf"p({t} \mid {w}, \beta) = \mathcal{{N}}({t} \mid {PHI} {w}, \beta^{{-1}} \mathbf{{I}})",
    rf"p({w} \mid \alpha) = \mathcal{{N}}({w} \mid \mathbf{{0}}, \alpha^{{-1}} \mathbf{{I}})",
    rf"{EVIDENCE} = \mathcal{{N}}({t} \mid \mathbf{{0}}, {C})",
]
LOG_EVIDENCE = (
    rf"\ln {EVIDENCE} = \frac{{M}}{{2}} \ln \alpha + \frac{{N}}{{2}} \ln \beta - E({m})"
    rf" - \frac{{1}}{{2}} \ln \det {A} - \frac{{N}}{{2}} \ln (2\pi)"
)
ASSUMPTIONS = Words(
    "Both precisions are positive. Write no integrals: the steps before and after are checked.",
    "두 정밀도는 양수이다. 적분은 적지 않는다. 적분 전후의 단계를 확인한다.",
)


def a_model(draw: Draw) -> Example:
    N, M = draw.turn((3, 2), (2, 3), (4, 2))
    # Small entries keep the exponentials far from underflow.
    return example(
        N=N,
        M=M,
        bold_Phi=[[draw.pick(-1, 0, 1, 1) for _ in range(M)] for _ in range(N)],
        bold_t=[draw.pick(-2, -1, 1, 2) for _ in range(N)],
        bold_w=[draw.pick(-1, 1, Fraction(1, 2)) for _ in range(M)],
        alpha=draw.scaled(draw.turn(2, 3, 1, 4)),
        beta=draw.scaled(draw.turn(3, 1, 2, 2)),
        varying="bold_w",
        using=DEFINITIONS,
    )


def in_the_model(names: list[Name], goal: str, start: str) -> Derivation:
    return Derivation([*SYMBOLS, *names], ASSUMPTIONS, [goal], start, a_model, count=6)


DERIVATIONS = {
    "ex-3-16": in_the_model(
        [MARGINAL, Name(C, "the covariance of the targets", "타깃의 공분산")],
        LOG_EVIDENCE,
        "ln p(t|alpha, beta)",
    ),
    "ex-3-17": in_the_model(
        [DENSITIES],
        JOINT + r" = (\frac{\beta}{2\pi})^{N/2} (\frac{\alpha}{2\pi})^{M/2} e^{-E(\mathbf{w})}",
        "p(t|w, beta) p(w|alpha)",
    ),
    "ex-3-18": in_the_model(
        [], rf"E({w}) = E({m}) + \frac{{1}}{{2}} ({w} - {m}){T} {A} ({w} - {m})", "E(w)"
    ),
    "ex-3-19": in_the_model([MARGINAL], LOG_EVIDENCE, "ln p(t|alpha, beta)"),
}
