"""Entropy, divergence and mutual information, against scipy, mpmath and their own laws."""

import math
from fractions import Fraction
from itertools import product

import mpmath
import numpy as np
import pandas as pd
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from scipy import integrate, stats
from scipy.stats.contingency import expected_freq

import prmlbook as pb


def close(value, rel=1e-12):
    return pytest.approx(value, rel=rel, abs=0)


def near(value):
    """For a float reference, whose own rounding error is absolute."""
    return pytest.approx(value, rel=1e-10, abs=1e-13)


def counts(size):
    return st.lists(st.integers(0, 20), min_size=size, max_size=size).filter(any)


def discrete(weights):
    return pb.Discrete(dict(enumerate(weights)))


sizes = st.integers(1, 6)
pairs = sizes.flatmap(lambda n: st.tuples(counts(n), counts(n)))
tables = st.tuples(sizes, sizes).flatmap(
    lambda shape: counts(shape[0] * shape[1]).map(lambda cells: np.reshape(cells, shape))
)
bases = st.sampled_from([2, math.e, 10, Fraction(3, 2)])
kinds = st.sampled_from([int, float])
means, variances = st.floats(-5, 5), st.floats(0.05, 20)
extremes = st.one_of(st.just(0.0), st.integers(-150, 150).map(lambda k: 10.0**k))
FAIR = pb.Discrete({"H": 1, "T": 1})


def normal(mean, std):
    return pb.Density(lambda x: np.exp(-(((x - mean) / std) ** 2) / 2) / std / math.sqrt(math.tau))


NORMAL = normal(0, 1)


@given(sizes.flatmap(counts), bases, kinds)
def test_entropy_matches_scipy(weights, base, kind):
    result = pb.entropy(discrete(map(kind, weights)), base=base)
    assert result == near(stats.entropy(weights, base=float(base)))
    assert 0 <= result <= math.log(len(weights), base) + 1e-15


@given(pairs, bases, kinds)
def test_divergence_matches_scipy_and_is_zero_only_between_equals(pair, base, kind):
    p, q = discrete(pair[0]), discrete(map(kind, pair[1]))
    result = pb.kl_divergence(p, q, base=base)
    assert result == near(stats.entropy(*pair, base=float(base)))
    assert result >= 0
    assert (result == 0) == (p == discrete(pair[1]))


@given(tables, bases, kinds)
def test_conditional_entropy_and_information_match_scipy(table, base, kind):
    joint, scale = pb.Discrete.from_counts(table.astype(kind)), math.log(base)
    for axis, rows in enumerate([table, table.T]):
        expected = sum(row.sum() * stats.entropy(row) for row in rows if row.any()) / table.sum()
        assert pb.conditional_entropy(joint, given=axis, base=base) == near(expected / scale)
    expected = stats.entropy(table.ravel(), expected_freq(table).ravel())
    assert pb.mutual_information(joint, base=base) == near(expected / scale)


@given(tables, st.sampled_from([0, 1]))
def test_chain_rule_and_information_as_a_fall_in_entropy(table, axis):
    joint = pb.Discrete.from_counts(table)
    left = pb.conditional_entropy(joint, given=axis)
    assert pb.entropy(joint) == near(left + pb.entropy(joint.marginal(axis)))
    assert pb.mutual_information(joint) == near(pb.entropy(joint.marginal(1 - axis)) - left)


@given(sizes.flatmap(counts), sizes.flatmap(counts), st.sampled_from([1, 0.1, math.pi]))
def test_independent_variables_share_exactly_nothing(rows, columns, scale):
    assert pb.mutual_information(pb.Discrete.from_counts(np.outer(rows, columns) * scale)) == 0


@given(tables)
def test_information_is_positive_unless_the_table_has_rank_one(table):
    result = pb.mutual_information(pb.Discrete.from_counts(table))
    assert result >= 0
    assert (result == 0) == (np.linalg.matrix_rank(table) == 1)


def test_powers_of_two_give_whole_bits():
    assert [pb.entropy(discrete([1] * 2**k), base=2) for k in range(11)] == list(range(11))


def test_certainty_has_entropy_plus_zero():
    assert str(pb.entropy(discrete([0, 1, 0]))) == "0.0"
    square = pb.Discrete({(x, x * x): 0.1 for x in range(-3, 4)})
    assert str(pb.conditional_entropy(square, given=0)) == "0.0"


def test_conditioning_on_one_of_three_axes_leaves_the_other_two():
    joint = pb.Discrete({(a, b, a ^ b): 1 for a in range(2) for b in range(2)})
    assert pb.conditional_entropy(joint, given=-1, base=2) == 1
    assert pb.mutual_information(joint.marginal(0, 2)) == 0


def test_outcomes_are_matched_by_name_and_not_by_position():
    assert pb.kl_divergence(pb.Discrete({"H": 1, "T": 3}), pb.Discrete({"T": 3, "H": 1})) == 0


def precise_divergence(p, q):
    """The plain formula, for weights, with enough digits that nothing cancels."""
    p, q = ([mpmath.mpf(x) / mpmath.fsum(weights) for x in weights] for weights in (p, q))
    return float(mpmath.fsum(a * mpmath.log(a / b) for a, b in zip(p, q, strict=True) if a))


@given(st.lists(extremes, min_size=9, max_size=9).filter(any), st.sampled_from([float, Fraction]))
@example([0.0, 1e140, *[0.0] * 6, 1.0], float)
def test_weights_of_wildly_different_sizes_keep_their_digits(cells, kind):
    joint = pb.Discrete({divmod(k, 3): kind(x) for k, x in enumerate(cells)})
    with mpmath.workdps(1000):
        table = np.reshape([mpmath.mpf(x) / mpmath.fsum(cells) for x in cells], (3, 3))
        rows, columns = table.sum(axis=1), table.sum(axis=0)
        h_xy, h_x = (-sum(p * mpmath.log(p) for p in ps if p) for ps in (table.flat, rows))
        information = precise_divergence(table.ravel(), np.outer(rows, columns).ravel())
        left = float(h_xy - h_x)
    assert pb.entropy(joint) == close(float(h_xy))
    assert pb.conditional_entropy(joint, given=0) == close(left)
    if not joint.is_independent():
        assert pb.mutual_information(joint) == close(information)


@pytest.mark.parametrize("digits", [3, 9, 11, 16, 60])
def test_nearly_equal_distributions_keep_their_small_divergence(digits):
    p, q = [10**digits, 2 * 10**digits], [10**digits + 1, 2 * 10**digits]
    with mpmath.workdps(300):
        expected = precise_divergence(p, q)
    assert pb.kl_divergence(discrete(p), discrete(q)) == close(expected)


def test_a_probability_too_small_for_a_float_is_not_taken_for_zero():
    q = FAIR
    for _ in range(10):
        q = q.update({"H": 1.0, "T": 1e-100}.get)
    assert q.pmf("T") == 0
    assert pb.kl_divergence(FAIR, q) == close(500 * math.log(10) - math.log(2))
    assert pb.kl_divergence(q, pb.Discrete({"H": 1, "T": 0})) == math.inf


def test_a_large_sparse_joint_is_not_expanded_to_its_full_table():
    copies = pb.Discrete({(k, k): 1 for k in range(5000)})
    assert pb.mutual_information(copies) == close(math.log(5000))


@given(means, variances, bases)
def test_gaussian_entropy_matches_scipy(mean, variance, base):
    expected = stats.norm(mean, math.sqrt(variance)).entropy() / math.log(base)
    assert pb.entropy(pb.Gaussian(mean=mean, variance=variance), base=base) == near(expected)


@pytest.mark.parametrize("peer", [stats.expon(scale=3), stats.beta(2, 5), stats.uniform(0, 0.5)])
def test_entropy_of_a_density_matches_scipy(peer):
    density = pb.Density(peer.pdf, *peer.support())
    assert pb.entropy(density, base=2) == close(peer.entropy() / math.log(2), rel=1e-7)


@given(means, variances, means, variances)
def test_gaussian_divergence_matches_its_integral(mu, sigma_sq, m, s_sq):
    sigma, s = math.sqrt(sigma_sq), math.sqrt(s_sq)
    x = np.linspace(mu - 12 * sigma, mu + 12 * sigma, 401)
    log_p, log_q = stats.norm.logpdf(x, mu, sigma), stats.norm.logpdf(x, m, s)
    p, q = pb.Gaussian(mean=mu, variance=sigma_sq), pb.Gaussian(mean=m, variance=s_sq)
    assert pb.kl_divergence(p, q) == near(integrate.trapezoid(np.exp(log_p) * (log_p - log_q), x))
    assert pb.kl_divergence(p, p) == 0


@pytest.mark.parametrize("ratio", [1 + 1e-15, 1 - 1e-8, 1 + 9e-5, 1 + 2e-4, 0.6, 1e-200, 1e200])
def test_gaussian_divergence_keeps_its_digits(ratio):
    with mpmath.workdps(60):
        expected = float((mpmath.mpf(ratio) - 1 - mpmath.log(ratio)) / 2)
    p, q = pb.Gaussian(mean=0, variance=ratio), pb.Gaussian(mean=0, variance=1)
    assert pb.kl_divergence(p, q) == close(expected, rel=1e-10)


@pytest.mark.parametrize("size", [3, 500])
@pytest.mark.parametrize("kind", [list, np.array, pd.Series, np.float32, discrete])
def test_probabilities_in_any_container_match_scipy(size, kind):
    p, q = np.random.default_rng(0).dirichlet(np.ones(size), 2).astype(np.float32).astype(float)
    assert pb.entropy(kind(p), base=2) == close(stats.entropy(p, base=2))
    assert pb.kl_divergence(kind(p), kind(q)) == close(stats.entropy(p, q))
    assert pb.kl_divergence(kind(p), kind(p)) == 0
    assert pb.kl_divergence(kind(p), kind(np.eye(size)[0])) == math.inf


@pytest.mark.parametrize("gap", [1, 1e-2, 1e-7])
def test_sums_over_many_outcomes_keep_twelve_digits(gap):
    rng = np.random.default_rng(0)
    p = rng.uniform(size=200)
    q = p * (1 + gap * rng.uniform(size=200))
    nearly_certain = [1.0, *(p * gap**4)]
    with mpmath.workdps(80):
        assert pb.kl_divergence(discrete(p), discrete(q)) == close(precise_divergence(p, q))
        shares = [x / mpmath.fsum(nearly_certain) for x in nearly_certain]
        expected = float(-mpmath.fsum(x * mpmath.log(x) for x in shares))
    assert pb.entropy(discrete(nearly_certain)) == close(expected)


def test_a_large_table_matches_scipy():
    table = np.random.default_rng(0).integers(0, 4, (20, 30))
    joint, h_x = pb.Discrete.from_counts(table), stats.entropy(table.sum(axis=1))
    assert pb.conditional_entropy(joint, given=0) == near(stats.entropy(table.ravel()) - h_x)
    expected = stats.entropy(table.ravel(), expected_freq(table).ravel())
    assert pb.mutual_information(joint) == near(expected)


def test_divergence_between_densities_matches_closed_forms():
    laplace = pb.Density(lambda x: np.exp(-abs(x)) / 2)
    half, whole = pb.Density(lambda x: 2, 0, 0.5), pb.Density(lambda x: 1, 0, 1)
    shifted = math.log(2) + (1 + 1) / 8 - 1 / 2
    for p, q in product([NORMAL, pb.Gaussian()], [normal(1, 2), pb.Gaussian(mean=1, variance=4)]):
        assert pb.kl_divergence(p, q) == close(shifted, rel=1e-9)
    assert pb.kl_divergence(laplace, NORMAL) == close(math.log(math.pi / 2) / 2, rel=1e-9)
    assert pb.kl_divergence(half, whole, base=2) == close(1)
    assert pb.kl_divergence(whole, pb.Density(lambda x: 2 * x, 0, 1)) == near(1 - math.log(2))
    assert pb.kl_divergence(NORMAL, NORMAL) == 0
    assert pb.kl_divergence(whole, half) == pb.kl_divergence(NORMAL, whole) == math.inf
    assert pb.kl_divergence(whole, pb.Density(lambda x: 2 * (x < 0.5), 0, 1)) == math.inf


@pytest.mark.parametrize("gap", [3, 0.05, 1e-6])
def test_multivariate_gaussians_match_the_formula_in_many_digits(gap):
    rng = np.random.default_rng(0)
    A, B, shift = rng.normal(size=(3, 5)), rng.normal(size=(3, 5)), gap * rng.normal(size=3)
    p = pb.MultivariateGaussian(mean=np.zeros(3), covariance=A @ A.T)
    q = pb.MultivariateGaussian(mean=shift, covariance=A @ A.T + gap * B @ B.T)
    with mpmath.workdps(50):
        P, Q, d = map(mpmath.matrix, (p.covariance.tolist(), q.covariance.tolist(), shift.tolist()))
        R = Q**-1 * P
        twice = (
            sum(R[i, i] - 1 for i in range(3)) - mpmath.log(mpmath.det(R)) + (d.T * Q**-1 * d)[0]
        )
    assert pb.kl_divergence(p, q) == close(float(twice / 2), rel=1e-8)
    assert pb.kl_divergence(q, q) == 0
    assert pb.entropy(q) == close(stats.multivariate_normal(shift, q.covariance).entropy())


def test_gaussians_that_hold_arrays_are_taken_point_by_point():
    many = pb.Gaussian(mean=np.array([0.0, 2.0]), variance=np.array([1.0, 1.0]))
    assert pb.kl_divergence(many, pb.Gaussian(mean=0, variance=1)).tolist() == [0, 2]
    assert pb.entropy(many).tolist() == near([stats.norm.entropy()] * 2)
    with pytest.raises(ValueError, match=r"shapes \(2,\) and \(3,\)"):
        pb.kl_divergence(many, pb.Gaussian(mean=np.zeros(3), variance=np.ones(3)))


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: pb.kl_divergence(FAIR, pb.Discrete({"H": 1})), ValueError, "'T' is in p and not"),
        (lambda: pb.kl_divergence(pb.Discrete({"H": 1}), FAIR), ValueError, "'T' is in q and not"),
        (lambda: pb.kl_divergence(FAIR, pb.Gaussian(mean=0, variance=1)), TypeError, "both be"),
        (lambda: pb.entropy([0, 1, 1]), ValueError, "sum to 2, not 1.*from_samples"),
        (lambda: pb.entropy([1.5, -0.5]), ValueError, "negative probability"),
        (lambda: pb.entropy(["a", "b"]), TypeError, "from_samples"),
        (lambda: pb.entropy(1.0), TypeError, "single number"),
        (lambda: pb.kl_divergence([0.5, 0.5], [1, 0, 0]), ValueError, "same outcomes"),
        (lambda: pb.kl_divergence(FAIR, [0.5, 0.5]), ValueError, "same outcomes"),
        (lambda: pb.kl_divergence(NORMAL, normal(0, 0.1)), ValueError, "q underflows"),
        (lambda: pb.kl_divergence(normal(100, 1), NORMAL), ValueError, "q underflows"),
        (lambda: pb.kl_divergence(NORMAL, pb.Gaussian(mean=[0, 1])), ValueError, "holds arrays"),
        (lambda: pb.mutual_information([[1, 2], [3, 4]]), TypeError, "from_counts"),
        (lambda: pb.mutual_information(FAIR), ValueError, "not a joint"),
        (lambda: pb.mutual_information(pb.Discrete({(0, 0, 0): 1})), ValueError, "length 3"),
        (lambda: pb.conditional_entropy(FAIR.joint(FAIR), given=2), ValueError, "out of range"),
        (lambda: pb.conditional_entropy(pb.Discrete({(0,): 1}), given=0), ValueError, "two axes"),
    ],
)
def test_bad_input_is_named(call, error, message):
    with pytest.raises(error, match=message):
        call()


@pytest.mark.parametrize("base", [1, 0.5, 0, -2, math.inf, math.nan, "2"])
def test_a_base_must_be_a_finite_number_above_one(base):
    with pytest.raises((ValueError, TypeError), match="base"):
        pb.entropy(FAIR, base=base)


def test_a_density_with_no_formula_is_sent_to_integration():
    t = pb.StudentT(degrees_of_freedom=3)
    for call in [lambda: pb.entropy(t), lambda: pb.kl_divergence(t, pb.Gaussian())]:
        with pytest.raises(TypeError, match=r"StudentT.*pass Density\(pdf"):
            call()
