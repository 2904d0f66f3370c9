"""Section 3.2: the bias-variance decomposition."""

import math
from fractions import Fraction
from itertools import product

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

import prmlbook as pb
from bookkit.checker import Density, Each, Interval, Joint, Line, vectorised
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.section import section
from tests.identities.verbal import value_on

page = section(__file__)
few = settings(max_examples=8)

# The order and the penalty of each row of the table.
METHODS = [(0, 0), (1, 1), (1, 0), (2, 0)]
NEW_INPUT = 3


def eight_data_sets():
    inputs = page.reads("measured at the inputs {*}. Each")
    step = page.reads("too low by {}")
    line = [value_on(page, "true curve be h(x) =", x=x) for x in inputs]
    return inputs, list(product(*[(h - step, h + step) for h in line]))


def prediction(inputs, targets, order, penalty):
    """The library's prediction, as the small fraction that it is."""
    basis = pb.PolynomialBasis(order)
    fit = pb.fit_least_squares(inputs, np.array(targets, float), basis=basis, penalty=penalty)
    return Fraction(float(fit(NEW_INPUT))).limit_denominator(10**6)


def predictions(order, penalty):
    inputs, data_sets = eight_data_sets()
    return pb.Discrete.from_samples([prediction(inputs, t, order, penalty) for t in data_sets])


@definition("two-predictions-from-three-targets")
@few
@given(t=some.vectors(3))
def test_two_lines_predict_by_weighted_sums(t):
    y_0, y_1 = (prediction([0, 1, 2], t, 1, penalty) for penalty in (0, 1))
    holds("two-predictions-from-three-targets", bold_t=t, y_0=y_0, y_1=y_1)


@exact("variances-of-two-predictions")
def test_the_variances_over_eight_data_sets():
    heads = {rf"\operatorname{{var}}[y_{k}]": predictions(1, k).variance for k in (0, 1)}
    holds("variances-of-two-predictions", heads)


def source(slope, sigma):
    """The true line, and the joint density of an input and its target."""
    h = vectorised(lambda x: 1 + slope * x)

    @vectorised
    def joint(x, t):
        return 2 * x * np.exp(-((t - h(x)) ** 2) / (2 * sigma**2)) / (sigma * math.tau**0.5)

    return h, Density(joint, x=Interval(0, 1), t=Line(1 + slope / 2, sigma))


def mean_square(intercept, slope):
    """Under the density 2x, the input has mean 2/3 and mean square 1/2."""
    return intercept**2 + 4 * intercept * slope / 3 + slope**2 / 2


@numeric("3.36", "3.37")
@settings(max_examples=3)
@given(slope=st.sampled_from([2, -1]), sigma=st.sampled_from([1.5, 2]))
def test_the_loss_of_a_fixed_curve(slope, sigma):
    h, p = source(slope, sigma)
    holds("3.36", p, h=h)
    loss = mean_square(2, 4 - slope) + sigma**2
    holds("3.37", p, {r"\mathbb{E}[L]": loss}, h=h, y=vectorised(lambda x: 3 + 4 * x))


@exact("3.38", "3.39", "cross-term-over-data-sets", "3.40")
@settings(max_examples=15)
@given(p=some.joints("cal_D"), h=some.polynomials(), x=some.rationals(), a=some.rationals())
def test_the_error_at_one_input(p, h, x, a):
    def y(x, cal_D):
        return a + (x + 7) * cal_D + cal_D**2

    one = p.values("cal_D")[0]
    holds("3.38", y=y, h=h, x=x, cal_D=one, equals=(h(x) - y(x, one)) ** 2)
    # With a random input too, an average over the data sets differs from one over everything.
    both = p * Joint("x", {x: 1, x + 1: 2})
    gap = page.defines("the gap b =")
    holds("cross-term-over-data-sets", both, y=y, h=h(x), using=gap)
    holds("3.39", both, y=y, h=h(x))
    holds("3.40", both, y=y, h=h)
    mean = pb.Discrete(p.table).expect(lambda cal_D: y(x, cal_D))
    assert value_on(page, "the gap b =", p, y=y, h=h(x), x=x) == mean - h(x)


@numeric("3.41", "3.42", "3.43", "3.44")
@settings(max_examples=3)
@given(slope=st.sampled_from([2, -1]), sigma=st.sampled_from([1.5, 2]))
def test_the_three_parts_add_up_to_the_loss(slope, sigma):
    h, new_point = source(slope, sigma)
    D = pb.Discrete({1: 1, 3: 2})
    p = Density(lambda x, cal_D: 2 * x * (cal_D + 1) / 6, x=Interval(0, 1), cal_D=Each(1, 3))
    curves = {"h": h, "y": lambda x, cal_D: cal_D * (x + 2)}
    bias = math.sqrt(mean_square(2 * D.mean - 1, D.mean - slope))
    variance = D.variance * mean_square(2, 1)
    loss = D.expect(lambda d: mean_square(2 * d - 1, d - slope)) + sigma**2
    holds("3.41", expected_loss=loss, bias=bias, variance=variance, noise=sigma**2)
    holds("3.42", p, bias=bias, **curves)
    holds("3.43", p, variance=variance, **curves)
    holds("3.44", new_point, noise=sigma**2, h=h)


@definition("3.45", "3.46", "3.47")
@few
@given(
    fits=st.lists(some.polynomials(), min_size=2, max_size=4),
    h=some.polynomials(),
    inputs=some.sized(some.vectors),
)
def test_the_estimates_from_several_fits(fits, h, inputs):
    def at(x):
        return pb.Discrete.from_samples([fit(x) for fit in fits])

    N = len(inputs)
    curves = {"y_step": lambda k, x: fits[k - 1](x), "bar_y": lambda x: at(x).mean, "L": len(fits)}
    holds("3.45", x=inputs[0], **curves)
    bias = math.dist([at(x).mean for x in inputs], map(h, inputs)) / math.sqrt(N)
    holds("3.46", bias=bias, h=h, bold_x=inputs, N=N, **curves)
    variance = sum(at(x).variance for x in inputs) / N
    holds("3.47", variance=variance, bold_x=inputs, N=N, **curves)


def shrunk_means(N, h, sigma, penalty):
    data_sets = product([h - sigma, h + sigma], repeat=N)
    return pb.Discrete.from_samples([sum(t) / (N + Fraction(penalty)) for t in data_sets])


@numeric("error-of-a-shrunk-mean", "slope-of-shrunk-mean-error")
@few
@given(N=st.integers(2, 4), h=some.positives(), sigma=some.positives(), penalty=some.positives())
def test_the_error_of_a_shrunk_mean(N, h, sigma, penalty):
    y = shrunk_means(N, h, sigma, penalty)
    symbols = {"N": N, "h": h, "sigma": sigma, "lambda_": penalty}
    R = y.expect(lambda value: (value - h) ** 2)
    holds("error-of-a-shrunk-mean", R=R, using=page.defines("times c ="), **symbols)
    holds("slope-of-shrunk-mean-error", using="error-of-a-shrunk-mean", **symbols)


@numeric("variance-of-least-squares-fit")
@few
@given(shape=st.sampled_from([(3, 2), (4, 3), (5, 2)]), sigma=some.positives())
def test_the_variance_of_least_squares(shape, sigma):
    N, M = shape
    T = np.transpose(list(product([-float(sigma), float(sigma)], repeat=N)))
    x = np.arange(N)
    V = pb.fit_least_squares(x, T, basis=pb.PolynomialBasis(M - 1))(x).var(axis=1).mean()
    symbols = {"N": N, "M": M, "bold_Phi": [[n**j for j in range(M)] for n in range(N)]}
    hat = page.defines(r"hat matrix \mathbf{H} =")
    holds("variance-of-least-squares-fit", V=V, sigma=sigma, using=hat, **symbols)
    page.holds("Show that V =", V=V, sigma=sigma, **symbols)
    page.holds(r"so \mathbf{H} \mathbf{H}^{\mathsf{T}} =", using=hat, **symbols)


# What the prose and the figures say.


def test_the_table_of_four_methods():
    _, data_sets = eight_data_sets()
    page.says("There are then {} equally", len(data_sets))
    assert tuple(page.reads("usual targets {*} are")) in data_sets
    page.says("usual targets {*} are", pb.datasets.three_points()[1])
    page.says("each with variance {}", pb.Discrete.from_samples([t[0] for t in data_sets]).variance)
    page.holds("the truth is h(3) =", using=page.defines("true curve be h(x) ="))
    page.holds(r"line with \boldsymbol{\phi}(x) =", bold_phi=pb.PolynomialBasis(1), x=NEW_INPUT)
    h = value_on(page, "true curve be h(x) =", x=NEW_INPUT)
    rows = [
        [y.mean, (y.mean - h) ** 2, y.variance, y.expect(lambda value: (value - h) ** 2)]
        for y in (predictions(*method) for method in METHODS)
    ]
    page.table("Squared bias", rows)
    assert np.argmin([row[-1] for row in rows]) == 1


def test_the_settings_of_the_simulation(program):
    run, fits, curves = map(program, ("decompose", "many_fits", "trade_off"))
    for other in (fits, curves):
        assert np.array_equal(other.T, run.T)
        assert np.array_equal(other.basis(run.x), run.Phi)
    N, L = run.T.shape
    page.holds("Take h(x) =", h=lambda x: run.h[3, 0], x=run.x[3])
    page.says("with standard deviation {}. We", approx(np.std(run.T - run.h), abs=0.01))
    page.says("draw L = {} data sets, each with the same N = {}", L, N)
    M = run.Phi.shape[1]
    page.says("and {} Gaussian basis ... s = {}, so it has M = {}", M - 1, run.basis.width, M)
    page.says("Left: {} of the fits ... all {} fits", fits.shown, L)
    assert run.bias_sq + run.variance == approx(run.error)


def test_the_trade_off(program):
    run = program("trade_off")
    assert np.all(np.diff(run.bias_sq) > 0) and np.all(np.diff(run.variance) < 0)
    page.says(r"least near \ln \lambda = {}", run.ln_lambdas[run.total.argmin()])
    page.says("error on {} new points", len(run.x_test))
    noise = page.reads("with standard deviation {}. We") ** 2
    page.says("variance of the noise, {}", noise)
    assert run.test - run.total == approx(float(noise), abs=0.015)


def test_the_best_shrinkage():
    N, h, sigma = 3, 2, 5
    symbols = {"N": N, "h": h, "sigma": sigma}
    best = value_on(page, r"best penalty is \lambda =", **symbols)
    page.holds("negative below {}", equals=best, **symbols)
    errors = [
        shrunk_means(N, h, sigma, best + Fraction(k, 100)).expect(lambda y: (y - h) ** 2)
        for k in (-1, 0, 1)
    ]
    assert errors[0] > errors[1] < errors[2]
    y, factor = shrunk_means(N, h, sigma, best), page.defines("times c =")
    page.holds("The average fit is {}, so", equals=y.mean, using=factor, lambda_=best, **symbols)
    page.holds("so the bias is {}", equals=y.mean - h, using=factor, lambda_=best, **symbols)
    page.holds("targets has variance {}", equals=shrunk_means(N, h, sigma, 0).variance, **symbols)


def test_the_problems(answers):
    truth, y = page.reads("the truth is {}. Four ... predictions {*}. What")
    page.says("The average prediction is {}", np.mean(y))
    assert (np.mean(y) - truth) ** 2 == answers.squared_bias_of_four_fits()["answer"]
    bias, variance, sigma = page.reads("has bias {} and variance {}. The noise ... deviation {}")
    assert bias**2 + variance + sigma**2 == answers.loss_from_three_parts()["answer"]
