"""Time the evidence fit beside scikit-learn: `python -m tests.benchmarks.evidence`.

Each side builds the design matrix of 100 Gaussians and a constant, chooses alpha and beta, and
predicts the mean and the variance at all 100,000 inputs. The target is no more CPU time than
`BayesianRidge` takes. Set OPENBLAS_NUM_THREADS=1, or idle threads count too.
"""

import argparse
import itertools
import time

import numpy as np
from sklearn.linear_model import BayesianRidge

import prmlbook as pb

POINTS, BUMPS = 10**5, 100
INPUTS = {
    "even": lambda random: random.uniform(size=POINTS),
    "skewed": lambda random: random.lognormal(size=POINTS),
}
WIDTHS = {"narrow": 0.5, "medium": 2, "wide": 20}  # in gaps between centres
FLAT = dict.fromkeys(["alpha_1", "alpha_2", "lambda_1", "lambda_2"], 0)


def sample(inputs, width):
    random = np.random.default_rng(0)
    x = INPUTS[inputs](random)
    x /= x.max()
    t = np.sin(2 * np.pi * x) + 0.3 * random.standard_normal(POINTS)
    return x, t, pb.GaussianBasis(centres=np.linspace(0, 1, BUMPS), width=width / (BUMPS - 1))


def ours(x, t, basis, start=None):
    prediction = pb.maximise_evidence(x, t, basis=basis, start=start).predictive(x)
    return prediction.mean, prediction.std


def peer(x, t, basis):
    fit = BayesianRidge(fit_intercept=False, **FLAT).fit(basis(x), t)
    return fit.predict(basis(x), return_std=True)


def timed(work, *arguments):
    before = time.process_time()
    result = work(*arguments)
    return time.process_time() - before, result


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeat", type=int, default=3, help="runs, of which the best counts")
    parser.add_argument("--start", action="store_true", help="climb from alpha = beta = 1")
    options = parser.parse_args()
    start, ratios = (1, 1) if options.start else None, []
    print("inputs  bumps   prmlbook  BayesianRidge  ratio  largest gap in mean, in deviation")
    for inputs, bumps in itertools.product(INPUTS, WIDTHS):
        case = sample(inputs, WIDTHS[bumps])
        runs = [(timed(ours, *case, start), timed(peer, *case)) for _ in range(options.repeat)]
        (mine, found), (theirs, wanted) = (
            min(side, key=lambda run: run[0]) for side in zip(*runs, strict=True)
        )
        mean, std = np.abs(np.subtract(found, wanted)).max(axis=1)
        ratios.append(mine / theirs)
        print(
            f"{inputs:8}{bumps:8}{mine:6.2f} s{theirs:13.2f} s{ratios[-1]:7.2f}",
            f" {mean:.0e}, {std:.0e}",
        )
    print(f"worst ratio {max(ratios):.2f}; the target is 1")


if __name__ == "__main__":
    main()
