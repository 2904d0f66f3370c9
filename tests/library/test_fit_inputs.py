"""What a reader may pass to a fit, and what comes back."""

import datetime
import decimal
import pickle
from fractions import Fraction
from functools import partial

import numpy as np
import pandas as pd
import pytest

import prmlbook as pb

pytestmark = pytest.mark.filterwarnings("error")
YEARS, T = np.arange(2000.0, 2015), np.arange(15.0) ** 2 % 7 + 10
LINE, NINE = pb.PolynomialBasis(1), pb.PolynomialBasis(9)
FITS = {
    "least squares": partial(pb.fit_least_squares, basis=LINE),
    "bayesian": partial(pb.fit_bayesian, basis=LINE, alpha=1, beta=1),
    "update": pb.Posterior.prior(basis=LINE, alpha=1, beta=1).update,
    "evidence": partial(pb.maximise_evidence, basis=LINE),
    "lasso": partial(pb.fit_lasso, basis=LINE, penalty=1),
    "folds": partial(pb.cross_validate, bases=[LINE]),
    "leave one out": partial(pb.leave_one_out, bases=[LINE]),
}
FORMS = {
    "list": lambda a: a.tolist(),
    "int32": lambda a: a.astype(np.int32),
    "uint16": lambda a: a.astype(np.uint16),
    "float32": lambda a: a.astype(np.float32),
    "big-endian": lambda a: a.astype(">f8"),
    "column": lambda a: a[:, None],
    "fractions": lambda a: [Fraction(value) for value in a],
    "series": lambda a: pd.Series(a, index=range(len(a), 0, -1)),
    "series with a mask label": lambda a: pd.Series(a, index=["mask", *range(len(a) - 1)]),
    "nullable series": lambda a: pd.Series(a).astype("Int64"),
    "frame": lambda a: pd.DataFrame({"value": a}),
    "nothing masked": np.ma.array,
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_clean_result(form):
    x, t = FORMS[form](YEARS), FORMS[form](T)
    clean, curve = (pb.fit_least_squares(*data, basis=NINE) for data in [(YEARS, T), (x, t)])
    assert curve.weights.tolist() == clean.weights.tolist()
    assert curve(x).tolist() == clean(YEARS).tolist()
    assert NINE(x).tolist() == NINE(YEARS).tolist()


def test_integer_powers_do_not_overflow():
    assert NINE(range(2012, 2013))[0, 9] == pytest.approx(2012**9, rel=1e-15)


@pytest.mark.parametrize("fit", FITS)
@pytest.mark.parametrize(
    ("bad", "error", "cause"),
    [
        ([1, np.nan, 3], ValueError, "NaN.*position 1"),
        ([1, 2, -np.inf], ValueError, "infinity at position 2"),
        (np.ma.array([1, 2, 3], mask=[0, 1, 0]), ValueError, "masked"),
        (list(np.ma.array([[1], [2], [3]], mask=[0, 1, 0])), ValueError, "masked"),
        (pd.Series([1, None, 3], dtype="Int64"), ValueError, "missing"),
        ([1, None, 3], TypeError, "NoneType"),
        (["1", "2", "3"], TypeError, "text"),
        (pd.Series(["1", "2", "3"]), TypeError, "text"),
        (pd.date_range("2020", periods=3), TypeError, "dates"),
        ([datetime.date(2020, 1, day) for day in (1, 2, 3)], TypeError, "dates"),
        ([1, 2, 3 + 0j], TypeError, "complex"),
        ([], ValueError, "empty"),
        ([[1], [2, 3], [4]], ValueError, "unequal length"),
        (np.ones((3, 2, 2)), ValueError, "shape"),
        ([2**53 + k for k in range(3)], ValueError, "would round"),
    ],
)
def test_bad_data_names_the_argument_the_cause_and_a_remedy(fit, bad, error, cause):
    good = [1, 2, 4]
    call = partial(FITS[fit], folds=3) if fit == "folds" else FITS[fit]
    with pytest.raises(error, match=f"^x .*{cause}.*; "):
        call(bad, good)
    with pytest.raises(error, match=f"^t .*{cause}.*; "):
        call(good, bad)


@pytest.mark.parametrize("fit", FITS)
def test_several_columns_are_refused_where_one_is_needed(fit):
    with pytest.raises(ValueError, match=r"^x has shape.*; "):
        FITS[fit](np.ones((3, 2)), [1, 2, 4])
    if fit != "least squares":
        with pytest.raises(ValueError, match=r"^t has shape.*; "):
            FITS[fit]([1, 2, 4], np.ones((3, 2)))


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: FITS["bayesian"](YEARS, T[1:]), ValueError, "unequal lengths, 15 and 14"),
        (lambda: FITS["least squares"](YEARS, T, penalty=-1), ValueError, "penalty is negative"),
        (lambda: FITS["least squares"](YEARS, T, penalty=np.nan), ValueError, "penalty .* NaN"),
        (lambda: FITS["least squares"](YEARS, T, penalty=[1, 2]), TypeError, "single number"),
        (lambda: FITS["least squares"]([3, 3, 3], T[:3]), ValueError, "1 distinct.*needs 2"),
        (lambda: FITS["least squares"](YEARS, T, basis=3), TypeError, "basis is 3"),
        (lambda: FITS["least squares"](YEARS, T, basis=np.sin), ValueError, "returned shape"),
        (lambda: FITS["least squares"](YEARS, T).rms_error(YEARS), TypeError, "pass both"),
        (lambda: FITS["least squares"](YEARS, T)(np.nan), ValueError, "x contains NaN"),
        (lambda: FITS["bayesian"](T, T, basis=lambda x: np.eye(15, 2001)), ValueError, "limit"),
        (lambda: FITS["bayesian"](YEARS, T, alpha=0), ValueError, "alpha is 0"),
        (lambda: FITS["bayesian"](YEARS, T, beta=-2), ValueError, "beta is -2"),
        (lambda: FITS["bayesian"](YEARS, T, beta="1"), TypeError, "beta contains text"),
        (lambda: FITS["evidence"](YEARS, T, beta=np.inf), ValueError, "beta contains infinity"),
        (lambda: FITS["folds"](YEARS, T, folds=1), ValueError, "folds is 1"),
        (lambda: FITS["folds"](YEARS, T, folds=16), ValueError, "fewer folds"),
        (lambda: FITS["folds"](YEARS, T, rng=None), TypeError, "rng"),
        (lambda: FITS["folds"](YEARS, T, bases=[]), ValueError, "bases is empty"),
        (lambda: FITS["folds"](YEARS, T, bases=LINE), TypeError, "pass a list"),
        (lambda: FITS["folds"](YEARS, T, penalties=[1, -1]), ValueError, "penalties is negative"),
        (lambda: pb.bootstrap(np.dot, YEARS, T[1:], rng=0), ValueError, "unequal lengths"),
        (lambda: pb.PolynomialBasis(51), ValueError, "limit of 50"),
        (lambda: pb.PolynomialBasis(-1), ValueError, "degree is -1"),
        (lambda: pb.PolynomialBasis(2.5), TypeError, "not an integer"),
        (lambda: pb.PolynomialBasis(2, domain=(1, 1)), ValueError, "low < high"),
        (lambda: NINE(1e100), ValueError, "too large"),
    ],
)
def test_bad_options(call, error, message):
    with pytest.raises(error, match=message):
        call()


def curve_of(result):
    return getattr(result, "map_curve", None) or getattr(result, "curve", result)


@pytest.mark.parametrize("fit", FITS)
def test_results_are_values(fit):
    expected = curve_of(FITS[fit](YEARS, T)).weights.tolist()
    x, t = YEARS.copy(), T.copy()
    result = FITS[fit](x, t)
    x[:], t[:] = 0, 0
    for copy in (pickle.loads(pickle.dumps(result)), result, pickle.loads(pickle.dumps(result))):
        assert curve_of(copy).weights.tolist() == expected
        assert repr(copy) == repr(result) and "PolynomialBasis(degree=1)" in repr(copy)
        with pytest.raises(ValueError, match="read-only"):
            curve_of(copy).weights[0] = 0
        with pytest.raises(AttributeError):
            copy.basis = NINE


def test_gaussians_are_values():
    mean, covariance = np.zeros(2), np.eye(2)
    originals = pb.Gaussian(mean=mean), pb.MultivariateGaussian(mean=mean, covariance=covariance)
    mean[:], covariance[:] = 5, 5
    for g in originals + pickle.loads(pickle.dumps(originals)):
        assert (g.mean.tolist(), g.std.tolist()) == ([0, 0], [1, 1])
        with pytest.raises(ValueError, match="read-only"):
            g.mean[0] = 1


@pytest.mark.parametrize("fit", FITS)
def test_the_callers_decimal_settings_do_not_matter(fit):
    def results():
        curve = curve_of(FITS[fit](YEARS, T))
        return curve.weights.tolist(), curve(1e9), curve.rms_error(), curve.log_likelihood

    expected = results()
    strict = decimal.Context(prec=3, traps=[decimal.Inexact, decimal.FloatOperation])
    with decimal.localcontext(strict):
        assert results() == expected


def test_a_missing_value_in_a_table_is_placed_by_row_and_column():
    with pytest.raises(ValueError, match=r"position \(2, 1\)"):
        pb.fit_least_squares([0, 1, 2], [[1, 0], [2, 3], [4, np.nan]], basis=LINE)
