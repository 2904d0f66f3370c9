"""Time the fits beside numpy over a grid of data: `python -m tests.benchmarks.speed`.

Options choose part of the grid, as in `--work leave-one-out --points 1000 --inputs skewed`.
"""

import argparse
import itertools
import platform
import time
import tracemalloc
import warnings
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.polynomial import Polynomial
from threadpoolctl import threadpool_limits

import prmlbook as pb

NOTICEABLE = 0.020  # seconds; a faster cell meets the target whatever numpy takes
ALPHA, BETA = 5e-3, 11.1

INPUTS = {
    "even": lambda rng, N: rng.uniform(size=N),
    "skewed": lambda rng, N: rng.lognormal(size=N),
    "clustered": lambda rng, N: rng.integers(3, size=N) + 1e-4 * rng.normal(size=N),
    "integer": lambda rng, N: rng.integers(1960, 2025, N).astype(float),  # years
    "timestamp": lambda rng, N: 1.7e9 + 60.0 * np.arange(N),
}
TARGETS = {
    "noisy": lambda x, u, noise: np.sin(2 * np.pi * u) + noise,
    "offset": lambda x, u, noise: np.sin(2 * np.pi * u) + noise + 101325,
    "clean": lambda x, u, noise: np.exp(u),
    "exact": lambda x, u, noise: x,
}
# Gaussian bumps: how many, and their width as a multiple of their spacing.
BUMPS = {"local-10": (10, 0.5), "local-50": (50, 0.5), "dense-10": (10, 3), "dense-50": (50, 3)}
BASES = [*(f"order-{M}" for M in range(1, 10)), "legendre-9", *BUMPS]
LARGE = {"local-200": (200, 0.5), "dense-200": (200, 3)}
LARGE |= {"local-2000": (2000, 0.5), "dense-2000": (2000, 3)}
WORKS = {"least-squares": 3, "bayesian": 3, "leave-one-out": 6}  # the targets, times numpy's time
POINTS = [10**3, 10**4, 10**5, 10**6]


class Cell(NamedTuple):
    work: str
    points: int
    basis: str
    inputs: str
    targets: str

    def is_in_the_default_grid(self):
        """The costliest cells are thinned, so that a run takes minutes."""
        if self.basis in LARGE:
            points = 10**4 if self.basis.endswith("200") else 10**3
            return (self.points, self.inputs, self.targets) == (points, "even", "noisy")
        if self.points == 10**6:
            wanted = ["order-1", "order-9"] + ["local-10"] * (self.work == "least-squares")
            return self.basis in wanted
        return self.points < 10**5 or self.basis not in ("order-2", "order-4", "order-6", "order-8")


def bumps(count, width, low, high, x):
    distances = (x[:, None] - np.linspace(low, high, count)) / (width * (high - low) / count)
    return np.exp(-(distances**2) / 2)


def sample(N, inputs="even", targets="noisy"):
    rng = np.random.default_rng(0)
    x = INPUTS[inputs](rng, N)
    return x, TARGETS[targets](x, (x - x.min()) / np.ptp(x), rng.normal(0, 0.3, N))


def contestants(cell):
    """Our call and numpy's. Both include building the design matrix."""
    x, t = sample(cell.points, cell.inputs, cell.targets)
    span, (kind, _, number) = (x.min(), x.max()), cell.basis.partition("-")
    if kind == "order":
        basis, columns = pb.PolynomialBasis(int(number)), partial(scaled_powers, int(number), *span)
    elif kind == "legendre":
        basis = columns = pb.LegendreBasis(int(number), domain=span)
    else:
        basis = columns = partial(bumps, *(BUMPS | LARGE)[cell.basis], *span)
    # Gaps in the inputs leave the weights of other bases undetermined without a penalty.
    penalty = 0 if kind == "order" and cell.work != "bayesian" else ALPHA / BETA

    def stacked():
        Phi = columns(x)
        if not penalty:
            return Phi, t
        K = Phi.shape[1]
        return np.vstack([Phi, penalty**0.5 * np.eye(K)]), np.append(t, np.zeros(K))

    def least_squares():
        if penalty:
            return np.linalg.lstsq(*stacked(), rcond=None)
        return Polynomial.fit(x, t, basis.degree)

    def bayesian():
        A, b = stacked()
        inverse = np.linalg.inv(np.linalg.qr(A, mode="r"))
        return np.linalg.lstsq(A, b, rcond=None), inverse @ inverse.T

    def leave_one_out():
        A, b = stacked()
        Q = np.linalg.qr(A)[0]
        return ((b - Q @ (b @ Q)) / (1 - np.einsum("ij,ij->i", Q, Q)))[: len(t)].std()

    return {
        "least-squares": (
            lambda: pb.fit_least_squares(x, t, basis=basis, penalty=penalty).weights,
            least_squares,
        ),
        "bayesian": (
            lambda: pb.fit_bayesian(x, t, basis=basis, alpha=ALPHA, beta=BETA).weights,
            bayesian,
        ),
        "leave-one-out": (
            lambda: pb.leave_one_out(x, t, bases=[basis], penalties=penalty),
            leave_one_out,
        ),
    }[cell.work]


def scaled_powers(degree, low, high, x):
    return np.polynomial.polynomial.polyvander((2 * x - low - high) / (high - low), degree)


def race(*works, rounds):
    """The least CPU time of each. They take turns, so that all meet the same load."""
    best = [np.inf] * len(works)
    for _, (index, work) in itertools.product(range(rounds), enumerate(works)):
        start = time.process_time()
        work()
        best[index] = min(best[index], time.process_time() - start)
    return best


class Timing(NamedTuple):
    cell: Cell
    ours: float
    numpys: float

    def share_of_target(self):
        return self.ours / max(WORKS[self.cell.work] * self.numpys, NOTICEABLE)

    def __str__(self):
        work, N, *rest = self.cell
        times = f"{1000 * self.ours:.1f} | {1000 * self.numpys:.1f} | {self.ours / self.numpys:.1f}"
        return f"| {work} | {N:,} | {', '.join(rest)} | {times} |"


def measure(cell):
    """One round, and the best of three more where that comes near the target."""
    works = contestants(cell)
    timing = Timing(cell, *race(*works, rounds=1))
    return timing if timing.share_of_target() < 0.7 else Timing(cell, *race(*works, rounds=3))


def million_points():
    x, t = sample(10**6)
    ours, *numpys = race(
        fit := lambda: pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(9)).weights,
        lambda: np.polyfit(x, t, 9),
        lambda: Polynomial.fit(x, t, 9),
        rounds=7,
    )
    tracemalloc.start()
    fit()
    memory = tracemalloc.get_traced_memory()[1] / 2**20
    tracemalloc.stop()
    print(
        f"A million even, noisy points at order 9: {1000 * ours:.1f} ms and {memory:.1f} MiB, "
        f"{min(numpys) / ours:.1f} times as fast as numpy (target: 8)."
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    axes = Cell(list(WORKS), POINTS, [*BASES, *LARGE], list(INPUTS), list(TARGETS))
    for name, values in axes._asdict().items():
        choices = None if name == "points" else values
        parser.add_argument(f"--{name}", nargs="+", type=type(values[0]), choices=choices)
    parser.add_argument("--each", action="store_true", help="print every cell")
    options = parser.parse_args()
    chosen = [getattr(options, name) or values for name, values in axes._asdict().items()]
    cells = map(Cell._make, itertools.product(*chosen))

    print("| Work | Points | Basis, inputs, targets | prmlbook (ms) | numpy (ms) | Ratio |")
    print("|---|--:|---|--:|--:|--:|")
    timings = []
    for cell in cells:
        if cell.is_in_the_default_grid() or (options.points and options.basis):
            timings.append(measure(cell))
            if options.each:
                print(timings[-1], flush=True)
    for work in WORKS:
        if own := [timing for timing in timings if timing.cell.work == work]:
            print(max(own, key=Timing.share_of_target))
    misses = [timing for timing in timings if timing.share_of_target() > 1]
    print(f"\nThese are the worst of {len(timings):,} cells. {len(misses)} miss the target.")
    print(*misses, sep="\n")
    million_points()
    print(
        f"{platform.system()} {platform.machine()}, Python {platform.python_version()}, "
        f"numpy {np.__version__}; CPU time on one thread."
    )


if __name__ == "__main__":
    warnings.simplefilter("ignore")  # numpy warns of ill-conditioning
    with threadpool_limits(1):
        main()
