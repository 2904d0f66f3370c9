"""Section 2.3: the geometry and the moments of the multivariate Gaussian."""

import math
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations_with_replacement

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

import prmlbook as pb
from bookkit.checker import Density, Line, Space, vectorised
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.recipes import run_edited
from tests.identities.section import section
from tests.identities.verbal import means, value_on

page = section(__file__)
few = settings(max_examples=6)
each_size = settings(max_examples=3)
SIZES = (3, 2)
DEVIATION = r"\mathbf{z} = \mathbf{x} - \boldsymbol{\mu}"


def floats(values):
    return np.array(values, dtype=float)


def gaussian(mean, covariance):
    return pb.MultivariateGaussian(mean=floats(mean), covariance=floats(covariance))


def reflection(v):
    """An orthogonal matrix of fractions."""
    return np.eye(len(v), dtype=int) - 2 * np.outer(v, v) / (v @ v)


@st.composite
def eigensystems(draw, D):
    """A Gaussian with exact eigenvectors. Permuting the rows keeps U from being symmetric."""
    distinct = st.lists(some.positives(), min_size=D, max_size=D, unique=True).map(np.array)
    U, eigenvalues = np.roll(reflection(draw(distinct)), 1, axis=0), draw(distinct)
    U[0] *= draw(st.sampled_from([-1, 1]))
    return {
        "D": D,
        "bold_U": U,
        "bold_u": list(U),
        "lambda_": eigenvalues,
        "bold_Sigma": U.T * eigenvalues @ U,
        "bold_mu": draw(some.vectors(D)),
    }


def in_each_size(strategy):
    """One value in each dimension, so that a few examples try them all."""
    return st.tuples(*map(strategy, SIZES))


def with_point(D):
    return st.tuples(eigensystems(D), some.vectors(D))


@dataclass
class Moments:
    mean: np.ndarray
    covariance: np.ndarray

    def __iter__(self):
        return iter((self.mean, self.covariance))


def moments(D):
    return st.builds(Moments, some.vectors(D), some.covariances(D))


def indices(D):
    return dict.fromkeys("ij", range(1, D + 1))


@definition("2.42", "2.43", "2.44")
@each_size
@given(cases=in_each_size(with_point), sigma=some.positives())
def test_the_densities_are_scipys(cases, sigma):
    def density(x, mean, covariance):
        return stats.multivariate_normal(floats(mean), floats(covariance)).pdf(floats(x))

    for symbols, x in cases:
        mu = symbols["bold_mu"]
        Delta = gaussian(mu, symbols["bold_Sigma"]).mahalanobis(floats(x))
        holds("2.42", cal_N=density, x=x[0], mu=mu[0] + 1, sigma=sigma)
        holds("2.43", cal_N=density, bold_x=x, **symbols)
        holds("2.44", Delta=Delta, bold_x=x, **symbols)


SIGMA = [[2, 1], [1, 2]]


def thermometer_axes():
    eigenvalues, columns = np.linalg.eigh(SIGMA)
    U = (columns * np.sign(columns[1])).T[::-1]
    return {"bold_U": U, "bold_u": list(U), "lambda_": eigenvalues[::-1]}


@numeric("thermometer-covariance", "thermometer-distance", "thermometer-eigenvectors")
@few
@given(x=some.vectors(2))
def test_the_thermometers_by_hand(x):
    holds("thermometer-covariance", bold_Sigma=SIGMA)
    holds("thermometer-distance", using="2.44", bold_Sigma=SIGMA, bold_mu=[0, 0], bold_x=x)
    holds("thermometer-eigenvectors", **thermometer_axes())


@exact("2.45", "2.46", "2.47", "2.48", "2.49", "covariance-expansion-steps")
@exact("eigenvectors-are-perpendicular", "positive-form-steps")
@few
@given(cases=in_each_size(with_point))
def test_eigenvectors_expand_the_matrix(cases):
    for symbols, a in cases:
        for formula in ("2.45", "2.46", "2.47", "eigenvectors-are-perpendicular"):
            holds(formula, **symbols, **indices(len(a)))
        for formula in ("2.48", "2.49", "covariance-expansion-steps", "positive-form-steps"):
            holds(formula, bold_a=a, **symbols)


@exact("2.50", "2.51", "2.52", "2.53", "2.54", "2.60")
@each_size
@given(cases=in_each_size(with_point))
def test_coordinates_along_the_eigenvectors(cases):
    for symbols, y in cases:
        U = symbols["bold_U"]
        x = symbols["bold_mu"] + U.T @ y
        symbols = symbols | {"bold_y": y, "bold_J": U.T}
        holds("2.50", using="2.44", bold_x=x, **symbols)
        holds("2.51", bold_x=x, **symbols, **indices(len(y)))
        holds("2.52", bold_x=x, **symbols)
        inverse = r"\mathbf{x} = \boldsymbol{\mu} + \mathbf{U}^{-1} \mathbf{y}"
        holds("2.53", using=inverse, **symbols, **indices(len(y)))
        holds("2.54", **symbols)
        holds("2.60", using=DEVIATION, bold_x=x, **symbols)


@numeric("2.55", "2.56", "2.57")
@each_size
@given(cases=in_each_size(with_point))
def test_the_density_factorises(cases):
    for symbols, y in cases:
        U, mu, Sigma = symbols["bold_U"], symbols["bold_mu"], symbols["bold_Sigma"]
        turned = some.normal("bold_y", 0 * y, U @ Sigma @ U.T, order=3)
        holds("2.55", **symbols)
        holds("2.56", turned, bold_y=y, bold_x=mu + U.T @ y, bold_J=U.T, **symbols)
        holds("2.57", turned, t=Line(), **symbols)


@numeric("2.58", "2.59", "gaussian-second-moment-split", "2.61", "2.62", "2.63", "2.64")
@each_size
@given(cases=in_each_size(eigensystems))
def test_moments_by_integration(cases):
    for symbols in cases:
        mu, Sigma = symbols["bold_mu"], symbols["bold_Sigma"]
        p = some.normal("bold_x", mu, Sigma, order=3)
        holds("2.58", p, bold_z=Space(0 * mu, Sigma, order=3), **symbols)
        for formula in ("2.59", "gaussian-second-moment-split", "2.61", "2.62", "2.63", "2.64"):
            holds(formula, p, using=[DEVIATION, "2.52"], **symbols)


@numeric("probability-inside-ellipse")
@few
@given(R=some.positives())
def test_probability_inside_an_ellipse(R):
    holds("probability-inside-ellipse", R=R)


@numeric("mean-of-quadratic-form", "mean-of-shifted-quadratic-form")
@numeric("divergence-of-multivariate-gaussians")
@each_size
@given(first=in_each_size(moments), second=in_each_size(moments), A=some.matrices(3))
def test_divergence_between_gaussians(first, second, A):
    for (mu, Sigma), (m, L) in zip(first, second, strict=True):
        D, m, L = len(mu), m + 1, L + np.diag(range(len(m)))
        p = some.normal("bold_x", mu, Sigma, order=3)
        symbols = {"D": D, "bold_mu": mu, "bold_Sigma": Sigma, "bold_m": m, "bold_L": L}
        symbols["using"] = [DEVIATION, *page.defines(r"\mathbf{s} =")]
        holds("mean-of-quadratic-form", p, bold_A=np.triu(A[:D, :D], -1), **symbols)
        holds("mean-of-shifted-quadratic-form", p, **symbols)
        holds("divergence-of-multivariate-gaussians", p, q=some.normal("bold_x", m, L), **symbols)


@numeric("2.279", "2.280", "2.281", "2.282", "2.283", "multivariate-entropy-steps")
@each_size
@given(cases=in_each_size(moments))
def test_entropy_and_constraints_of_a_gaussian(cases):
    for mu, Sigma in cases:
        p = some.normal("bold_x", mu, Sigma, order=3)
        symbols = {"D": len(mu), "bold_mu": mu, "bold_Sigma": Sigma}
        holds("2.279", p, {r"\mathrm{H}[\mathbf{x}]": pb.entropy(gaussian(mu, Sigma))})
        for formula in ("2.280", "2.281", "2.282", "2.283", "multivariate-entropy-steps"):
            holds(formula, p, using="2.44", **symbols)


@numeric("stationary-vector-density", "vector-entropy-multipliers")
@each_size
@given(cases=in_each_size(moments))
def test_the_multipliers_give_the_gaussian(cases):
    for mu, Sigma in cases:
        D, q = len(mu), gaussian(mu, Sigma)
        z = np.random.default_rng(0).normal(size=(20, D))
        x = z + q.mean
        terms = np.column_stack([np.ones(len(z)), x, *(z.T[:, None] * z.T).reshape(D * D, -1)])
        a, *rest = np.linalg.lstsq(terms, q.log_pdf(x) + 1, rcond=None)[0].round(11)
        symbols = {"a": a, "bold_C": np.reshape(rest[D:], (D, D)), "bold_mu": mu, "D": D}
        holds("vector-entropy-multipliers", bold_b=rest[:D], bold_Sigma=Sigma, **symbols)
        # Any b tilts the Gaussian, and b = 0 would hide a slip in its term.
        for b in (np.zeros(D), z[1]):
            head = {r"p(\mathbf{x})": q.pdf(x[0]) * math.exp(b @ x[0])}
            holds("stationary-vector-density", head, bold_b=b, bold_x=x[0], bold_z=z[0], **symbols)


@numeric("vector-gaussian-has-most-entropy")
@each_size
@given(case=moments(2))
def test_a_mixture_has_less_entropy(case):
    mu, covariance = map(floats, case)
    # The narrow case has a negative entropy, which the wide one cannot test.
    for shift, scale in ((np.array([0.5, 0.3]), 1), (np.zeros(2), 0.001)):
        Sigma = scale * covariance
        left, right = gaussian(mu - shift, Sigma), gaussian(mu + shift, Sigma)
        total = Sigma + np.outer(shift, shift)
        mixture = vectorised(lambda x, a=left, b=right: (a.pdf(x) + b.pdf(x)) / 2)
        p = Density(mixture, bold_x=Space(mu, total))
        holds("vector-gaussian-has-most-entropy", p, q=vectorised(gaussian(mu, total).pdf))


@exact("antisymmetric-part-drops-out")
@few
@given(A=some.matrices(3), z=some.vectors(3))
def test_only_the_symmetric_part_counts(A, z):
    using = page.defines(r"\mathbf{S} =", r"\mathbf{K} =")
    holds("antisymmetric-part-drops-out", using=using, bold_A=A, bold_z=z)
    S, K = (value_on(page, rf"\mathbf{{{name}}} =", bold_A=A) for name in "SK")
    assert np.array_equal(S + K, A) and np.array_equal(S - K, A.T)


@numeric("eigenvector-real-and-imaginary", "eigenvalue-imaginary-part")
@few
@given(S=some.covariances(2))
def test_a_complex_eigenvector(S):
    Sigma = S + np.array([[0, 5], [-5, 0]])
    values, columns = np.linalg.eig(floats(Sigma))
    value, u = values[0], columns[:, 0] * (2 + 1j)
    assert value.imag
    symbols = {"alpha": value.real, "beta": value.imag, "bold_a": u.real, "bold_b": u.imag}
    holds("eigenvector-real-and-imaginary", bold_Sigma=Sigma, **symbols)
    holds("eigenvalue-imaginary-part", bold_Sigma=Sigma, **symbols)


def free_entries(D):
    return len(list(combinations_with_replacement(range(D), 2)))


@exact("2.285", "symmetric-entries-counted", "inverse-of-symmetric-steps")
@few
@given(cases=in_each_size(moments))
def test_a_symmetric_matrix(cases):
    for a, Sigma in cases:
        holds("2.285", bold_Sigma=Sigma, bold_a=a if a.any() else a + 1)
        holds("symmetric-entries-counted", n=free_entries(len(a)), D=len(a))
        holds("inverse-of-symmetric-steps", bold_A=Sigma)


def volume(Sigma, Delta):
    """The integral of r^D / D over directions, where the contour is at distance r."""
    D, angles = len(Sigma), np.linspace(0, math.tau, 120, endpoint=False)
    heights, weights = np.polynomial.legendre.leggauss(60) if D == 3 else ([0], [1])
    angle, height = np.meshgrid(angles, heights)
    ring = np.sqrt(1 - height**2)
    directions = np.stack([ring * np.cos(angle), ring * np.sin(angle), height][:D], axis=-1)
    r = float(Delta) / gaussian(np.zeros(D), Sigma).mahalanobis(directions)
    return math.tau * (r**D).mean(axis=1) @ weights / D


@numeric("2.286", "ellipsoid-volume-steps")
@few
@given(cases=in_each_size(moments), Delta=some.positives())
def test_volume_of_an_ellipsoid(cases, Delta):
    for _, Sigma in cases:
        D, eigenvalues = len(Sigma), np.linalg.eigvalsh(floats(Sigma))
        symbols = {"V": volume(Sigma, Delta), "V_D": volume(np.eye(D), 1), "Delta": Delta}
        holds("2.286", bold_Sigma=Sigma, D=D, **symbols)
        holds("ellipsoid-volume-steps", bold_Sigma=Sigma, D=D, lambda_=eigenvalues, **symbols)


# What the prose and the figures say.

ERRORS = gaussian([0, 0], SIGMA)
INDEPENDENT = gaussian([0, 0], np.diag(ERRORS.variance))


def test_tuesday_is_closer_but_less_probable(program):
    page.says("and variance {}, and they ... covariance is {}", SIGMA[0][0], SIGMA[0][1])
    for run in (program("two_days"), program("principal_axes")):
        assert run.errors == ERRORS
        monday, tuesday = map(np.array, run.days.values())
        page.says("On Monday the errors are {}, and on Tuesday they are {}", monday, tuesday)
    assert tuesday @ tuesday < monday @ monday
    page.says("matrix has determinant {}", approx(np.linalg.det(SIGMA)))
    for day, x in {"Monday": monday, "Tuesday": tuesday}.items():
        page.holds(rf"{day} has \Delta^2 =", Delta=ERRORS.mahalanobis(x))
    page.says("Monday's is about {} times", ERRORS.pdf(monday) / ERRORS.pdf(tuesday))
    ratio = ERRORS.pdf(monday) / ERRORS.pdf([0, 0])
    page.holds("is proportional to {}", Delta=ERRORS.mahalanobis(monday), equals=ratio)
    axes = thermometer_axes()
    y = axes["bold_U"] @ tuesday
    page.holds("new coordinates are y_1 =", bold_y=y)
    page.holds("and y_2 =", bold_y=y)
    page.says("gives ... = {}, as before", approx(sum(y**2 / axes["lambda_"])))


def test_the_distance_in_one_dimension():
    Delta = gaussian([1], [[9]]).mahalanobis([-4])
    page.holds("In one dimension it is {}", x=-4, mu=1, sigma=3, equals=Delta)


def test_averages_of_uniform_numbers(program):
    run = program("uniform_means")
    for N, averages in run.averages.items():
        assert value_on(page, "the same variance, {}", N=N) == approx(averages.var(), rel=0.02)
        assert run.gaussians[N].variance == approx(averages.var(), rel=0.02)
    N = max(run.averages)
    page.says("average of {} numbers ... peak is {}", N, N * stats.irwinhall(N).pdf(N / 2))


def test_the_axes_of_the_thermometers(program):
    first, image, second = page.reads("sends {} to {} and leaves {} unchanged")
    assert np.array_equal(np.dot(SIGMA, first), image)
    assert np.array_equal(np.dot(SIGMA, second), second)
    run, axes = program("principal_axes"), thermometer_axes()
    assert np.allclose(run.U, axes["bold_U"])
    tips = run.lengths[:, None] * run.U
    assert ERRORS.mahalanobis(tips) == approx(page.reads("reaches to Mahalanobis distance {}"))
    page.says("density is {} of its peak", ERRORS.pdf(tips[0]) / ERRORS.pdf([0, 0]))
    signs = [approx(np.linalg.det(U)) for U in (run.U, run.U * [[1], [-1]])]
    page.says("For the thermometers it is {}, and ... makes it {}", *signs)
    ratio = run.lengths[0] / run.lengths[1]
    page.holds("ellipse is {} times as long", equals=ratio)
    page.says("by a factor of {}", approx(ratio**2))
    page.says(r"has area ... \approx {}", volume(SIGMA, 1))


@each_size
@given(case=with_point(3))
def test_what_the_text_says_of_eigenvectors(case):
    symbols, y = case
    U, mu = symbols["bold_U"], symbols["bold_mu"]
    symbols = symbols | {"bold_y": y, "bold_x": mu + U.T @ y, "bold_J": U.T, "bold_v": y}
    for phrase in (
        r"\mathbf{U} \mathbf{U}^{\mathsf{T}} =",
        r"\mathbf{U}^{\mathsf{T}} \mathbf{U} =",
        r"gives \mathbf{x} =",
        r"So \lvert \det \mathbf{J} \rvert =",
        "symmetry gives",
        "is orthogonal,",
        "the eigenvalue, to get",
        "Choosing an eigenvector gives",
    ):
        page.holds(phrase, **symbols, **indices(3))
    using = page.defines(r"\mathbf{z} =", r"\mathbf{s} =")
    page.holds(r"we have \mathbf{x} -", using=using, bold_m=[1, 2, 4], **symbols)
    p = some.normal("bold_x", mu, symbols["bold_Sigma"], order=3)
    page.holds(r"\mathbb{E}[\Delta^2] =", p, using="2.44", **case[0])


def test_a_singular_covariance():
    c = page.reads("covariance of the thermometers to {}")
    singular = [[SIGMA[0][0], c], [c, SIGMA[1][1]]]
    small, large = np.linalg.eigvalsh(floats(singular))
    page.says("the eigenvalues become {} and {}", approx(large), approx(small))
    with pytest.raises(ValueError, match="covariance"):
        gaussian([0, 0], singular)


def test_the_samples_have_the_covariance(program):
    assert np.cov(program("stretch_and_turn").x.T) == approx(floats(SIGMA), abs=0.03)


def test_the_probability_inside_a_contour():
    page.says("holds only {} of the", stats.chi(2).cdf(1))
    page.says("on a line holds {}", stats.chi(1).cdf(1))
    share = float(page.reads("To enclose {} we"))
    page.says("we need a distance of {}", stats.chi(2).ppf(share))


def test_counting_parameters():
    size = page.reads("For {} components")
    for D in (3, size):
        counts = {"Full": free_entries(D) + D, "Diagonal": D + D, "Isotropic": 1 + D}
        for name, count in counts.items():
            page.holds(name + " | {} |", D=D, equals=count)
        page.holds("matrix has {} free entries", D=D, equals=free_entries(D))
        page.holds("matrix has {} entries that", D=D, equals=free_entries(D))
    page.table("Parameters, with the mean", [[count] for count in counts.values()])


def test_a_determinant_underflows():
    D, variance = page.reads("With {} independent components of variance {}")
    Sigma = float(variance) * np.eye(int(D))
    assert np.linalg.det(Sigma) == 0
    page.says("logarithm is only about {}", round(np.linalg.slogdet(Sigma)[1]))


def test_the_entropy_of_the_thermometers():
    divergence = pb.kl_divergence(ERRORS, INDEPENDENT)
    page.says(r"the divergence is ... \approx {} nats", divergence)
    page.says("have entropy {} nats", pb.entropy(ERRORS))
    page.says("would have {} nats", pb.entropy(INDEPENDENT))
    assert pb.entropy(INDEPENDENT) - pb.entropy(ERRORS) == approx(divergence)


def test_the_problems(answers):
    x = page.reads("errors of the thermometers are {}")
    assert ERRORS.mahalanobis(floats(x)) ** 2 == approx(float(answers.wednesday()["answer"]))
    v, c = page.reads("each have variance {}, and their covariance is {}")
    page.says("with eigenvalues {} and {}. The ratio", v + c, v - c)
    assert answers.axis_ratio()["answer"] ** 2 == approx(Fraction(v + c, v - c))
    D = int(page.reads("a Gaussian in {} dimensions have"))
    assert answers.parameter_count()["answer"] == free_entries(D) + D


def test_the_constant_has_one_factor_for_each_axis():
    for D in (1, 2, 5):
        means(page, "The power {} is D copies of {}", "#1 = #2^D", D=D)


def test_the_whitened_density_in_polar_coordinates():
    for r in (0.5, 2):
        density = stats.multivariate_normal(np.zeros(2)).pdf([0.6 * r, 0.8 * r])
        page.holds("that vector has the density {}", equals=density, r=r)
        phrase = "that vector has the density {}. ... the angle multiplies it by {}"
        means(page, phrase, r"#1 \cdot #2 = e^{-r^2/2}", r=r)
        slope = r"\frac{\mathrm{d}}{\mathrm{d}r} #1 = r e^{-r^2/2}"
        means(page, "What remains is the derivative of {}", slope, r=r)


def test_the_sampler_works_for_a_diagonal_covariance():
    run = run_edited("ch2/multivariate_gaussian/stretch_and_turn", Sigma=np.diag([3, 1]))
    assert np.cov(run.x.T) == approx(run.Sigma, abs=0.03)
