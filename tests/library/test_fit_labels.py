"""The fits honour pandas labels or refuse them."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import prmlbook as pb

TABLE = pd.DataFrame(np.random.default_rng(0).normal(size=(12, 2)), columns=["a", "b"])
T = 3 * TABLE.a - TABLE.b + np.sin(np.arange(12)) / 10
LINE = pb.PolynomialBasis(1)
FITS = {
    "least squares": lambda x, t, basis: pb.fit_least_squares(x, t, basis=basis),
    "bayesian": lambda x, t, basis: pb.fit_bayesian(x, t, basis=basis, alpha=1, beta=9),
    "evidence": lambda x, t, basis: pb.maximise_evidence(x, t, basis=basis),
    "update": lambda x, t, basis: pb.Posterior.prior(basis=basis, alpha=1, beta=9).update(x, t),
    "selection": lambda x, t, basis: pb.leave_one_out(x, t, bases=[basis]).curve,
}


def plane(x):
    return np.column_stack([np.ones(len(x)), x])


@pytest.mark.parametrize("basis", [plane, pb.StandardisedBasis(TABLE)])
@pytest.mark.parametrize("fit", FITS)
def test_columns_and_rows_are_matched_by_label(fit, basis):
    expected = FITS[fit](TABLE.to_numpy(), T.to_numpy(), basis).predictive(TABLE.to_numpy()).mean
    result = FITS[fit](TABLE, T[::-1], basis)
    assert result.predictive(TABLE[["b", "a"]].assign(note="text")).mean == approx(expected)
    assert result.predictive(TABLE.loc[3, ["b", "a"]]).mean == approx(expected[3])
    with pytest.raises(ValueError, match=r"columns \['a', 'c'\], but \['a', 'b'\] are needed"):
        result.predictive(TABLE.set_axis(["a", "c"], axis=1))
    with pytest.warns(UserWarning, match=r"by position, since t has the labels"):
        lagged = FITS[fit](TABLE, T.set_axis(range(1, 13)), basis)
    assert lagged.predictive(TABLE).mean == approx(expected)
    with pytest.warns(UserWarning, match=r"columns \(0, 1\) are taken as \('a', 'b'\)"):
        assert result.predictive(TABLE.set_axis([0, 1], axis=1)).mean == approx(expected)
    in_order = result.predictive(TABLE).log_pdf(T.to_numpy())
    assert result.predictive(TABLE).log_pdf(T[::-1]) == approx(in_order)


def test_later_data_are_matched_to_the_first():
    swapped, posterior = TABLE[["b", "a"]], FITS["bayesian"](TABLE, T, plane)
    assert posterior.update(swapped, T).log_evidence == posterior.update(TABLE, T).log_evidence
    error = FITS["least squares"](TABLE, T, plane).rms_error()
    assert pb.hold_out(TABLE, T, swapped, T[::-1], bases=[plane]).rms_error == approx(error)


def test_weights_are_matched_by_index():
    x, r = TABLE.a.to_numpy(), TABLE.b**2
    found = pb.fit_least_squares(x, T, basis=LINE, sample_weight=r[::-1])
    assert found.weights == approx(np.polyfit(x, T, 1, w=np.sqrt(r))[::-1])


def test_each_standardised_basis_takes_its_own_columns():
    bases = [pb.StandardisedBasis(TABLE[columns]) for columns in (["a"], ["b", "a"], ["b"])]
    selection = pb.cross_validate(TABLE, T, bases=bases)
    assert selection.basis.columns == ("b", "a")
    assert selection.curve.weights[1:] / selection.basis.scales == approx([-1, 3], abs=0.1)
