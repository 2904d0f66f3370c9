"""Sections 2.3.1 and 2.3.2: the conditionals and the marginals of a Gaussian."""

from fractions import Fraction
from itertools import product

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

import prmlbook as pb
from bookkit.checker import Density, Each, Line, Space, vectorised
from bookkit.checker.arithmetic import power
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.section import section
from tests.identities.verbal import evaluate, means, value_on

page = section(__file__)
few = settings(max_examples=4)

TOWNS = np.array([[2, 1], [1, 2]], dtype=object)
GRID = Each(-1, 2, Fraction(7, 2))
K = "marginal-precision-block"


def gaussians(*sizes):
    """A mean, a covariance, a point, and the size of the first part."""

    def of_size(M, D):
        # The added matrix is semidefinite, and keeps the simplest draws from being diagonal.
        link = np.outer(range(1, D + 1), range(1, D + 1)).astype(object) * Fraction(1, 4)
        covariances = some.covariances(D).map(lambda Sigma: Sigma + link)
        points = some.vectors(D).map(lambda x: x + np.arange(1, D + 1).astype(object))
        return st.tuples(some.vectors(D), covariances, points, st.just(M))

    return st.one_of(*(of_size(*size) for size in sizes or [(2, 4), (2, 3), (1, 3)]))


def blocks(mu, Sigma, x, M):
    """Every symbol of the page that is only a slice of the drawn values."""
    parts = {"a": slice(M), "b": slice(M, None)}
    vectors = {"bold_mu": mu, "bold_x": x}
    matrices = {"bold_Sigma": Sigma, "bold_Lambda": power(Sigma, -1)}
    symbols = vectors | matrices
    for (name, vector), i in product(vectors.items(), parts):
        symbols[f"{name}_{i}"] = vector[parts[i]]
    for (name, matrix), i, j in product(matrices.items(), parts, parts):
        symbols[f"{name}_{i}{j}"] = matrix[parts[i], parts[j]]
    return symbols


def around(x):
    return Each(x, x + 1, 2 * x - np.arange(len(x)).astype(object) - 3)


def scipy_density(mu, Sigma):
    return stats.multivariate_normal(mu.astype(float), Sigma.astype(float)).pdf


def library_conditional(mu, Sigma, x, M):
    joint = pb.MultivariateGaussian(mean=mu, covariance=Sigma)
    return joint.conditional({i: x[i] for i in range(M, len(x))})


def towns_density():
    pdf = scipy_density(np.zeros(2), TOWNS)
    joint = vectorised(lambda x_a, x_b: pdf(np.stack(np.broadcast_arrays(x_a, x_b), axis=-1)))
    return Density(joint, x_a=Line(0, 1.5), x_b=Line(0, 1.5))


@exact("two-towns-covariance", "two-towns-square")
def test_the_algebra_of_the_two_towns():
    holds("two-towns-covariance", bold_Sigma=TOWNS)
    holds("two-towns-square", x_a=GRID, x_b=GRID)


@numeric("two-towns-exponent", "two-towns-slice", "two-towns-marginal")
def test_the_densities_of_the_two_towns():
    p = towns_density()
    holds("two-towns-exponent", p, varying=["x_a", "x_b"])
    holds("two-towns-slice", p, varying="x_a")
    holds("two-towns-marginal", p, varying="x_a")


@exact("2.65", "2.66", "2.67", "2.69", "2.78", "2.90", "2.94", "2.95")
@few
@given(case=gaussians())
def test_the_blocks_make_up_the_whole(case):
    symbols = blocks(*case)
    for number in ("2.65", "2.66", "2.67", "2.69", "2.78", "2.90", "2.94", "2.95"):
        holds(number, **symbols)


@definition("2.68")
@few
@given(case=gaussians())
def test_the_precision_is_the_librarys(case):
    mu, Sigma, *_ = case
    precision = pb.MultivariateGaussian(mean=mu, covariance=Sigma).precision
    holds("2.68", bold_Lambda=precision, bold_Sigma=Sigma)


@exact("2.70", "2.71", "2.72", "2.74", "marginal-unused-terms")
@few
@given(case=gaussians())
def test_the_terms_of_the_exponent(case):
    mu, Sigma, x, M = case
    symbols = blocks(*case)
    holds("2.70", **symbols)
    holds("2.71", bold_x=around(x), bold_mu=mu, bold_Sigma=Sigma, varying="bold_x")

    def exponent(sign, x_b=x[M:]):
        deviation = np.concatenate([sign * x[:M], x_b]) - mu
        return -deviation @ symbols["bold_Lambda"] @ deviation / 2

    holds("2.72", equals=(exponent(1) + exponent(-1)) / 2 - exponent(0), **symbols)
    holds("2.74", equals=(exponent(1) - exponent(-1)) / 2, **symbols)
    zero = 0 * x[M:]
    holds("marginal-unused-terms", equals=exponent(1, zero) - exponent(0, zero), **symbols)


@numeric("2.73", "2.75", "2.81", "2.82", "2.97")
@few
@given(case=gaussians())
def test_the_conditional_moments_are_the_librarys(case):
    found = library_conditional(*case)
    symbols = blocks(*case)
    symbols |= {"bold_mu_a_given_b": found.mean, "bold_Sigma_a_given_b": found.covariance}
    for number in ("2.73", "2.75", "2.81", "2.82", "2.97"):
        holds(number, **symbols)


@st.composite
def four_blocks(draw):
    """Not symmetric. A heavy diagonal makes the matrix and its blocks invertible."""
    size = draw(st.sampled_from([4, 5, 3]))
    upper = np.triu(np.ones((size, size), dtype=int)) + 20 * np.eye(size, dtype=int)
    return draw(some.matrices(size)) + upper.astype(object)


def lettered(whole):
    A, B, C, D = whole[:2, :2], whole[:2, 2:], whole[2:, :2], whole[2:, 2:]
    return {"bold_A": A, "bold_B": B, "bold_C": C, "bold_D": D}


@exact("2.76", "2.77", "2.287", "block-elimination")
@few
@given(whole=four_blocks(), solution=some.vectors(5))
def test_the_inverse_of_a_partitioned_matrix(whole, solution):
    symbols = lettered(whole)
    holds("2.287", equals=whole, **symbols)
    holds("2.76", using="2.77", **symbols)
    holds("2.77", bold_M=power(whole, -1)[:2, :2], **symbols)
    u, v = solution[:2], solution[2 : len(whole)]
    f, g = np.split(whole @ solution[: len(whole)], [2])
    holds("block-elimination", using="2.77", bold_u=u, bold_v=v, bold_f=f, bold_g=g, **symbols)


@exact("block-product-top-left", "block-product-top-right")
@exact("block-product-bottom-left", "block-product-bottom-right")
@few
@given(whole=four_blocks())
def test_the_product_with_the_inverse_is_the_identity(whole):
    for row, column in product(["top", "bottom"], ["left", "right"]):
        holds(f"block-product-{row}-{column}", using="2.77", **lettered(whole))


@exact("2.79", "2.80", "2.91", "marginal-precision-block", "2.88", "2.89")
@few
@given(case=gaussians())
def test_the_blocks_of_covariance_and_precision(case):
    symbols = blocks(*case)
    for number in ("2.79", "2.80", "2.91"):
        holds(number, **symbols)
    marginal = symbols["bold_Sigma_aa"]
    holds(K, bold_K=power(marginal, -1), **symbols)
    holds("2.88", using=K, bold_Sigma_a=marginal, **symbols)
    holds("2.89", using=K, bold_Sigma_a=marginal, **symbols)


@exact("2.84", "2.85", "marginal-leftover-term", "2.87")
@few
@given(case=gaussians())
def test_completing_the_square_in_the_unwanted_part(case):
    mu, _, x, M = case
    symbols = blocks(*case)
    # The linear coefficient is the gradient of the exponent where the second part is zero.
    gradient = symbols["bold_Lambda"] @ (mu - np.concatenate([x[:M], 0 * x[M:]]))
    holds("2.85", bold_m=gradient[M:], **symbols)
    holds("2.84", using="2.85", **symbols)
    symbols |= {"bold_x_a": around(x[:M]), "varying": "bold_x_a"}
    using = ["2.85", K, *page.defines(r"where \mathbf{c} =")]
    holds("marginal-leftover-term", using=using, **symbols)
    holds("2.87", using=using, **symbols)


@numeric("2.83", "2.86", "2.96", "2.98")
@few
@given(case=gaussians())
def test_the_densities_of_the_parts(case):
    mu, Sigma, step, M = case
    x = mu + step / 8  # far from the mean, a wrong density would be too small to notice
    symbols, joint = blocks(mu, Sigma, x, M), scipy_density(mu, Sigma)
    order = np.roll(np.arange(len(x)), -M)
    rest = library_conditional(mu[order], Sigma[np.ix_(order, order)], x[order], len(x) - M)
    over = {"bold_x_b": Space(rest.mean, rest.covariance, order=4)}

    def both(x_a, x_b):
        return joint(np.concatenate([x_a, x_b]).astype(float))

    heads = {r"p(\mathbf{x}_a, \mathbf{x}_b)": both}
    first, second = scipy_density(mu[:M], Sigma[:M, :M]), scipy_density(mu[M:], Sigma[M:, M:])
    # (2.83) shows that this is the marginal, and so (2.98) may be compared with it.
    heads[r"p(\mathbf{x}_a)"] = first
    heads[r"p(\mathbf{x}_a \mid \mathbf{x}_b)"] = lambda x_a, x_b: both(x_a, x_b) / second(x_b)
    holds("2.83", heads, over=over, **symbols)
    holds("2.98", heads, **symbols)
    holds("2.96", heads, using="2.97", **symbols)
    holds("2.86", using="2.85", over=over, D=len(x), M=M, **symbols)


@numeric("2.92", "2.93")
@few
@given(case=gaussians((2, 3), (1, 3)))
def test_the_moments_of_one_part(case):
    mu, Sigma, x, M = case
    symbols = {name: value for name, value in blocks(*case).items() if "bold_x" not in name}
    symbols |= {
        "using": r"\mathbf{x}_a = \mathbf{P} \mathbf{x}",
        "bold_P": np.eye(M, len(x), dtype=int),
    }
    p = some.normal("bold_x", mu, Sigma, order=3)
    holds("2.92", p, **symbols)
    holds("2.93", p, **symbols)


@numeric("2.288", "three-part-conditional")
@few
@given(case=gaussians((2, 5), (1, 4)))
def test_observing_one_part_and_ignoring_another(case):
    mu, Sigma, x, M = case
    parts = {"a": slice(M), "b": slice(M, -1), "c": slice(-1, None)}
    symbols = {f"bold_mu_{i}": mu[part] for i, part in parts.items()}
    symbols |= {f"bold_Sigma_{i}{j}": Sigma[parts[i], parts[j]] for i, j in product(parts, parts)}
    holds("2.288", bold_mu=mu, bold_Sigma=Sigma, **symbols)
    # The other order: condition first, and then marginalise.
    joint = pb.MultivariateGaussian(mean=mu, covariance=Sigma)
    found = joint.conditional({i: x[i] for i in range(M, len(x) - 1)}).marginal(range(M))
    heads = {r"p(\mathbf{x}_a \mid \mathbf{x}_b)": lambda x_a, x_b: found.pdf(x_a)}
    near = found.mean + found.std / 2
    symbols |= {"bold_mu_a_given_b": found.mean, "bold_Sigma_a_given_b": found.covariance}
    holds("three-part-conditional", heads, bold_x_a=near, bold_x_b=x[M:-1], **symbols)


# What the prose and the figures say.


@few
@given(case=gaussians())
def test_the_relations_between_blocks(case):
    symbols = blocks(*case)
    page.holds("Symmetry gives", **symbols)
    page.holds(r"and \boldsymbol{\Lambda}_{ba} =", **symbols)
    page.holds(r"So \boldsymbol{\Lambda}_{aa}^{-1}", **symbols)
    page.holds(
        r"write \mathbf{m} =", using=["2.85", *page.defines(r"where \mathbf{c} =")], **symbols
    )
    halves = value_on(page, "which add up to {}", **symbols)
    middle = value_on(page, "together give {}", **symbols)
    linear = r"\mathbf{x}_a^{\mathsf{T}} \boldsymbol{\Lambda}_{aa} \boldsymbol{\mu}_{a \mid b}"
    assert halves + middle == evaluate(linear, using="2.81", **symbols)


def test_the_two_towns(program):
    run = program("slice_and_marginal")
    assert (run.towns.covariance == TOWNS).all()
    page.says("is {} degrees warmer", run.observed)
    page.says("along the line x_b = {}", run.observed)
    mean, variance = run.conditional.mean[0], run.conditional.variance[0]
    page.says("conditional has mean {} and variance {}", approx(mean), approx(variance))
    page.says("For the towns the mean is 0 + ... = {} and", approx(mean))
    page.says("marginal has mean {} and variance {}", *run.marginal.mean, *run.marginal.variance)
    precision = power(TOWNS, -1)
    page.says("these blocks are {} and {}", precision[0, 0], TOWNS[0, 0])
    symbols = {"bold_Lambda_aa": precision[0, 0], "bold_Sigma_aa": TOWNS[0, 0]}
    page.holds("For the two towns,", **symbols)
    page.holds(r"but \boldsymbol{\Sigma}_{aa} =", **symbols)


def test_the_factor_of_a_quadratic_term():
    exponent = value_on(page, "has the exponent {}", x=3, mu=1, sigma=5)
    assert float(exponent) == approx(stats.norm(1, 5).logpdf(3) - stats.norm(1, 5).logpdf(1))
    page.says("Write them as {} times", exponent / Fraction(3 - 1, 5) ** 2)


def test_the_misprint_multiplies_the_mean():
    (aa, ab), (ba, bb) = power(TOWNS, -1)
    complement = aa - ab * ba / bb
    page.says(r"which gives \mathbf{K} = {}, but", complement)
    mean = page.reads(r"have the mean \mu_a = {}")
    page.says("would make its marginal mean {}", mean / complement**2)


def test_the_three_towns(program):
    run = program("three_towns")
    both, alone = approx(run.given.variance[0]), run.alone.variance[0]
    page.says("the variance falls from {} to {}", alone, both)
    one = run.towns.marginal([0, 1]).conditional({1: run.x_b[0]}).variance[0]
    page.says("gives the variance {}, while the right answer is {}", both, approx(one))


def test_the_problems_about_a_conditional(answers):
    mean = page.reads(r"has \mu_a = {} and \mu_b = {}")
    aa, bb, ab = page.reads(r"are \Sigma_{aa} = {} and \Sigma_{bb} = {}, ... \Sigma_{ab} = {}")
    pair = pb.MultivariateGaussian(mean=mean, covariance=[[aa, ab], [ab, bb]])
    found = pair.conditional({1: page.reads("observe that x_b is {}")})
    assert found.mean[0] == approx(float(answers.conditional_mean()["answer"]))
    assert found.variance[0] == approx(float(answers.conditional_variance()["answer"]))


def test_the_problem_about_a_marginal(answers):
    aa, bb, ab = page.reads(r"with \Lambda_{aa} = {}, \Lambda_{bb} = {} and \Lambda_{ab} = {}")
    covariance = power(np.array([[aa, ab], [ab, bb]], dtype=object), -1)
    known = answers.marginal_from_precision()
    assert list(covariance.diagonal()) == [known["answer"], known["other_variable"]]


def test_the_factor_of_a_gaussian_is_its_peak():
    page.holds("without its factor {}", equals=stats.norm(scale=3).pdf(0), sigma=3)


@given(Sigma=some.covariances(2), cross=some.matrices(2, 3), v=some.vectors(3))
def test_the_subtracted_matrix_is_a_form_of_the_inverse_block(Sigma, cross, v):
    form = v @ (cross.T @ power(Sigma, -1) @ cross) @ v
    phrase = "is that of the positive definite {} at {}"
    symbols = {"bold_Sigma_bb": Sigma, "bold_Sigma_ba": cross, "bold_v": v}
    means(page, phrase, r"#2^{\mathsf{T}} #1 #2 = q \ge 0", q=form, **symbols)
