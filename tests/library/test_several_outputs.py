"""Least squares with a matrix of targets."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import stats
from sklearn.linear_model import Ridge

import prmlbook as pb

pytestmark = pytest.mark.filterwarnings("error")
LINE = pb.PolynomialBasis(1)
TABLE = pd.DataFrame({"a": [1, 2, 4], "b": [0, 3, 0]}, index=list("pqr"))
X = pd.Series([0, 1, 2], index=list("pqr"))


@pytest.mark.parametrize(("N", "M", "penalty"), [(12, 3, 0), (5, 9, 0.1), (900, 20, 0.1)])
def test_against_scikit_learn(N, M, penalty):
    random = np.random.default_rng(0)
    x, T, r = random.random(N), random.standard_normal((N, 3)), 0.5 + random.random(N)
    basis = pb.GaussianBasis(centres=np.linspace(0, 1, M), width=0.2)
    peer = Ridge(penalty, fit_intercept=False, solver="svd").fit(basis(x), T, r)
    fit = pb.fit_least_squares(x, T, basis=basis, penalty=penalty, sample_weight=r)
    Y = peer.predict(basis(x))
    assert fit.weights == approx(peer.coef_.T, abs=1e-10)
    assert fit(x) == approx(Y, abs=1e-10)
    assert fit(x[0]) == approx(Y[0], abs=1e-10)
    assert fit.noise_covariance == approx((T - Y).T * r @ (T - Y) / N, abs=1e-10)
    rms = np.sqrt(np.average(((T - Y) ** 2).mean(axis=1), weights=r))
    assert [fit.rms_error(), fit.rms_error(x, T, sample_weight=r)] == approx([rms, rms])
    assert 1 / fit.beta == approx(np.mean(r[:, None] * (T - Y) ** 2))
    noise = stats.norm(Y, (fit.beta * r[:, None]) ** -0.5)
    assert fit.log_likelihood == approx(noise.logpdf(T).sum())
    if not penalty:
        assert fit.aic == approx(fit.log_likelihood - 3 * (M + 1) - 1)


def test_rows_and_columns_are_matched_by_label():
    shuffled = TABLE.iloc[[2, 0, 1], ::-1]
    fit = pb.fit_least_squares(X, shuffled, basis=LINE)
    assert fit.outputs == ("b", "a")
    assert fit.weights == approx(np.array([[1, 5 / 6], [0, 3 / 2]]))
    assert fit.rms_error(X, TABLE) == approx(fit.rms_error())
    assert fit.predictive(X).log_pdf(TABLE[::-1]).sum() == approx(fit.log_likelihood)
    assert fit.predictive([0, 1, 2]).log_pdf(TABLE).sum() == approx(fit.log_likelihood)
    assert fit.predictive(2).pdf(TABLE.loc["r"]) == approx(fit.predictive(2).pdf([0, 4]))
    with pytest.raises(ValueError, match="are needed"):
        fit.rms_error(X, TABLE.rename(columns={"a": "c"}))


def test_one_column_is_one_output():
    fit = pb.fit_least_squares(X, TABLE[["a"]], basis=LINE)
    assert (fit.weights.shape, fit.outputs, fit.noise_covariance) == ((2,), None, 1 / 18)


def test_an_output_that_is_fitted_exactly_has_no_noise():
    fit = pb.fit_least_squares([0, 3, 6], [[1, 0], [2, 3], [3, 0]], basis=LINE)
    assert fit.noise_covariance[0].tolist() == [0, 0]


def test_targets_of_another_shape_are_refused():
    with pytest.raises(ValueError, match="each of 2 outputs"):
        pb.fit_least_squares(X, TABLE, basis=LINE).rms_error(X, [1, 2, 4])
    with pytest.raises(ValueError, match="unequal lengths"):
        pb.fit_least_squares(X, TABLE.to_numpy().T, basis=LINE)
    with pytest.raises(ValueError, match="one column of targets"):
        pb.fit_bayesian(X, TABLE, basis=LINE, alpha=1, beta=1)
