"""Each accelerator against the definition, and the arithmetic that they rest on."""

import tracemalloc
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from pytest import approx

import prmlbook as pb
from prmlbook._numerics import double_double, newton_sums
from prmlbook._numerics.decimals import digits
from prmlbook._regression import problem
from prmlbook._regression.model import Model
from tests.benchmarks.reference import correct_digits
from tests.benchmarks.speed import INPUTS, TARGETS, bumps, sample

pytestmark = pytest.mark.filterwarnings("error")
as_fractions = np.frompyfunc(Fraction, 1, 1)
moderate = st.floats(1e-30, 1e30) | st.floats(-1e30, -1e-30) | st.just(0.0)


@given(arrays(float, (2, 5), elements=moderate))
def test_a_product_of_pairs_has_twenty_eight_digits(values):
    a, b = values
    found = double_double.matmul(double_double.Pair(a[None], np.zeros(1)), b[:, None])
    terms = as_fractions(a) * as_fractions(b)
    assert abs(as_fractions(np.array(found)).sum() - terms.sum()) <= 1e-28 * abs(terms).max()
    assert (as_fractions(np.array(double_double.two_product(a, b))).sum(axis=0) == terms).all()


def assert_routes_agree(x, t, basis, alpha, r=None):
    data = Model(basis).read(x, t, r)[1]
    fast = problem.ACCELERATORS[type(data.design)](data).solve(alpha, 3.0, True)
    assert fast is not None, "the accelerator declined"
    true = problem.Definition(data).solve(alpha, 3.0, True)
    some = data.take(slice(12))
    with digits(true.precision):
        Phi = some.design.decimals().T
        mean, variance = true.m @ Phi, ((true.R @ Phi) ** 2).sum(axis=0)
    assert correct_digits(fast.curve.weights(), true.m) >= 11
    assert correct_digits(float(fast.squared_error), true.squared_error) >= 11
    assert correct_digits(fast.curve.at(data.design)[0, :12], mean) >= 11
    found = (fast.root.at(data.design)[:, :12] ** 2).sum(axis=0)
    assert correct_digits(found, variance, each=True) >= 11
    if alpha:
        assert fast.log_determinant() == approx(true.log_determinant(), rel=1e-11)
        for ours, theirs in zip(*(s.covariance_and_whitener() for s in (fast, true)), strict=True):
            assert correct_digits(ours, theirs) >= 10


@pytest.mark.parametrize("targets", TARGETS)
@pytest.mark.parametrize("inputs", INPUTS)
@pytest.mark.parametrize("kind", ["powers", "bumps"])
def test_the_accelerators_agree_with_the_definition(kind, inputs, targets, monkeypatch):
    monkeypatch.setattr(newton_sums, "_FEW_POINTS", 0)  # so that both attempts are made
    x, t = sample(300, inputs, targets)
    if kind == "powers":
        assert_routes_agree(x, t, pb.PolynomialBasis(7), 0)
        assert_routes_agree(x, t, pb.PolynomialBasis(4, domain=(-1, 3)), 0.01, 1 + np.sin(t) / 2)
    else:
        assert_routes_agree(x, t, lambda z: bumps(7, 3, x.min(), x.max(), z), 1e-10, 2 + np.sin(t))


@pytest.mark.parametrize("basis", [pb.PolynomialBasis(2), pb.LegendreBasis(2, domain=(0, 1))])
def test_sums_over_several_blocks_of_repeated_inputs(basis):
    x, t = sample(17_000)
    assert_routes_agree(np.sort(np.round(7 * x)) / 7, t, basis, 0)


@pytest.mark.parametrize("targets", ["noisy", "offset", "clean"])
@pytest.mark.parametrize("basis", [pb.PolynomialBasis(5), pb.LegendreBasis(5, domain=(0, 1))])
def test_the_evidence_is_the_same_by_either_route(basis, targets, monkeypatch):
    found = []
    for limit in 0, np.inf:
        monkeypatch.setattr(problem, "SMALL_WORK", limit)
        best = pb.maximise_evidence(*sample(100, "even", targets), basis=basis)
        found.append((best.alpha, best.beta, best.log_evidence))
    assert correct_digits(*found, each=True) >= 10


@pytest.mark.parametrize(
    ("x", "t"),
    [
        (np.linspace(-1, 1, 500), np.tile([1.0, -1, -1, 1], 125)),
        (np.append(np.linspace(0, 1, 500), 1e6), np.append(np.zeros(500), 1)),
    ],
    ids=["weights that cancel", "a residual below 32 digits"],
)
def test_an_accelerator_declines_what_it_cannot_resolve(x, t):
    basis = pb.PolynomialBasis(1 if t[0] else 6)
    assert newton_sums.NewtonSums(Model(basis).read(x, t, None)[1]).solve(0, 1, True) is None


@pytest.mark.parametrize("basis", [pb.PolynomialBasis(4), lambda x: np.vander(x, 5)[:, ::-1]])
def test_an_exact_line_through_many_points_is_found_exactly(basis):
    x = np.arange(5000)
    curve = pb.fit_least_squares(x, 3 * x - 7, basis=basis)
    assert curve.weights.tolist() == [-7, 3, 0, 0, 0]
    assert curve.rms_error() == 0
    with pytest.raises(ValueError, match="as beta grows"):
        pb.maximise_evidence(x, 3 * x - 7, basis=basis)


def test_a_large_matrix_with_dependent_columns_is_refused():
    with pytest.raises(ValueError, match="linearly dependent"):
        pb.fit_least_squares(*sample(5000), basis=lambda x: np.column_stack([x, 0.1 * x]))


def test_more_functions_than_points_match_the_joint_gaussian_of_the_targets():
    def basis(x):
        return bumps(250, 1, 0, 1, x)

    x, t = sample(40)
    C = np.eye(40) / 1e4 + basis(x) @ basis(x).T
    inverse, posterior = np.linalg.inv(C), pb.fit_bayesian(x, t, basis=basis, alpha=1, beta=1e4)
    assert posterior.weights.mean == approx(basis(x).T @ inverse @ t, abs=1e-9)
    assert posterior.log_evidence == approx(
        -(t @ inverse @ t + np.linalg.slogdet(2 * np.pi * C)[1]) / 2, rel=1e-10
    )
    left_out = inverse @ t / inverse.diagonal()
    found = pb.leave_one_out(x, t, bases=[basis], penalties=1e-4).rms_error
    assert found == approx(np.sqrt(np.mean(left_out**2)), rel=1e-10)


def test_work_past_the_limit_of_the_definition_is_refused():
    x, t = sample(5000)
    with pytest.raises(ValueError, match="too large for decimal arithmetic; rescale"):
        pb.fit_least_squares(x, 1e200 * t, basis=lambda x: bumps(400, 0.5, 0, 1, x))


def test_a_large_fit_does_not_copy_its_data():
    x, t = pb.datasets.sine(10**6)
    tracemalloc.start()
    pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(9))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < x.nbytes / 2
