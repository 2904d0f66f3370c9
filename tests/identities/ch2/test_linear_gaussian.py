"""Section 2.3.3: the marginal and the posterior of a linear-Gaussian model."""

import math
from fractions import Fraction

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import linalg, stats

import prmlbook as pb
from bookkit.checker import Density, Each, Line, Space, vectorised
from bookkit.checker.arithmetic import power
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.section import section
from tests.identities.verbal import evaluate, means, value_on

page = section(__file__)
few = settings(max_examples=4)

GRID = Each(-1, 2, Fraction(7, 2))


def uneven(strategy, *shape):
    """Adding unequal numbers keeps the simplest draws from hiding a slip."""
    steps = np.arange(1, math.prod(shape) + 1).reshape(shape).astype(object) * Fraction(1, 3)
    return strategy(*shape).map(lambda value: value + steps)


def model_of_size(M, D):
    return st.fixed_dictionaries(
        {
            "bold_mu": uneven(some.vectors, M),
            "bold_Lambda": some.covariances(M),
            "bold_A": uneven(some.matrices, D, M),
            "bold_b": uneven(some.vectors, D),
            "bold_L": some.covariances(D).map(lambda L: L + np.identity(D, dtype=object)),
        }
    )


MODELS = st.one_of(model_of_size(2, 2), model_of_size(2, 3), model_of_size(2, 1))


def parameters(model):
    return (model[f"bold_{name}"] for name in ("mu", "Lambda", "A", "b", "L"))


def point(model, step=1):
    """An x and a y near enough to their means for the densities not to be tiny."""
    mu, _, A, b, _ = parameters(model)
    x = mu + np.array([Fraction(step, 3), Fraction(-step * step, 5)])
    y = A @ x + b + np.array([Fraction(step, k + 2) for k in range(len(b))])
    return {"bold_x": x, "bold_y": y}


def stacked(model):
    at = point(model)
    return model | at | {"bold_z": np.concatenate(list(at.values()))}


def normal_pdf(x, mean, precision):
    covariance = np.linalg.inv(precision.astype(float))
    return stats.multivariate_normal(np.array(mean, float), covariance).pdf(np.array(x, float))


def scipy_heads(model):
    mu, Lambda, A, b, L = parameters(model)
    return {
        r"p(\mathbf{x})": lambda x: normal_pdf(x, mu, Lambda),
        r"p(\mathbf{y} \mid \mathbf{x})": lambda y, x: normal_pdf(y, A @ x + b, L),
    }


def joint_gaussian(model):
    """The mean and covariance of z, from the way it is made: a linear map of x and the noise."""
    mu, Lambda, A, b, L = parameters(model)
    mixing = np.identity(len(mu) + len(b), dtype=object)
    mixing[len(mu) :, : len(mu)] = A
    sources = linalg.block_diag(power(Lambda, -1), power(L, -1))
    return mixing @ np.concatenate([mu, b]), mixing @ sources @ mixing.T


def library_joint(model):
    mean, covariance = joint_gaussian(model)
    return pb.MultivariateGaussian(mean=mean, covariance=covariance)


def library_posterior(model, y):
    mu, Lambda, A, b, L = parameters(model)
    prior = pb.MultivariateGaussian(mean=mu, covariance=power(Lambda, -1))
    return prior.update_linear(y, A, offset=b, noise_covariance=power(L, -1))


def sensor():
    joint = vectorised(lambda x, y: stats.norm.pdf(x, 1, 2**0.5) * stats.norm.pdf(y, 2 * x + 3, 2))
    return Density(joint, x=Line(1, 1.5), y=Line(5, 3))


@numeric("sensor-model", "sensor-joint", "sensor-posterior")
def test_the_densities_of_the_sensor():
    p = sensor()
    holds("sensor-model", p)
    holds("sensor-joint", p, varying=["x", "y"])
    holds("sensor-posterior", p, varying="x")


@exact("sensor-square")
def test_the_square_for_the_sensor():
    holds("sensor-square", using=page.defines("shorter with u =", "and v = y"), x=GRID, y=GRID)


@definition("2.99", "2.100", "2.113", "2.114")
@few
@given(model=MODELS)
def test_the_two_given_densities_are_scipys(model):
    for number in ("2.99", "2.100", "2.113", "2.114"):
        holds(number, scipy_heads(model), **model, **point(model))


@numeric("2.102")
@few
@given(model=MODELS)
def test_the_log_of_the_joint_density(model):
    points = Each(*(np.concatenate(list(point(model, step).values())) for step in (1, -2, 3)))
    rows = np.identity(2 + len(model["bold_b"]), dtype=object)
    heads = scipy_heads(model) | {r"p(\mathbf{z})": library_joint(model).pdf}
    parts = {
        "using": [r"\mathbf{x} = \mathbf{P} \mathbf{z}", r"\mathbf{y} = \mathbf{Q} \mathbf{z}"],
        "bold_P": rows[:2],
        "bold_Q": rows[2:],
    }
    holds("2.102", heads, bold_z=points, varying="bold_z", **parts, **model)


@exact("2.101", "2.290", "2.103", "2.104", "2.106", "joint-schur-complement")
@few
@given(model=MODELS)
def test_the_terms_of_the_joint_exponent(model):
    symbols = stacked(model) | {"bold_R": power(joint_gaussian(model)[1], -1)}
    for name in ("2.101", "2.290", "2.103", "2.104", "2.106", "joint-schur-complement"):
        holds(name, **symbols)


@exact("2.105", "2.107", "2.108", "2.109", "2.110")
@few
@given(model=MODELS)
def test_the_joint_mean_and_covariance(model):
    mean, covariance = joint_gaussian(model)
    heads = {
        r"\mathbb{E}[\mathbf{z}]": mean,
        r"\operatorname{cov}[\mathbf{z}]": covariance,
        r"\mathbb{E}[\mathbf{y}]": mean[2:],
        r"\operatorname{cov}[\mathbf{y}]": covariance[2:, 2:],
    }
    for number in ("2.105", "2.107", "2.108", "2.109", "2.110"):
        holds(number, heads, using="2.104", **model)


@numeric("linear-posterior-mean-steps", "2.111", "2.112", "2.117")
@numeric("linear-gaussian-gain", "linear-posterior-with-gain")
@few
@given(model=MODELS)
def test_the_posterior_moments_are_the_librarys(model):
    y = point(model)["bold_y"]
    found, joint = library_posterior(model, y), library_joint(model)
    heads = {
        r"\mathbb{E}[\mathbf{x} \mid \mathbf{y}]": found.mean,
        r"\operatorname{cov}[\mathbf{x} \mid \mathbf{y}]": found.covariance,
    }
    symbols = model | {"bold_y": y, "bold_Sigma": found.covariance}
    for name in ("linear-posterior-mean-steps", "2.111", "2.112", "2.117"):
        holds(name, heads, **symbols)
    holds("linear-posterior-with-gain", heads, using="linear-gaussian-gain", **symbols)
    # The gain is the change in the posterior mean for each unit of the measurement.
    moved = [library_posterior(model, y + unit).mean for unit in np.identity(len(y), dtype=int)]
    gain = np.transpose(moved - found.mean)
    holds("linear-gaussian-gain", bold_V=joint.covariance[2:, 2:], bold_G=gain, **model)


@exact("gain-from-the-precision")
@few
@given(model=MODELS)
def test_both_forms_have_the_same_gain(model):
    holds("gain-from-the-precision", using=["2.117", "linear-gaussian-gain"], **model)


@few
@given(model=MODELS)
def test_woodbury_joins_the_two_covariances(model):
    found = library_posterior(model, point(model)["bold_y"]).covariance
    phrase = "2.26, with {}, {}, {} and {} as its four matrices"
    means(page, phrase, r"(#1 + #2 #3 #4)^{-1} = \boldsymbol{\Sigma}", bold_Sigma=found, **model)


@numeric("2.115", "2.116")
@few
@given(model=MODELS)
def test_the_marginal_and_the_posterior_by_integration(model):
    heads, at = scipy_heads(model), point(model)
    near = library_posterior(model, at["bold_y"])
    over = {"bold_x": Space(near.mean, near.covariance, order=3)}
    joint = r"p(\mathbf{y} \mid \mathbf{x}) p(\mathbf{x})"
    evidence = evaluate(r"\int " + joint + r" \mathrm{d}\mathbf{x}", heads, over=over, **at)
    posterior = evaluate(joint, heads, **at) / evidence
    holds("2.115", {r"p(\mathbf{y})": lambda y: evidence}, **model, **at)
    holds(
        "2.116",
        {r"p(\mathbf{x} \mid \mathbf{y})": lambda x, y: posterior},
        using="2.117",
        **model,
        **at,
    )


@numeric("2.284", "convolution-square", "entropy-of-gaussian-sum")
@settings(max_examples=4)
@given(mean=uneven(some.vectors, 2), tau_1=some.positives(1, 2), more=some.positives(high=1))
def test_the_sum_of_two_gaussian_numbers(mean, tau_1, more):
    (mu_1, mu_2), tau_2 = mean, tau_1 + more
    symbols = {"mu_1": mu_1, "mu_2": mu_2, "tau_1": tau_1, "tau_2": tau_2}
    variance = value_on(page, "So the sum has mean ... and variance {}", **symbols)
    centre = value_on(page, "So the sum has mean {}", **symbols)
    using = page.defines("Put u =", "and v = x", r"write \tau =")
    assert variance * value_on(page, "in v with precision {}", using=using, **symbols) == 1
    heads = {
        "p(x)": stats.norm(float(centre), math.sqrt(variance)).pdf,
        r"p(x \mid x_2)": vectorised(lambda x, x_2: stats.norm.pdf(x - x_2, float(mu_1), std[0])),
        "p(x_2)": vectorised(lambda x_2: stats.norm.pdf(x_2, float(mu_2), std[1])),
    }
    std = float(tau_1) ** -0.5, float(tau_2) ** -0.5
    holds("2.284", heads, x=float(centre) + 0.7, x_2=Line(mu_2, std[1]))
    x, x_2 = centre + 1, mu_2 - Fraction(1, 3)
    u, v = (evaluate(name, using=using, x=x, x_2=x_2, **symbols) for name in "uv")
    assert (u, v - u) == (x_2 - mu_2, x - x_2 - mu_1)
    holds("convolution-square", using=using, x=GRID, x_2=GRID, **symbols)
    holds("entropy-of-gaussian-sum", some.normal("x", centre, variance), **symbols)


@exact("2.289", "woodbury-product")
@few
@given(A=some.matrices(3), B=uneven(some.matrices, 3, 2), C=some.matrices(2), D=some.matrices(2, 3))
def test_the_woodbury_identity(A, B, C, D):
    # Heavy diagonals make every inverse exist.
    A, C = A + 2000 * np.identity(3, dtype=object), C + 7 * np.identity(2, dtype=object)
    symbols = {"bold_A": A, "bold_B": B, "bold_C": C, "bold_D": D}
    holds("2.289", **symbols)
    holds("woodbury-product", using=page.defines(r"Write \mathbf{W} ="), **symbols)


@exact("mean-of-vector-sum", "covariance-of-vector-sum")
@few
@given(p=some.joints("bold_x bold_z", independent=True), dependent=some.joints("bold_x bold_z"))
def test_sums_of_random_vectors(p, dependent):
    using = page.defines(r"where \mathbf{u} =", r"and \mathbf{v} = \mathbf{z}")
    holds("mean-of-vector-sum", dependent)
    holds("covariance-of-vector-sum", dependent, using=using, steps=[1, 2])
    holds("covariance-of-vector-sum", p, using=using)


@numeric("recovered-measurement-mean", "recovered-measurement-covariance")
@few
@given(model=MODELS)
def test_conditioning_the_joint_gives_back_the_measurement(model):
    x = point(model)["bold_x"]
    found = library_joint(model).conditional(dict(enumerate(x)))
    heads = {
        r"\mathbb{E}[\mathbf{y} \mid \mathbf{x}]": found.mean,
        r"\operatorname{cov}[\mathbf{y} \mid \mathbf{x}]": found.covariance,
    }
    holds("recovered-measurement-mean", heads, bold_x=x, **model)
    holds("recovered-measurement-covariance", heads, bold_x=x, **model)


@exact("joint-covariance-corners", "joint-covariance-last-block")
@exact("joint-mean-top", "joint-mean-bottom")
@few
@given(model=MODELS)
def test_the_joint_moments_block_by_block(model):
    holds("joint-covariance-corners", **model)
    holds("joint-covariance-last-block", **model)
    holds("joint-mean-top", **model)
    holds("joint-mean-bottom", **model)


@numeric("gaussian-sum-given-one", "sum-of-gaussian-vectors")
@few
@given(model=model_of_size(2, 2))
def test_the_sum_of_two_gaussian_vectors(model):
    mu_x, Sigma_x, _, mu_z, Sigma_z = parameters(model)
    symbols = {"bold_mu_x": mu_x, "bold_Sigma_x": Sigma_x}
    symbols |= {"bold_mu_z": mu_z, "bold_Sigma_z": Sigma_z}
    x = point(model)["bold_x"]
    symbols |= {"bold_x": x, "bold_y": x + mu_z + Fraction(1, 2)}
    z = pb.MultivariateGaussian(mean=mu_z, covariance=Sigma_z)
    total = z.linear(np.eye(2), offset=mu_x, noise_covariance=Sigma_x)
    holds(
        "gaussian-sum-given-one",
        {r"p(\mathbf{y} \mid \mathbf{x})": lambda y, x: z.pdf(y - x)},
        **symbols,
    )
    holds("sum-of-gaussian-vectors", {r"p(\mathbf{y})": total.pdf}, **symbols)


@exact("linear-gaussian-square", "measurement-precision", "linear-posterior-exponent")
@few
@given(model=MODELS)
def test_completing_the_square_in_the_unknown(model):
    symbols = model | point(model)
    names = page.defines(r"Put \mathbf{u} =", r"and \mathbf{v} = \mathbf{y}", r"write \mathbf{m} =")
    holds("linear-gaussian-square", using=["2.117", *names], **symbols)
    holds("measurement-precision", using="2.117", **model)
    holds(
        "linear-posterior-exponent",
        using=page.defines(r"Write \mathbf{r} =", "constant c ="),
        **symbols,
    )
    # The new names must leave the exponent of (2.102) as it was.
    noise = r"\mathbf{y} - \mathbf{A} \mathbf{x} - \mathbf{b}"
    for renamed in (r"\mathbf{v} - \mathbf{A} \mathbf{u}", r"\mathbf{r} - \mathbf{A} \mathbf{x}"):
        using = [*names, *page.defines(r"Write \mathbf{r} =")]
        assert (evaluate(renamed, using=using, **symbols) == evaluate(noise, **symbols)).all()
    page.holds("Multiply out, using", **symbols)


# What the prose and the figures say.


def test_the_sensor(program):
    run = program("sensor")
    page.says("temperature x is Gaussian, with mean {} and variance {}", run.mu, run.variance)
    page.says("by {}, adds {}, and then ... variance {}", run.A, run.b, run.noise)
    page.says("sensor shows {}. ... temperature is {}", run.y, run.likelihood.mean)
    mean, variance = run.posterior.mean[0], run.posterior.variance[0]
    page.says("posterior has mean {} and variance {}", approx(mean), approx(variance))
    page.says("prior suggests {} with precision {}", run.mu, Fraction(1, run.variance))
    precision = 1 / run.likelihood.variance
    page.says("reading suggests {} with precision {}", run.likelihood.mean, precision)
    page.says("precisions add up to {}", approx(1 / variance))
    page.says("The reading has {} of", approx(precision * variance))
    page.says("mean moves {} of", approx((mean - run.mu) / (run.likelihood.mean - run.mu)))
    page.says("For noise of variance {}, the precision is {}", run.noise, Fraction(1, run.noise))


def test_the_distribution_of_the_reading(program):
    run = program("sensor")
    reading = run.prior.linear([[run.A]], offset=run.b, noise_covariance=run.noise)
    mean, variance = reading.mean[0], reading.variance[0]
    page.says("reading has mean {} and variance {}", approx(mean), approx(variance))
    page.says("{} comes from the noise and {} from", run.noise, approx(variance - run.noise))
    page.says("is {} standard deviations above", reading.mahalanobis([run.y]))


def test_the_factor_of_a_quadratic_term():
    half = approx(stats.norm.logpdf(1) - stats.norm.logpdf(0))
    page.says("taking out the factor {}", half)
    page.says("cancels the factor {}", half)


def test_one_thermometer(program):
    run, forms = program("one_thermometer"), program("two_forms")
    page.says("thermometer reads {}, with noise of variance {}", run.y, run.noise)
    page.says("The posterior mean is {}. The shading", run.posterior.mean.round(12))
    for mean, covariance in (forms.with_precisions, forms.with_covariances):
        assert mean == approx(run.posterior.mean)
        assert covariance == approx(run.posterior.covariance)


def test_curve_fitting_is_a_special_case(program):
    run = program("straight_line")
    page.says("to the readings {*} at the inputs {*}", run.y, run.inputs)
    prior = pb.MultivariateGaussian(mean=[0, 0], covariance=np.eye(2) / 3)
    precision = prior.update_linear(run.y, run.A, noise_covariance=1 / 5).precision
    page.holds(
        "So the posterior precision is {}", equals=precision, alpha=3, beta=5, bold_Phi=run.A
    )


def test_the_problems_about_a_sensor(answers):
    mean, variance = page.reads("unknown x is Gaussian, with mean {} and variance {}")
    factor, noise = page.reads("by {}, and adds independent Gaussian noise of variance {}")
    prior = pb.MultivariateGaussian(mean=[mean], covariance=[[variance]])
    y = page.reads("same sensor reads {}")
    posterior = prior.update_linear([y], [[factor]], noise_covariance=noise)
    reading = prior.linear([[factor]], noise_covariance=noise)
    assert reading.variance[0] == approx(float(answers.reading_variance()["answer"]))
    assert posterior.variance[0] == approx(float(answers.posterior_variance()["answer"]))
    assert posterior.mean[0] == approx(float(answers.posterior_mean()["answer"]))


def test_the_term_left_by_the_sensors_square():
    phrase = "the square leaves {}, which the last line has added to {}"
    left = r"-\tfrac{3}{4} u^2 + \tfrac{1}{2} u v - \tfrac{1}{8} v^2"
    means(page, phrase, left + r" = -\tfrac{3}{4} (u - v / 3)^2 + #1 + #2", u=GRID, v=GRID)
