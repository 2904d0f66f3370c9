"""Hold-out, cross-validation and the bootstrap, against really refitting."""

import numpy as np
import pytest
from pytest import approx

import prmlbook as pb
from tests.benchmarks.hard_cases import CASES, Case, wave, years
from tests.benchmarks.reference import correct_digits

pytestmark = pytest.mark.filterwarnings("error")
X, T = pb.datasets.three_points()
ORDERS = [pb.PolynomialBasis(degree) for degree in range(10)]
MIXED = [
    ORDERS[4],
    pb.PolynomialBasis(2, domain=(-1, 3)),
    lambda x: np.column_stack([np.sin(6 * x), x]),
    ORDERS[1],
]
PENALTIES = [0, 1e-3, 10]


def refitted(x, t, splits):
    """The table of errors, from one plain fit for each candidate and split."""
    table = np.zeros((len(MIXED), len(PENALTIES)))
    for (i, j), _ in np.ndenumerate(table):
        Phi = MIXED[i](x)
        for held in splits:
            A, b = np.delete(Phi, held, axis=0), np.delete(t, held)
            w = np.linalg.solve(A.T @ A + PENALTIES[j] * np.eye(A.shape[1]), A.T @ b)
            table[i, j] += np.sum((Phi[held] @ w - t[held]) ** 2)
    return np.sqrt(table / sum(map(len, splits)))


@pytest.mark.parametrize("N", [23, 2000])
def test_each_method_matches_refitting(N):
    x, t = pb.datasets.sine_test(N)
    grid = {"bases": MIXED, "penalties": PENALTIES}
    folds = np.array_split(np.random.default_rng(7).permutation(N), 4)
    found = pb.cross_validate(x, t, folds=4, rng=7, **grid)
    assert found.rms_errors == approx(refitted(x, t, folds), rel=1e-8)
    found = pb.hold_out(x[::2], t[::2], x[1::2], t[1::2], **grid)
    assert found.rms_errors == approx(refitted(x, t, [np.arange(1, N, 2)]), rel=1e-8)
    x, t = x[:: N // 20], t[:: N // 20]
    found = pb.leave_one_out(x, t, **grid)
    assert found.rms_errors == approx(refitted(x, t, [[n] for n in range(len(x))]), rel=1e-8)


def test_three_points():
    selection = pb.leave_one_out(X, T, bases=ORDERS[:2])
    assert selection.rms_errors[:, 0] ** 2 == approx([7 / 2, 3 / 4], rel=1e-13)
    assert (selection.basis, selection.penalty) == (ORDERS[1], 0)
    assert selection.rms_error == selection.rms_errors[1, 0]
    assert selection.curve.weights.tolist() == [5 / 6, 3 / 2]


U = np.linspace(0, 1, 12)
HARD = {
    "years": years(7, count=12),
    "leverage near 1": Case(np.append(U, 1e8), wave(np.append(U, 0)), ORDERS[4]),
    "fewer points than weights": CASES["five years, ten weights"],
    "vanishing penalty": CASES["vanishing prior"],
    "overwhelming penalty": Case(U, wave(U), ORDERS[5], 1e30),
    "offset in t": Case(U, 1e12 + wave(U), ORDERS[5]),
    "huge t": Case(U, 1e200 * wave(U), ORDERS[3]),
    "nearly exact": Case(U, np.exp(U), ORDERS[8]),
    "a callable": CASES["overlapping bumps, prior"],
}


@pytest.mark.parametrize("name", HARD)
def test_hard_cases_keep_ten_digits(name):
    case = HARD[name]
    grid, N = {"bases": [case.basis], "penalties": case.alpha / case.beta}, len(case.x)
    true = case.reference().held_out_error([[n] for n in range(N)])
    assert correct_digits(pb.leave_one_out(case.x, case.t, **grid).rms_error, true) >= 10
    assert correct_digits(pb.cross_validate(case.x, case.t, folds=N, **grid).rms_error, true) >= 10


def test_a_lone_far_point_gives_a_large_error_and_not_a_refusal():
    x, t = np.append(U, 300), wave(np.append(U, 0))
    case = Case(x, t, pb.LegendreBasis(4, domain=(0, 300)), digits=100)
    with pytest.raises(ValueError, match="linearly dependent"):
        pb.fit_least_squares(x[:-1], t[:-1], basis=case.basis)
    true = case.reference().held_out_error([[n] for n in range(len(x))])
    assert correct_digits(pb.leave_one_out(x, t, bases=[case.basis]).rms_error, true) >= 10


@pytest.mark.parametrize("method", [pb.leave_one_out, pb.cross_validate])
def test_exact_fits_tie_and_the_first_wins(method):
    x = np.arange(2000, 2020)
    selection = method(x, (x - 2007) ** 2, bases=ORDERS[:6])
    assert selection.basis == ORDERS[2]
    assert not selection.rms_errors[2:].any()


def test_a_candidate_that_cannot_be_fitted_is_an_error():
    x, t = pb.datasets.sine()
    with pytest.raises(ValueError, match="without one point has 9 distinct inputs"):
        pb.leave_one_out(x, t, bases=ORDERS)
    with pytest.raises(ValueError, match="without one of its folds has 8 distinct inputs"):
        pb.cross_validate(x, t, bases=ORDERS[:9])
    with pytest.raises(ValueError, match="leaving out one point"):
        pb.leave_one_out(x, t, bases=[lambda x: np.column_stack([x + 1, x == 0])])
    # Every input is repeated, so leaving one out still leaves three.
    assert pb.leave_one_out(np.tile(X, 2), np.r_[T, T + 1], bases=ORDERS[2:3]).rms_error == approx(
        1
    )


def test_bootstrap_variance_of_the_mean():
    means = pb.bootstrap(np.mean, T, resamples=10_000, rng=0)
    assert means.var() == approx(14 / 27, rel=0.05)  # over all 27 resamples
    assert pb.bootstrap(np.mean, T, resamples=5, rng=0).tolist() == means[:5].tolist()


def test_bootstrap_keeps_pairs_together():
    differences = pb.bootstrap(lambda x, t: t - 2**x, X, T, resamples=20, rng=0)
    assert differences.shape == (20, 3) and not differences.any()


def test_a_winning_lambda_prints_as_its_place_in_the_list():
    bases = [lambda x: np.ones((len(x), 1)), lambda x: np.vander(x, 2)]
    assert "basis=bases[1]," in repr(pb.leave_one_out([0, 1, 2], [1, 2, 4], bases=bases))
