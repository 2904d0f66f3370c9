"""The predictive distribution for points that the reader places."""

import numpy as np

import prmlbook as pb
from bookkit.compute.explorers import (
    Area,
    Axis,
    Control,
    Explorer,
    Frame,
    Line,
    Panel,
    Points,
    Readout,
    Regression,
)

GRID = np.linspace(0, 1, 101)
X, T = [0.1, 0.25, 0.7], [0.5, 1.0, -0.9]


def compute(s: float, alpha: float, beta: float) -> Frame:
    basis = pb.GaussianBasis(centres=np.linspace(0, 1, 9), width=s)
    posterior = pb.fit_bayesian(X, T, basis=basis, alpha=alpha, beta=beta)
    predictive = posterior.predictive(GRID)
    return {
        "band": (GRID, predictive.mean - predictive.std, predictive.mean + predictive.std),
        "mean": (GRID, predictive.mean),
        "data": (X, T),
        "count": len(X),
        "gamma": posterior.effective_parameters,
        "evidence": posterior.log_evidence,
        "regression": Regression(GRID, basis(GRID), alpha, beta, X, T),
    }


EXPLORER = Explorer(
    controls=[
        Control("s", ("Width s", "폭 s"), [0.05, 0.1, 0.2, 0.4], start=0.1),
        Control("alpha", ("Prior precision α", "사전 정밀도 α"), [0.02, 0.2, 2, 20], start=2),
        Control("beta", ("Noise precision β", "노이즈 정밀도 β"), [4, 25, 400], start=25),
    ],
    panels=[
        Panel(
            Axis(-0.02, 1.02, "x", [0, 0.5, 1]),
            Axis(-2.1, 2.1, "t", [-2, -1, 0, 1, 2]),
            [
                Area("band", ("one standard deviation", "표준 편차"), "vermilion", opacity=0.2),
                Line("mean", ("predictive mean", "예측 평균"), "vermilion"),
                Points("data", ("your points", "내가 찍은 점"), "blue", size=16),
            ],
            height=520,
        )
    ],
    readouts=[
        Readout("count", ("Points N", "점의 개수 N"), "{:.0f}"),
        Readout("gamma", ("Effective parameters γ", "유효 매개변수 수 γ"), "{:.2f}"),
        Readout("evidence", ("Log evidence", "로그 증거"), "{:.2f}"),
    ],
    compute=compute,
)
