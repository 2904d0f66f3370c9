"""Section 3.6: limitations of fixed basis functions."""

from itertools import product

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import optimize, special

import prmlbook as pb
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.regression import floats, numbers
from tests.identities.section import section
from tests.identities.verbal import value_on

page = section(__file__)
few = settings(max_examples=8)


def weights_on_a_grid(K, D):
    return len(["constant", *product(range(int(K)), repeat=int(D))])


@exact("weights-on-a-grid")
@few
@given(K=st.integers(3, 6), D=st.integers(2, 4))
def test_the_size_of_a_grid(K, D):
    holds("weights-on-a-grid", M=weights_on_a_grid(K, D), K=K, D=D)


@definition("adaptive-sigmoid")
@few
@given(v=some.vectors(2, numbers), x=some.vectors(2, numbers), b=numbers)
def test_the_adaptive_sigmoid(v, x, b):
    def phi(x):
        return special.expit(floats(v) @ floats(x + np.array([-v[1], v[0]])) + float(b))

    holds("adaptive-sigmoid", phi=phi, bold_v=v, bold_x=x, b=b)


@exact("additive-corners")
@few
@given(f=some.polynomials(), g=some.polynomials())
def test_a_sum_of_two_functions_at_the_corners(f, g):
    holds("additive-corners", using=page.defines("is then y(x_1, x_2) ="), f=f, g=g)


@numeric("residuals-over-all-targets")
@few
@given(M=st.integers(2, 3), matrix=st.sampled_from([4, 5]).flatmap(lambda N: some.matrices(N, N)))
def test_the_residuals_over_all_targets(M, matrix):
    N, basis = len(matrix), pb.PolynomialBasis(degree=M - 1)
    x, targets = np.arange(N), np.linalg.qr(floats(matrix)).Q.T
    residuals = [pb.fit_least_squares(x, u, basis=basis)(x) - u for u in targets]
    vectors = {"bold_u": list(targets), "bold_v": list(np.linalg.qr(basis(x)).Q.T)}
    holds("residuals-over-all-targets", bold_r=residuals, N=N, M=M, **vectors)
    page.holds("over these targets, is {}", equals=np.square(residuals).sum() / N, N=N, M=M)


def test_the_counts(program):
    K = page.reads("used {} Gaussian bumps")
    assert len(program("ch3/predictive_distribution/growing_data").basis.centres) == K
    page.says("need {} rows of them, which is {} bumps. A cube needs {}", K, K**2, K**3)
    D = page.reads("For {} variables that is")
    page.says("variables that is {} weights", K**D + 1)
    D, K = page.reads("are there for {} variables with {} basis")
    page.says("With the constant there are {} =", K * D + 1)


def test_the_figure(program):
    run = program("two_ways_out")
    page.says("Of the {} centres, only the {} filled", len(run.centres), run.near.sum())
    page.holds("It has just {} parameters", equals=len([*run.v, run.b]), D=len(run.v))


def test_centres_on_the_data_do_as_well_as_the_grid(program):
    run = program("grid_or_data")
    dimensions, sizes, errors = zip(*run.rows, strict=True)
    page.says("on a curve in {*} dimensions", dimensions[::2])
    page.says(
        "a grid of {} centres along each axis with {}", len(set(run.grid[:, 0])), len(run.centres)
    )
    page.says("grows to {} weights, while the other model keeps {}", *sizes[-2:])
    page.says("deviation of the noise, {}", run.noise)
    assert errors == approx([run.noise] * len(errors), rel=0.1)


def test_the_best_sum_of_two_functions_misses_the_product():
    corners = np.array(list(product([0, 1], repeat=2)))
    t, Phi = corners.prod(axis=1), np.column_stack([np.ones(4), corners])
    # Minimise a bound on all four errors. On two values of an input, every function is a line.
    bounds = np.column_stack([np.vstack([Phi, -Phi]), -np.ones(8)])
    least = optimize.linprog([0, 0, 0, 1], bounds, [*t, *-t], bounds=(None, None)).fun
    page.says("by at least {}, whatever", least)
    page.says("a size of {} or more", least)
    for (a, b), target in zip(corners.tolist(), t, strict=True):
        assert abs(value_on(page, "The plane {} misses", x_1=a, x_2=b) - target) == approx(least)


def test_the_products_of_signs():
    signs = page.reads("whose entries are {} or {}")
    x = np.array(list(product(map(int, signs), repeat=4)))
    page.holds("be all {} vectors", equals=len(x), D=4)
    subsets = [list(subset) for subset in product([False, True], repeat=4)]
    targets = np.array([x[:, subset].prod(axis=1) for subset in subsets])
    assert (targets @ targets.T == len(x) * np.eye(len(x))).all()
    for subset, t in zip(subsets, targets, strict=True):
        sums = x[:, subset].sum(axis=1)
        assert len(set(zip(sums, t, strict=True))) == len(set(sums))
    D, M = page.reads("say for {} entries and {} basis")
    page.says(r"misses the share {} \approx", 1 - int(M) / 2 ** int(D))


def test_the_problems(answers):
    D, K = page.reads("A model has {} input variables, a grid with {} centres")
    assert weights_on_a_grid(K, D) == answers.weights_on_a_grid()["answer"]
    D, count = map(int, page.reads("A model has {} input variables, a constant, and {} adaptive"))
    shapes = [(count, D), (count,), (count + 1,)]
    assert sum(np.prod(shape) for shape in shapes) == answers.adaptive_parameters()["answer"]
