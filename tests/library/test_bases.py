"""The Legendre and standardised bases, and how a basis prints."""

import pickle

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import special
from sklearn.datasets import load_diabetes
from sklearn.linear_model import BayesianRidge
from sklearn.preprocessing import StandardScaler

import prmlbook as pb

pytestmark = pytest.mark.filterwarnings("error")


def test_legendre_values():
    x, basis = np.linspace(1940, 2030, 7), pb.LegendreBasis(6, domain=(1950, 2020))
    assert basis(x) == approx(special.eval_legendre(np.arange(7), (x[:, None] - 1985) / 35))
    assert basis(2020).tolist() == [1] * 7
    assert repr(basis) == "LegendreBasis(degree=6, domain=(1950.0, 2020.0))"


@pytest.mark.parametrize("seed", range(5))
def test_the_evidence_finds_two_cycles_of_a_sine_with_legendre_polynomials(seed):
    x = np.linspace(0, 2, 40)
    noise = np.random.default_rng(seed).normal(0, 0.2, 40)
    t = np.sin(2 * np.pi * x) + noise
    posterior = pb.maximise_evidence(x, t, basis=pb.LegendreBasis(9, domain=(0, 2)))
    assert posterior.beta**-0.5 == approx(noise.std(), rel=0.2)


def test_standardised_columns_are_level_with_bayesian_ridge():
    x, t = load_diabetes(return_X_y=True, scaled=False)
    t = t - t.mean()
    basis, z = pb.StandardisedBasis(x), StandardScaler().fit_transform(x)
    assert basis(x)[:, 1:] == approx(z)
    peer = BayesianRidge(fit_intercept=False, tol=1e-9).fit(basis(x), t)
    posterior = pb.maximise_evidence(x, t, basis=basis)
    assert (posterior.alpha, posterior.beta) == approx((peer.lambda_, peer.alpha_), rel=1e-3)
    assert posterior.predictive(x).mean == approx(peer.predict(basis(x)), abs=0.01)


def test_a_standardised_basis_matches_labels():
    table = pd.DataFrame({"age": [20, 40], "mass": [50, 90], "fixed": [0.1, 0.1]})
    basis = pb.StandardisedBasis(table)
    assert basis(table.iloc[:, ::-1]).tolist() == [[1, -1, -1, 0], [1, 1, 1, 0]]
    assert repr(basis) == "StandardisedBasis(columns=['age', 'mass', 'fixed'])"
    assert pickle.loads(pickle.dumps(basis)) == basis != pb.StandardisedBasis(table + 1)
    with pytest.raises(ValueError, match=r"\['age', 'mass', 'fixed'\] are needed"):
        basis(table[["age", "mass"]])
    with pytest.raises(ValueError, match=r"pass shape \(N, 3\)"):
        basis(np.ones((2, 2)))


def test_a_function_prints_by_its_name():
    def line(x):
        return np.column_stack([x**0, x])

    selection = pb.leave_one_out(*pb.datasets.three_points(), bases=[line])
    prior = pb.Posterior.prior(basis=line, alpha=1, beta=1)
    assert all("basis=line," in repr(result) for result in (selection, selection.curve, prior))


def test_a_column_that_varies_only_by_rounding_is_constant():
    assert pb.StandardisedBasis([0.1 + 0.2, 0.3] * 5).scales == [1]
