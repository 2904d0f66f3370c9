"""The evidence peaks where the two ends of (3.90) are equal."""

from functools import cache

import numpy as np

import prmlbook as pb
from bookkit.compute.explorers import Axis, Control, Explorer, Frame, Line, Panel, Points, Readout

BASIS = pb.GaussianBasis(centres=np.linspace(0, 1, 9), width=0.1)
LN_ALPHAS = [k / 4 for k in range(-20, 21)]
GRID = np.linspace(0, 1, 50)


@cache
def posteriors(N: int) -> list[pb.Posterior]:
    x, t = pb.datasets.sine(N)
    return [pb.fit_bayesian(x, t, basis=BASIS, alpha=a, beta=11.1) for a in np.exp(LN_ALPHAS)]


@cache
def curves(N: int) -> np.ndarray:
    """Rows: the log evidence, gamma, and alpha times the squared weights."""
    return np.transpose(
        [
            (fit.log_evidence, fit.effective_parameters, fit.alpha * np.sum(fit.weights.mean**2))
            for fit in posteriors(N)
        ]
    )


def compute(ln_alpha: float, N: int) -> Frame:
    k = LN_ALPHAS.index(ln_alpha)
    evidence, gamma, squares = curves(N)
    return {
        "evidence_curve": (LN_ALPHAS, evidence),
        "evidence_here": (ln_alpha, evidence[k]),
        "gamma_curve": (LN_ALPHAS, gamma),
        "squares_curve": (LN_ALPHAS, squares),
        "gamma_here": (ln_alpha, gamma[k]),
        "targets": pb.datasets.sine(N),
        "fit": (GRID, posteriors(N)[k].map_curve(GRID)),
        "log_evidence": evidence[k],
        "effective": gamma[k],
        "next_ln_alpha": ln_alpha + np.log(gamma[k] / squares[k]),
    }


ACROSS = Axis(-5.3, 5.3, "ln α", [-5, 0, 5])
EVIDENCE = [
    Line("evidence_curve", ("log evidence", "로그 증거"), "green"),
    Points("evidence_here", None, "green", size=16),
]
CROSSING = [
    Line("gamma_curve", ("γ", "γ"), "blue"),
    Line("squares_curve", ("α × squared weights", "α × 가중치의 제곱합"), "vermilion", dashed=True),
    Points("gamma_here", None, "blue", size=16),
]
FIT = [
    Points("targets", None, "grey", size=9),
    Line("fit", ("fitted curve", "피팅한 곡선"), "grey"),
]
EXPLORER = Explorer(
    controls=[
        Control("ln_alpha", ("Prior precision, ln α", "사전 정밀도 ln α"), LN_ALPHAS[::2], -3.0),
        Control("N", ("Points N", "점의 개수 N"), [5, 10, 15, 25, 40], start=25),
    ],
    panels=[
        Panel(ACROSS, Axis(-80, 0, "", [-80, -40, 0]), EVIDENCE, height=260),
        Panel(ACROSS, Axis(-0.6, 11, "", [0, 5, 10]), CROSSING, height=260),
        Panel(Axis(-0.03, 1.03, "x", [0, 0.5, 1]), Axis(-2, 2, "t", [-1, 0, 1]), FIT, height=220),
    ],
    readouts=[
        Readout("log_evidence", ("Log evidence", "로그 증거"), "{:.2f}"),
        Readout("effective", ("Effective parameters γ", "유효 매개변수 수 γ"), "{:.2f}"),
        Readout("next_ln_alpha", ("Next ln α", "다음 ln α"), "{:.2f}"),
    ],
    compute=compute,
)
