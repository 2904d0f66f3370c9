"""Count correct digits beside numpy and scikit-learn: `python -m tests.benchmarks.accuracy`."""

import statistics
import warnings

import numpy as np
from numpy.polynomial import Polynomial
from sklearn.linear_model import Ridge

import prmlbook as pb
from tests.benchmarks import public_data
from tests.benchmarks.hard_cases import CASES, measure, years
from tests.benchmarks.reference import correct_digits


def show(case, ours, peers):
    """The worst of our results, and the peer whose worst is best."""
    name = max(peers, key=lambda peer: min(peers[peer]))
    print(f"| {case} | {min(ours):.1f} | {name} | {min(peers[name]):.1f} |", flush=True)


def least_squares_peers(x, t, degree):
    return {
        "polyfit": np.polyfit(x, t, degree)[::-1],
        "Polynomial.fit": Polynomial.fit(x, t, degree).convert().coef,
    }


def coefficients(label, problems):
    ours, peers = [], {}
    for x, t, true in problems:
        degree = len(true) - 1
        weights = pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(degree)).weights
        ours.append(correct_digits(weights, true, each=True))
        for name, weights in least_squares_peers(x, t, degree).items():
            peers.setdefault(name, []).append(correct_digits(weights, true, each=True))
    show(label, ours, peers)


def variances():
    samples = [public_data.nist_sample(name)[0] for name in public_data.VARIANCE_SETS]
    exact = [statistics.variance(sample.tolist()) for sample in samples]  # works in fractions
    ours = [pb.fit_gaussian(sample, unbiased=True).variance for sample in samples]
    numpys = [sample.var(ddof=1) for sample in samples]
    show(
        "NIST NumAcc1–4: variance of the float64 inputs",
        [correct_digits(ours, exact, each=True)],
        {"numpy.var": [correct_digits(numpys, exact, each=True)]},
    )


def plain_formulas(case):
    """The digits that equations 1.70 to 1.72 keep when typed into numpy as they stand."""
    true, grid = case.reference(), case.grids()[1]
    Phi, phi = (np.asarray(case.basis(points)) for points in (case.x, grid))
    (N, K), alpha, beta = Phi.shape, case.alpha, case.beta
    precision = alpha * np.eye(K) + beta * Phi.T @ Phi
    try:
        S = np.linalg.inv(precision)
    except np.linalg.LinAlgError:
        return {"mean": 0.0}
    w = beta * S @ Phi.T @ case.t
    digits = {
        "each weight": correct_digits(w, true.weights, each=True),
        "mean": correct_digits(phi @ w, true.mean(grid)),
    }
    if alpha:
        std = np.sqrt(1 / beta + np.sum(phi @ S * phi, axis=1))
        misfit = beta * np.sum((Phi @ w - case.t) ** 2) + alpha * w @ w
        constants = K * np.log(alpha) + N * np.log(beta / (2 * np.pi))
        evidence = (constants - misfit - np.linalg.slogdet(precision)[1]) / 2
        digits["deviation"] = correct_digits(std, true.std(grid))
        digits["evidence"] = correct_digits(evidence, true.log_evidence())
    return digits


def ridge(case):
    true, grid = case.reference(), case.grids()[1]
    model = Ridge(case.alpha / case.beta, fit_intercept=False, solver="svd")
    model.fit(case.basis(case.x), case.t)
    return {
        "each weight": correct_digits(model.coef_, true.weights, each=True),
        "mean": correct_digits(model.predict(case.basis(grid)), true.mean(grid)),
    }


def bayesian_years():
    cases = [years(degree) for degree in range(10)]
    ours = [measure(case) for case in cases]
    peers = {"plain formulas": list(map(plain_formulas, cases)), "Ridge": list(map(ridge, cases))}
    for key, label in [
        ("each weight", "each coefficient"),
        ("mean", "predictive mean"),
        ("deviation", "predictive deviation"),
        ("evidence", "log evidence"),
    ]:
        theirs = {name: [row.get(key, 0.0) for row in rows] for name, rows in peers.items()}
        show(f"Years, M ≤ 9, Bayesian: {label}", [row[key] for row in ours], theirs)


def hard_cases():
    ours = [
        d for case in CASES.values() for key, d in measure(case).items() if key != "each weight"
    ]
    peers = {"plain formulas": [plain_formulas(case)["mean"] for case in CASES.values()]}
    show(f"{len(CASES)} hard cases: coefficients, predictions, errors, evidence", ours, peers)


def main():
    warnings.simplefilter("ignore")  # the peers warn of ill-conditioning
    print("| Worst case of | prmlbook | Best peer | Its digits |")
    print("|---|--:|---|--:|")
    if public_data.available():
        sets = map(public_data.nist_polynomial, public_data.POLYNOMIAL_SETS)
        coefficients("NIST, 8 polynomial sets: each coefficient", sets)
        variances()
    unpenalised = [years(degree, alpha=0) for degree in range(10)]
    coefficients(
        "Years, M ≤ 9, least squares: each coefficient",
        [(case.x, case.t, case.reference().weights) for case in unpenalised],
    )
    bayesian_years()
    hard_cases()
    if not public_data.available():
        print(f"\nFor the NIST rows, {public_data.MISSING}.")


if __name__ == "__main__":
    main()
