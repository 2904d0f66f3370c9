"""Least squares and ridge, on cases worked by hand and on Bishop's table."""

import math

import numpy as np
import pytest
from pytest import approx
from scipy import stats

import prmlbook as pb

X, T = pb.datasets.three_points()
LINE = pb.PolynomialBasis(degree=1)


def fit(x, t, degree, penalty=0):
    return pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(degree), penalty=penalty)


def test_three_points():
    line = fit(X, T, 1)
    assert line.weights.tolist() == [5 / 6, 3 / 2]
    assert line(X) - T == approx([-1 / 6, 1 / 3, -1 / 6], rel=1e-13)
    assert (line.error, line.beta, line.penalty, line.basis) == (1 / 12, 18, 0, LINE)
    assert line.rms_error() == approx(math.sqrt(2) / 6, rel=1e-15)
    assert line.rms_error([3, 4], [5, 7]) == approx(math.sqrt((1 / 9 + 1 / 36) / 2), rel=1e-13)
    assert [2 * fit(X, T, M).error for M in range(3)] == [14 / 3, 1 / 6, 0]


def test_three_points_with_a_penalty():
    line = fit(X, T, 1, penalty=1)
    assert line.weights.tolist() == [4 / 5, 19 / 15]
    assert line.error + line.weights @ line.weights / 2 == approx(41 / 30, rel=1e-14)


def test_plug_in_predictive_and_criteria():
    line = fit(X, T, 1)
    assert (line.predictive(3).mean, line.predictive(3).variance) == approx((16 / 3, 1 / 18))
    log_likelihood = stats.norm(5 / 6 + 1.5 * X, 18**-0.5).logpdf(T).sum()
    assert line.log_likelihood == approx(log_likelihood, rel=1e-13)
    assert line.aic == approx(log_likelihood - 3, rel=1e-13)
    assert line.bic == approx(log_likelihood - 1.5 * math.log(3), rel=1e-13)


@pytest.mark.parametrize("name", ["beta", "log_likelihood", "aic", "bic"])
def test_an_exact_fit_has_no_noise_level(name):
    x = np.linspace(0, 1, 10)
    for curve in (fit(X, T, 2), fit(x, 0.3 * x + 0.1, 1), fit(x, 0 * x, 1)):
        with pytest.raises(ValueError, match="fit is exact"):
            getattr(curve, name)


@pytest.mark.parametrize("name", ["aic", "bic"])
def test_criteria_refuse_a_penalised_fit(name):
    with pytest.raises(ValueError, match="has a penalty"):
        getattr(fit(X, T, 1, penalty=1), name)


@pytest.mark.parametrize("printed", [[0.19], [0.82, -1.27], [0.31, 7.99, -25.43, 17.37]])
def test_table_1_1_follows_from_its_last_column(printed):
    assert fit(*pb.datasets.bishop(), len(printed) - 1).weights.round(2).tolist() == printed


def test_the_sine_sample_overfits():
    curves = [fit(*pb.datasets.sine(), M) for M in range(10)]
    training = [curve.rms_error() for curve in curves]
    test = [curve.rms_error(*pb.datasets.sine_test()) for curve in curves]
    assert training == sorted(training, reverse=True) and training[9] == 0
    assert test[3] < 0.33 and test[9] > 0.8
    assert curves[9].rms_error(*pb.datasets.sine()) == 0


def test_data_sets_are_seeded_and_fresh():
    x, t = pb.datasets.sine()
    assert t.round(2).tolist() == [-0.15, 1.08, 1.05, 0.41, 0.85, -0.21, -0.96, -1.02, -0.65, -0.07]
    t[:] = 0
    assert pb.datasets.sine()[1].any()
    assert pb.datasets.sine(noise=0)[1] == approx(np.sin(2 * np.pi * x))
    x, t = pb.datasets.sine_test(5000, rng=3)
    assert np.std(t - np.sin(2 * np.pi * x)) == approx(0.3, abs=0.01)


def test_domain_rescales_the_input_that_the_weights_refer_to():
    basis = pb.PolynomialBasis(1, domain=(2000, 2010))
    line = pb.fit_least_squares(2000 + 10 * X, T, basis=basis, penalty=1)
    assert line.weights.tolist() == [4 / 5, 19 / 15]
    assert line(2030) == approx(23 / 5)


def test_any_callable_is_a_basis():
    rng = np.random.default_rng(0)
    x, t = rng.normal(size=(30, 3)), rng.normal(size=30)

    def basis(x):
        return np.column_stack([np.ones(len(x)), x])

    curve = pb.fit_least_squares(x, t, basis=basis)
    expected = np.linalg.lstsq(basis(x), t, rcond=None)[0]
    assert curve.weights == approx(expected, rel=1e-12)
    assert curve(x[:4]) == approx(basis(x[:4]) @ expected, rel=1e-12)


def test_a_subclass_is_asked_for_its_own_functions():
    class Doubled(pb.PolynomialBasis):
        def __call__(self, x):
            return 2 * super().__call__(x)

    assert pb.fit_least_squares(X, T, basis=Doubled(1)).weights.tolist() == [5 / 12, 3 / 4]


@pytest.mark.parametrize("penalty", [0, 1])
def test_predictions_take_the_shape_of_the_input(penalty):
    line = fit(X, T, 1, penalty)
    assert type(line(1)) is float
    shapes = [line(np.ones(shape)).shape for shape in [(0,), (4,), (4, 1), (2, 3)]]
    assert shapes == [(0,), (4,), (4,), (2, 3)]
