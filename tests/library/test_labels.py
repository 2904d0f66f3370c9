"""Labels on pandas input to distributions and decisions are honoured or refused."""

import math
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import stats

import prmlbook as pb

COUNTS = pd.Series([1, 1, 1, 5, 5, 9]).value_counts()
FRUIT = pd.DataFrame({"box": list("rrrbb"), "fruit": list("ooaaa")})
POINTS = pd.DataFrame(np.random.default_rng(0).normal([0, 5], [1, 3], (9, 2)), columns=["u", "v"])
LOSS = pd.DataFrame({"treat": [1, 0], "wait": [0, 1000]}, index=["well", "ill"])
BELIEF = pb.Discrete({"ill": 1, "well": 4})


@pytest.mark.parametrize("build", [pb.Discrete, pb.Discrete.from_counts])
def test_the_labels_of_a_series_are_the_outcomes(build):
    assert build(COUNTS).mean == Fraction(11, 3)


@pytest.mark.parametrize(
    "joint",
    [
        pb.Discrete.from_samples(FRUIT),
        pb.Discrete.from_counts(pd.crosstab(FRUIT.box, FRUIT.fruit)),
        pb.Discrete(FRUIT.value_counts()),
    ],
)
def test_a_joint_distribution_keeps_labels_and_column_names(joint):
    assert joint.pmf(("r", "o")) == Fraction(2, 5)
    assert joint.pmf(pd.Series({"fruit": "o", "box": "r"})) == Fraction(2, 5)
    assert (5 * joint.pmf(FRUIT[["fruit", "box"]])).tolist() == [2, 2, 1, 2, 2]
    assert joint.conditional("fruit", "a").pmf("b") == Fraction(2, 3)
    assert joint.marginal("box").pmf("r") == Fraction(3, 5)
    assert pb.conditional_entropy(joint, given="box") == approx(0.6 * stats.entropy([1, 2]))
    assert pb.kl_divergence(joint, joint.marginal("fruit", "box")) == 0


def test_joints_of_other_variables_are_matched_by_position():
    renamed = FRUIT.rename(columns=str.upper)
    assert pb.kl_divergence(*map(pb.Discrete.from_samples, (FRUIT, renamed))) == 0


@pytest.mark.parametrize("size", [3, 300])
def test_series_of_probabilities_are_matched_by_label(size):
    p, q = map(pd.Series, np.random.default_rng(0).dirichlet(np.ones(size), 2))
    assert pb.kl_divergence(p, q[::-1]) == approx(stats.entropy(p, q))


def test_a_loss_table_is_matched_by_label():
    expected = {"treat": Fraction(4, 5), "wait": 200}
    assert pb.expected_loss(BELIEF, LOSS) == expected
    assert pb.expected_loss(BELIEF, dict(LOSS.iterrows())) == expected


def test_weights_are_matched_by_label():
    x, weights = pd.Series([1.0, 2.0, 4.0]), pd.Series([3, 2, 1])[::-1]
    assert pb.Discrete.from_samples(x, weights=weights).mean == approx(11 / 6)
    assert pb.fit_gaussian(x, weights=weights).mean == approx(11 / 6)


def test_a_gaussian_matches_its_arguments_by_label():
    g = pb.Gaussian(mean=POINTS.mean(), variance=POINTS.var()[::-1])
    expected = stats.norm(POINTS.mean(), POINTS.std()).logpdf(POINTS)
    assert g.log_pdf(POINTS[["v", "u"]]) == approx(expected)
    assert g.log_pdf(POINTS.iloc[0][::-1].to_frame()) == approx(expected[0])
    turned = pb.Gaussian(mean=POINTS.mean()[::-1], variance=POINTS.var())
    assert pb.kl_divergence(g, turned).tolist() == [0, 0]


def test_a_multivariate_gaussian_matches_its_components_by_label():
    turned = POINTS[["v", "u"]]
    expected = stats.multivariate_normal(POINTS.mean(), POINTS.cov()).logpdf(POINTS)
    built = pb.MultivariateGaussian(mean=POINTS.mean(), covariance=turned.cov())
    for g in (built, pb.fit_gaussian(POINTS, unbiased=True)):
        assert g.log_pdf(turned) == approx(expected)
        assert g.log_pdf(turned.iloc[0]) == approx(expected[0])
        assert math.isclose(
            pb.kl_divergence(g, pb.fit_gaussian(turned, unbiased=True)), 0, abs_tol=1e-20
        )


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: pb.Discrete(pd.Series([1, 2], ["a", "a"])), "repeats the labels"),
        (lambda: pb.Discrete(pd.Series([1, None]).value_counts(dropna=False)), "missing"),
        (
            lambda: pb.Discrete.from_counts(pd.crosstab(FRUIT.box, FRUIT.fruit, margins=True)),
            "totals",
        ),
        (lambda: pb.Discrete.from_counts([COUNTS, COUNTS]), "would be lost"),
        (lambda: pb.Discrete.from_samples(FRUIT).marginal("colour"), "the names are"),
        (
            lambda: BELIEF.expect(lambda k: COUNTS if k == "ill" else COUNTS[::-1]),
            "different labels",
        ),
        (lambda: pb.decide(pb.Discrete(pd.Series([*"bba"]).value_counts()), np.eye(2)), "order"),
        (lambda: pb.decide(BELIEF, LOSS.T), "no row for"),
        (lambda: pb.decide(BELIEF, [LOSS.iloc[0], LOSS.iloc[1]]), "labelled rows"),
        (lambda: pb.fit_gaussian(POINTS).pdf(POINTS.rename(columns=str.upper)), "do not match"),
        (lambda: pb.fit_gaussian([POINTS.iloc[0], POINTS.iloc[1][::-1]]), "different labels"),
        (lambda: pb.Gaussian(mean=POINTS.u[1:], variance=POINTS.v[:-1] ** 2), "do not match"),
    ],
)
def test_labels_that_cannot_be_honoured_are_refused(attempt, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        attempt()


AB, BA = ["a", "b"], pd.Series({"b": 10, "a": 2})
NOISE = pd.DataFrame([[1, 0], [0, 9]], index=AB, columns=AB)
UNNAMED = pb.MultivariateGaussian(mean=[0, 0], covariance=np.eye(2))


def test_labelled_arguments_match_each_other_under_an_unlabelled_prior():
    identity = np.eye(2)
    assert UNNAMED.update(BA.to_frame().T, noise_covariance=NOISE).mean == approx([1, 1])
    assert UNNAMED.update_linear(BA, identity, noise_covariance=NOISE).mean == approx([1, 1])
    shifted = UNNAMED.update_linear(BA, identity, offset=BA[AB], noise_covariance=1)
    assert shifted.mean == approx([0, 0])
    assert UNNAMED.linear(identity, offset=BA, noise_covariance=NOISE).variance == approx([10, 2])


def test_the_rows_of_a_square_frame_follow_its_columns():
    wishart, peer = pb.Wishart(scale=np.eye(2), degrees_of_freedom=3), stats.wishart(3, np.eye(2))
    crossed = NOISE[["b", "a"]]
    assert wishart.log_pdf(crossed) == approx(peer.logpdf(NOISE))
    named = pb.Wishart(scale=NOISE, degrees_of_freedom=3)
    assert named.log_pdf([crossed, NOISE]) == approx([stats.wishart(3, NOISE).logpdf(NOISE)] * 2)


def test_a_list_of_series_is_matched_by_label_or_refused():
    rows = [BA, BA[AB]]
    assert pb.MultivariateGaussian(mean=BA[AB], covariance=NOISE).mahalanobis(rows) == approx(0)
    plane = pb.fit_least_squares(NOISE, [1, 0], basis=lambda x: x)
    assert plane(rows) == approx([2, 2])
    with pytest.raises(ValueError, match="rows of samples have different labels"):
        pb.KernelDensity(rows, width=1)


def test_the_rows_of_a_list_follow_the_first_unless_each_entry_stands_alone():
    unnamed = pb.MultivariateGaussian(mean=BA.to_numpy(), covariance=np.eye(2))
    assert unnamed.mahalanobis([BA, BA[AB]]) == approx(0)
    halves = [pd.Series([0, 1]), pd.Series([2, 3], index=[2, 3])]
    assert pb.Gaussian().pdf(halves) == approx(stats.norm.pdf([[0, 1], [2, 3]]))


def test_a_series_is_readings_of_a_single_named_component():
    a = pb.MultivariateGaussian(mean=0 * BA, covariance=NOISE).marginal("a")
    assert a.update(pd.Series([1, 2, 3]), noise_covariance=1).mean == approx([6 / 4])


def test_the_weights_of_a_mixture_go_to_the_components_that_they_name():
    parts = [pb.Gaussian(mean=0), pb.Gaussian(mean=4)]
    shares = pd.Series([1, 1, 1, 0]).value_counts(normalize=True)
    assert pb.GaussianMixture(weights=shares, components=parts).mean == 3
    by_name = pb.GaussianMixture(weights=BA / 12, components=pd.Series(parts, index=AB))
    assert by_name.mean == approx(40 / 12)
    with pytest.raises(ValueError, match="weights has the labels"):
        pb.GaussianMixture(weights=BA / 12, components=parts)
