"""Gaussian and sigmoidal bases, and fits with them where the data say little."""

import pickle

import mpmath
import numpy as np
import pytest
from pytest import approx
from scipy import stats

import prmlbook as pb
from tests.benchmarks.reference import Reference, correct_digits

pytestmark = pytest.mark.filterwarnings("error")
SHAPES = {
    pb.GaussianBasis: lambda a: mpmath.exp(-(a**2) / 2),
    pb.SigmoidBasis: lambda a: (1 + mpmath.tanh(a / 2)) / 2,
}


@pytest.mark.parametrize("kind", SHAPES)
def test_values_near_and_far(kind):
    x, centres = [-1e308, -1e4, -3, 0, 0.25, 7, 1e308], [1, -0.5]
    with mpmath.workdps(50):
        true = [[1, *(float(SHAPES[kind]((mpmath.mpf(u) - c) * 2)) for c in centres)] for u in x]
    basis = kind(centres=centres, width=0.5)
    assert basis(x) == approx(np.array(true), rel=1e-13, abs=0)
    assert basis(0.25).tolist() == basis(x)[4].tolist()
    assert kind(centres=centres, width=0.5, constant=False)(x).tolist() == basis(x)[:, 1:].tolist()
    assert {pickle.loads(pickle.dumps(basis))} == {kind(centres=np.array(centres), width=0.5)}
    assert pb.fit_least_squares([0, 1, 2], [1, 2, 4], basis=basis)(np.eye(2)) == approx(
        1 + np.eye(2)
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"centres": []}, "centres is empty"),
        ({"centres": [0, np.nan]}, "centres contains NaN"),
        ({"centres": np.eye(2)}, "pass one column"),
        ({"width": 0}, "must be positive"),
        ({"width": [1, 2]}, "single number"),
        ({"constant": "no"}, "True or False"),
    ],
)
def test_bad_options_are_named(options, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        pb.GaussianBasis(**{"centres": [0, 1], "width": 1, **options})


def test_several_inputs_are_refused():
    with pytest.raises(ValueError, match="SigmoidBasis has one input"):
        pb.fit_least_squares(np.eye(2), [1, 2], basis=pb.SigmoidBasis(centres=[0], width=1))


@pytest.mark.parametrize(("N", "M"), [(1, 9), (4, 9), (25, 9), (12, 60), (200, 60)])
@pytest.mark.parametrize(("reach", "width"), [(1, 0.1), (1, 3), (8, 0.15)])
def test_predictions_are_a_conditional_of_the_joint_gaussian(N, M, reach, width):
    x, t = pb.datasets.sine_test(N)
    basis, grid = pb.GaussianBasis(centres=np.linspace(0, reach, M), width=width), [0.3, 8, 99]
    Phi, new = basis(x), basis(grid)
    C, between = np.eye(N) / 9 + Phi @ Phi.T / 2, new @ Phi.T / 2
    smoother = np.linalg.solve(C, between.T).T
    posterior = pb.fit_bayesian(x, t, basis=basis, alpha=2, beta=9)
    covariance = new @ new.T / 2 - smoother @ between.T
    assert posterior.predictive(grid).mean == approx(smoother @ t, abs=1e-10)
    assert posterior.curve_variance(grid) == approx(covariance.diagonal(), abs=1e-10)
    assert posterior.equivalent_kernel(grid, x) == approx(smoother, abs=1e-10)
    assert posterior.equivalent_kernel(grid, grid) == approx(9 * covariance, abs=1e-9)
    assert posterior.effective_parameters == approx(N - np.trace(np.linalg.inv(C)) / 9, abs=1e-9)
    assert posterior.log_evidence == approx(stats.multivariate_normal(cov=C).logpdf(t), rel=1e-10)
    if reach > 1:
        assert posterior.weights.variance[-1] == approx(1 / 2, rel=1e-14)


@pytest.mark.parametrize("start", [None, (1, 10)])
@pytest.mark.parametrize("N", [25, 300])
@pytest.mark.parametrize(
    ("centres", "width"),
    [
        ([0, 0.25, 0.5, 0.75, 1, 3, 4.85, 50], 0.1),
        (np.linspace(0, 1, 20), 0.4),
        ([0.2, 0.8] * 5, 0.2),
    ],
    ids=["underflow", "nearly dependent", "repeated"],
)
def test_the_evidence_is_maximised_with_awkward_columns(centres, width, N, start):
    x, t = pb.datasets.sine(N)
    basis = pb.GaussianBasis(centres=centres, width=width)
    best = pb.maximise_evidence(x, t, basis=basis, start=start)
    true = Reference(x, t, basis, best.alpha, best.beta, digits=40).evidence_fixed_point()
    assert correct_digits([best.alpha, best.beta], true, each=True) >= 10


def test_gamma_keeps_its_digits_when_every_bump_is_far_away():
    x, t = pb.datasets.sine(2000)
    basis = pb.GaussianBasis(centres=[4, 4.01], width=0.1, constant=False)
    after = pb.fit_bayesian(x, t, basis=basis, alpha=1, beta=1).re_estimate()
    Phi = 1e195 * basis(x)  # the data add nothing to S^-1, so m = Phi^T t
    assert after.alpha == approx(np.sum(Phi**2) / np.sum((t @ Phi) ** 2), rel=1e-10)


@pytest.mark.parametrize("start", [None, (1, 1)])
def test_a_peak_beyond_float64_is_reported_with_its_place(start):
    x, basis = np.linspace(0, 1, 500), pb.GaussianBasis(centres=np.linspace(0, 1, 30), width=0.2)
    with pytest.raises(ValueError, match=r"alpha = .* and beta = .* float64"):
        pb.maximise_evidence(x, np.sin(6 * x), basis=basis, start=start)


def test_the_variance_keeps_its_digits_where_float64_narrowly_falls_short():
    x, t = pb.datasets.sine(400)
    basis = pb.GaussianBasis(centres=np.linspace(0, 1, 20), width=0.3)
    for alpha in 1e-3, 1e-6, 1e-9:
        found = pb.fit_bayesian(x, t, basis=basis, alpha=alpha, beta=9).curve_variance(x[::40])
        true = Reference(x, t, basis, alpha, 9, digits=40).curve_variance(x[::40])
        assert correct_digits(found, true, each=True) >= 11


@pytest.mark.parametrize("basis", [pb.GaussianBasis, pb.SigmoidBasis])
def test_a_count_is_not_taken_for_a_centre(basis):
    with pytest.raises(TypeError, match="list of positions"):
        basis(centres=9, width=0.1)
