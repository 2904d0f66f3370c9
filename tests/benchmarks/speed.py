"""Time prmlbook beside numpy and scikit-learn: `python -m tests.benchmarks.speed`."""

import os
import platform
import subprocess
import sys
import time
import tracemalloc
import warnings

import numpy as np
import sklearn
from numpy.polynomial import Polynomial
from sklearn.linear_model import BayesianRidge, RidgeCV
from threadpoolctl import threadpool_limits

import prmlbook as pb

M = 9
BASIS = pb.PolynomialBasis(degree=M)


def sample(N, inputs="uniform"):
    rng = np.random.default_rng(0)
    x = rng.uniform(size=N) if inputs == "uniform" else rng.normal(0.5, 0.15, N)
    return x, np.sin(2 * np.pi * x) + rng.normal(0, 0.3, N)


def powers(x, degree=M):
    return np.vander(x, degree + 1, increasing=True)


def race(*works, rounds=5, calls=1):
    """The least CPU time per call of each. They take turns, so that all meet the same load."""
    best = [np.inf] * len(works)
    for _ in range(rounds):
        for index, work in enumerate(works):
            start = time.process_time()
            for _ in range(calls):
                work()
            best[index] = min(best[index], (time.process_time() - start) / calls)
    return best


def least_squares(x, t, rounds=5):
    ours, *peers = race(
        lambda: pb.fit_least_squares(x, t, basis=BASIS).weights,
        lambda: np.polyfit(x, t, M),
        lambda: Polynomial.fit(x, t, M),
        rounds=rounds,
    )
    return ours, ["polyfit", "Polynomial.fit"][np.argmin(peers)], min(peers)


def small_fit():
    x, t = pb.datasets.sine()
    grid = np.linspace(0, 1, 100)
    ours, peer = race(
        lambda: pb.fit_least_squares(x, t, basis=BASIS)(grid),
        lambda: Polynomial.fit(x, t, M)(grid),
        rounds=20,
        calls=200,
    )
    return ours, "Polynomial.fit", peer


def bayesian_fit(x, t):
    Phi = powers(x)
    ours, peer = race(
        lambda: pb.fit_bayesian(x, t, basis=BASIS, alpha=5e-3, beta=11.1).weights,
        lambda: BayesianRidge(fit_intercept=False).fit(Phi, t),
        rounds=3,
    )
    return ours, "BayesianRidge", peer


def evidence(x, t):
    Phi = powers(x)
    ours, peer = race(
        lambda: pb.maximise_evidence(x, t, basis=BASIS).weights,
        lambda: BayesianRidge(fit_intercept=False).fit(Phi, t),
        rounds=3,
    )
    return ours, "BayesianRidge", peer


def predictive(grid):
    x, t = sample(1000)
    posterior = pb.fit_bayesian(x, t, basis=BASIS, alpha=5e-3, beta=11.1)
    model = BayesianRidge(fit_intercept=False).fit(powers(x), t)
    ours, peer = race(
        lambda: posterior.predictive(grid).std, lambda: model.predict(powers(grid), return_std=True)
    )
    return ours, "BayesianRidge", peer


def leave_one_out(wanted):
    x, t = sample(1000)
    penalties = np.logspace(-10, 2, 50)
    bases = [pb.PolynomialBasis(degree=order) for order in range(M + 1)]
    designs = [powers(x, order) for order in range(M + 1)]
    ours, peer = race(
        lambda: getattr(pb.leave_one_out(x, t, bases=bases, penalties=penalties), wanted),
        lambda: [RidgeCV(penalties, fit_intercept=False).fit(Phi, t) for Phi in designs],
        rounds=10,
    )
    return ours, "RidgeCV", peer


def importing():
    def seconds(module):
        code = f"from time import process_time as now; s = now(); import {module}; print(now() - s)"
        environment = os.environ | {"OMP_NUM_THREADS": "1", "PYTHONDONTWRITEBYTECODE": ""}
        return float(subprocess.check_output([sys.executable, "-c", code], env=environment))

    ours, peer = np.min([[seconds("prmlbook"), seconds("numpy")] for _ in range(10)], axis=0)
    return ours, "import numpy", peer


def extra_memory(x, t):
    tracemalloc.start()
    pb.fit_least_squares(x, t, basis=BASIS).weights  # noqa: B018
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def show(work, ours, name, peer):
    times = [
        f"{1000 * seconds:.3g}" if seconds < 1 else f"{1000 * seconds:.0f}"
        for seconds in (ours, peer)
    ]
    print(f"| {work} | {times[0]} | {name} | {times[1]} | {peer / ours:.2f} |", flush=True)


def main():
    warnings.simplefilter("ignore")  # the peers warn of ill-conditioning
    million, ten_million = sample(10**6), sample(10**7)
    print("| Work, M = 9 | prmlbook (ms) | Peer | Peer (ms) | Speed-up |")
    print("|---|--:|---|--:|--:|")
    show("Least squares with coefficients, N = 10⁶", *least_squares(*million))
    show("The same, N = 10⁷", *least_squares(*ten_million, rounds=2))
    show("The same, N = 10⁶, Gaussian x", *least_squares(*sample(10**6, "normal")))
    show("The same, N = 10⁶, no noise", *least_squares(million[0], np.exp(million[0]), rounds=3))
    show("The same, N = 10⁶, t = x exactly", *least_squares(million[0], million[0], rounds=1))
    show("Fit and predict, N = 10", *small_fit())
    show("Bayesian fit, N = 10⁶", *bayesian_fit(*million))
    show("The same, choosing α and β", *evidence(*million))
    show("Predictive at 10⁶ points", *predictive(million[0]))
    show("Leave-one-out, 10 orders × 50 penalties, N = 1000", *leave_one_out("rms_errors"))
    show("The same, and refit the winner", *leave_one_out("curve"))
    show("Import", *importing())
    print(f"\nExtra memory for least squares at N = 10⁷: {extra_memory(*ten_million):.1f} MiB.")
    print(
        f"{platform.system()} {platform.machine()}, Python {platform.python_version()}, "
        f"numpy {np.__version__}, scikit-learn {sklearn.__version__}; CPU time on one thread."
    )


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
