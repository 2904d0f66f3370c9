"""Section 2.3.9: mixtures of Gaussians."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import optimize, signal, stats

import prmlbook as pb
from bookkit.checker import Density, Each, Line, Space, vectorised
from tests.identities import strategies as some
from tests.identities.book import definition, holds, numeric
from tests.identities.section import section

page = section(__file__)

ON_A_LINE = r"p(x) = \sum_{j=1}^{K} \pi_j \mathcal{N}(x \mid \mu_j, \sigma_j^2)"
MEANS, DEVIATIONS = some.rationals(-2, 2), some.positives(1, 2)


@dataclass
class Parameters:
    pi: np.ndarray
    mu: np.ndarray
    spread: np.ndarray  # standard deviations on a line, covariances in the plane

    def __iter__(self):
        return iter((self.pi, self.mu, self.spread))


def on_a_line(K):
    return st.builds(
        Parameters, some.simplex(K), some.vectors(K, MEANS), some.vectors(K, DEVIATIONS)
    )


def in_the_plane(K):
    covariances = st.lists(some.covariances(2), min_size=K, max_size=K).map(np.array)
    return st.builds(Parameters, some.simplex(K), some.matrices(K, 2, MEANS), covariances)


LINES, PLANES = some.sized(on_a_line, (2, 3)), some.sized(in_the_plane, (2, 3))


def floats(values):
    return np.array(values, dtype=float)


def library(pi, mu, spread):
    parts = [
        pb.MultivariateGaussian(mean=m, covariance=s)
        if np.ndim(m)
        else pb.Gaussian(mean=m, variance=s**2)
        for m, s in zip(floats(mu), floats(spread), strict=True)
    ]
    return pb.GaussianMixture(weights=floats(pi), components=parts)


def symbols(pi, mu, spread):
    name = "bold_Sigma" if np.ndim(mu) == 2 else "bold_sigma"
    return {"bold_pi": pi, "bold_mu": mu, name: spread, "K": len(pi), "k": range(1, len(pi) + 1)}


def responsibility(mixture):
    return lambda k, x: mixture.responsibilities(floats(x))[int(k) - 1]


def machines():
    share, first, second, variance = page.reads(
        "The first cuts {} of them, with lengths near {}. ... near {}. ... with variance {}"
    )
    return [share, 1 - share], [first, second], [variance**0.5] * 2


@definition("mixture-of-two-machines")
@given(x=some.rationals())
def test_the_density_of_the_rods(x):
    holds("mixture-of-two-machines", {"p(x)": lambda x: library(*machines()).pdf(float(x))}, x=x)


@definition("2.188", "2.193")
@settings(max_examples=10)
@given(parameters=PLANES, X=some.sized(lambda N: some.matrices(N, 2), (2, 3)))
def test_density_and_likelihood_are_the_librarys(parameters, X):
    mixture, bound = library(*parameters), symbols(*parameters)
    holds("2.188", {r"p(\mathbf{x})": lambda x: mixture.pdf(floats(x))}, bold_x=X[0], **bound)
    head = r"p(\mathbf{X} \mid \boldsymbol{\pi}, \boldsymbol{\mu}, \boldsymbol{\Sigma})"
    likelihood = {head: lambda X, *given: library(*given).pdf(floats(X)).prod()}
    holds("2.193", likelihood, bold_X=X, bold_x=X, N=len(X), **bound)


@numeric("mixture-total-mass")
@settings(max_examples=6)
@given(parameters=LINES, total=some.positives())
def test_the_mass_is_the_sum_of_the_weights(parameters, total):
    pi, mu, sigma = parameters
    holds("mixture-total-mass", using=ON_A_LINE, x=Line(0, 2), **symbols(total * pi, mu, sigma))


@numeric("2.189", "2.190")
@settings(max_examples=8)
@given(parameters=LINES)
def test_the_weights_are_probabilities(parameters):
    pi, mu, sigma = parameters
    for chosen in (pi, np.eye(len(pi))[0]):
        bound = symbols(library(chosen, mu, sigma).weights, mu, sigma)
        holds("2.189", **bound)
        holds("2.190", **bound)


@numeric("mixture-negative-weight")
@given(x=some.rationals())
def test_a_negative_weight_can_give_a_density(x):
    holds("mixture-negative-weight", x=x)
    holds("mixture-negative-weight", x=0)


def two_steps(pi, mu, Sigma):
    """The joint density of a point and its component."""
    parts = [
        stats.multivariate_normal(*pair) for pair in zip(*map(floats, (mu, Sigma)), strict=True)
    ]

    @vectorised
    def joint(x, k):
        return float(pi[int(k) - 1]) * parts[int(k) - 1].pdf(x)

    space = Space([0, 0], 2 * np.eye(2), order=70)
    return Density(joint, bold_x=space, k=Each(*range(1, len(pi) + 1)))


@numeric("2.191", "2.192")
@settings(max_examples=5)
@given(parameters=PLANES)
def test_responsibilities_are_posterior_probabilities(parameters):
    p, bound = two_steps(*parameters), symbols(*parameters)
    bound["l"] = bound.pop("k")
    holds("2.191", p, **bound)
    holds("2.192", p, gamma=responsibility(library(*parameters)), **bound)
    page.holds("with probability p(k) =", p, **bound)
    page.holds("from that component,", p, **bound)


@numeric("mixture-component-slope", "mixture-log-slope")
@settings(max_examples=8)
@given(parameters=LINES, x=some.rationals())
def test_the_slope_in_a_mean(parameters, x):
    gamma, bound = responsibility(library(*parameters)), symbols(*parameters)
    holds("mixture-component-slope", x=x, **bound)
    holds("mixture-log-slope", using=ON_A_LINE, gamma=gamma, x=x, **bound)


@numeric("mixture-weighted-mean")
@settings(max_examples=4)
@given(pi=some.simplex(2), more=st.lists(some.rationals(3, 6), min_size=1, max_size=2))
def test_the_best_means_are_weighted_averages(pi, more):
    x, sigma = [1, 2, *more], [1, 1]
    mu = optimize.minimize(
        lambda mu: -library(pi, mu, sigma).log_pdf(floats(x)).sum(), [1, 4], jac="3-point", tol=1e-8
    ).x
    gamma = responsibility(library(pi, mu, sigma))
    bound = {"bold_mu": mu, "bold_x": x, "N": len(x), "k": range(1, 3)}
    holds("mixture-weighted-mean", gamma=gamma, tolerance=1e-6, **bound)  # the optimiser's error


@numeric("mixture-unbounded")
@settings(max_examples=10)
@given(pi=some.simplex(2), others=some.sized(some.vectors, (2, 3)), width=some.positives())
def test_a_lower_bound_on_the_likelihood(pi, others, width):
    # The bound is nearly reached when the first component is narrow and far from the others.
    for first, sigma_1 in ((2, width), (5, Fraction(1, 10))):
        x, bound = [first, *others], symbols(pi, [first, Fraction(1, 2)], [sigma_1, 2])
        holds("mixture-unbounded", using=ON_A_LINE, bold_x=x, N=len(x), **bound)


@settings(max_examples=10)
@given(width=some.positives())
def test_the_height_of_the_narrow_component(width):
    peak = pb.Gaussian(mean=0, variance=float(width) ** 2).pdf(0)
    page.holds("then has the height {}", equals=peak, sigma_1=width)


@numeric("mixture-mean", "mixture-second-moment", "mixture-variance")
@settings(max_examples=6)
@given(parameters=LINES)
def test_the_moments_of_a_mixture(parameters):
    mixture, bound = library(*parameters), symbols(*parameters)
    p = Density(vectorised(lambda x: mixture.pdf(x)), x=Line(0, 2))
    holds("mixture-mean", p, **bound)
    holds("mixture-second-moment", p, **bound)
    holds("mixture-variance", p, using=page.defines("m ="), **bound)


def crossing(mixture):
    return optimize.brentq(lambda x: mixture.responsibilities(x)[0] - 0.5, -30, 30)


@numeric("mixture-log-odds", "mixture-equal-responsibility")
@settings(max_examples=10)
@given(pi=some.simplex(2), mu_1=MEANS, gap=some.positives(1, 3), sigma=DEVIATIONS, x=MEANS)
def test_the_log_ratio_is_a_line(pi, mu_1, gap, sigma, x):
    mu = [mu_1, mu_1 + gap]
    mixture, bound = library(pi, mu, [sigma] * 2), {"bold_pi": pi, "bold_mu": mu, "sigma": sigma}
    holds("mixture-log-odds", gamma=responsibility(mixture), x=x, **bound)
    holds("mixture-equal-responsibility", x=crossing(mixture), **bound)


# What the prose and the figures say.


def test_one_gaussian_is_centred_where_eruptions_are_rare(program):
    run = program("geyser")
    centre = run.single.mean[0]
    page.says("lasts about {} minutes", centre)
    page.says("The same {} eruptions", len(run.x))
    page.says("outlined at {*} standard", run.radii)
    assert np.mean(np.abs(run.x[:, 0] - centre) < 0.25) < 0.1


def test_the_table_of_rods(program):
    run, mixture = program("two_machines"), library(*machines())
    x = floats(page.reads("the readings {*}. For"))
    page.table("First term", np.column_stack([run.x, run.terms, run.p, run.gamma[:, 0]]))
    assert run.gamma == approx(mixture.responsibilities(x))
    length = page.reads("The rod of length {} came from")
    page.says("first machine with probability {}", mixture.responsibilities(float(length))[0])


def test_three_components_make_two_peaks(program):
    run = program("three_bells")
    page.says("Above: {} components", len(run.parts))
    page.says("has only {} peaks", len(signal.find_peaks(run.density)[0]))
    broad = np.argmax([part.variance for part in run.parts])
    assert (run.gamma[[0, -1], broad] > 0.99).all()


def test_the_weights_in_the_plane(program):
    page.says("Components with weights {*}, the", program("in_the_plane").mixture.weights)


def test_each_round_raises_the_likelihood(program):
    means, logs = zip(*program("alternate").history, strict=True)
    page.says("moves the means to {*}, and every", means[1])
    assert (np.diff(logs) > 0).all()


def test_the_library_refuses_a_shrinking_component():
    with pytest.raises(ValueError, match="shrunk"):
        pb.fit_gaussian_mixture([1, 2, 4], components=2, rng=0)


def test_the_moments_of_the_rods():
    pi, mu, sigma = machines()
    mixture, means = library(pi, mu, sigma), pb.Discrete(dict(zip(mu, pi, strict=True)))
    variance, within = approx(mixture.variance), approx(mixture.variance - means.variance)
    average = approx(((floats(pi) * sigma) ** 2).sum())
    page.says("average has variance {}, while the mixture has variance {}", average, variance)
    page.says("machines the mean is {}, the spread within is {}", approx(mixture.mean), within)
    page.says("between is {}, so the variance is {}", means.variance, variance)
    page.says("this point is {}, while ... is {}", crossing(mixture), sum(mu) / 2)


def test_renumbering_leaves_the_density(program):
    run = program("three_bells")
    orders = list(permutations(zip(run.mixture.weights, run.parts, strict=True)))
    page.holds("components give {} settings", K=len(run.parts), equals=len(orders))
    for weights, parts in (zip(*order, strict=True) for order in orders):
        assert pb.GaussianMixture(weights=weights, components=parts).pdf(run.x) == approx(
            run.density
        )


def test_logarithms_avoid_zero_over_zero(program):
    run = program("far_point")
    assert not np.exp(run.logs).any()
    assert run.gamma == approx(library(*machines()).responsibilities(run.x), abs=0)


def test_the_problem_about_a_responsibility(answers):
    weights, densities = page.reads("have weights {*}. At"), page.reads("densities are {*}. What")
    terms = np.multiply(weights, densities)
    page.says("The terms of the mixture are {*}, so", terms)
    assert terms[0] / terms.sum() == answers.responsibility()["answer"]


def test_the_problem_about_spread(answers):
    low, high, variance = page.reads("with means {} and {}. Each has variance {}")
    page.says("Each mean is {} away", (high - low) / 2)
    assert variance + (high - low) ** 2 / 4 == approx(answers.spread()["answer"])


def test_the_problem_about_parameters(answers):
    K, D = map(int, page.reads("has {} components in {} dimensions"))
    entries = len(np.triu_indices(D)[0])
    page.says("has {} numbers in its mean and {} in", D, entries)
    assert K * (D + entries + 1) - 1 == answers.free_parameters()["answer"]
