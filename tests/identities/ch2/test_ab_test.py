"""The recipe for an A/B test."""

import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import integrate, stats

import prmlbook as pb
from bookkit.checker import Interval, vectorised
from tests.identities.book import holds, numeric
from tests.identities.recipes import run_edited
from tests.identities.section import section

page = section(__file__)
FLAT = pb.Beta(a=1, b=1)
SHAPES = st.tuples(st.integers(1, 5), st.integers(1, 5))


@numeric("ab-probability")
@settings(max_examples=6)
@given(first=SHAPES, second=SHAPES)
def test_the_integral_is_the_probability_that_b_is_higher(first, second):
    A, B = (pb.Beta(a=a, b=b) for a, b in (first, second))
    holds(
        "ab-probability",
        f=vectorised(A.pdf),
        g=vectorised(B.pdf),
        F=vectorised(A.cdf),
        P_B=B.probability_above(A),
    )


@numeric("ab-one-visitor")
def test_one_visitor_each():
    holds("ab-one-visitor", P_B=FLAT.update([1]).probability_above(FLAT.update([0])))


def test_the_small_posteriors():
    f, F, g = stats.beta(1, 2).pdf, stats.beta(1, 2).cdf, stats.beta(2, 1).pdf
    page.holds("f(x) =", f=lambda x: f(float(x)), x=Interval(0, 1))
    page.holds("g(y) =", g=lambda y: g(float(y)), y=Interval(0, 1))
    page.holds("the first gives", F=lambda y: F(float(y)), y=Interval(0, 1))
    page.holds("still flat, so", F=lambda y: stats.uniform.cdf(float(y)), y=Interval(0, 1))


def recipe(**settings):
    return run_edited("ch2/ab_test/recipe", **settings)


def better(A, B, prior=(1, 1)):
    a, b = (stats.beta(float(prior[0] + m), float(prior[1] + N - m)) for m, N in (A, B))
    return integrate.quad(lambda u: a.cdf(b.ppf(u)), 0, 1)[0]


def test_the_shop(program):
    run = program("recipe")
    page.says("Of {} visitors to page A, {} buy", *run.A[::-1])
    page.says("Of {} visitors to page B, {} do", *run.B[::-1])
    page.says("Here B is better with probability {}", better(run.A, run.B))
    low, high = stats.beta(251, 4751).cdf(run.a.interval(run.LEVEL))
    page.says("and its {} credible", high - low)
    page.says("inside with probability {}", high - low)
    assert run.b.interval()[0] < run.a.interval()[1] and run.low < 0
    before, after = page.reads("a rise from {} to {} is")
    assert 100 * (after - before) == 1
    figure = program("posteriors")
    assert integrate.trapezoid(figure.density[50:], figure.d[50:]) == approx(0.9615, abs=1e-3)


@pytest.mark.parametrize(
    ("A", "B"),
    [((0, 0), (0, 0)), ((0, 40), (40, 40)), ((3, 10**7), (9, 10**7)), ((5, 9), (10**7, 10**8))],
)
def test_other_counts(A, B, capsys):
    run = recipe(A=A, B=B)
    assert f"P(B > A) = {better(A, B):.3f}" in capsys.readouterr().out
    assert np.mean(run.gain > 0) == approx(better(A, B), abs=0.005)


def test_a_column_of_zeros_and_ones():
    column = np.array([1.0, 0.0, 0.0, 1.0, 1.0])
    assert recipe(A=(sum(column), len(column))).a == FLAT.update(column)


def test_a_clear_winner_prints_as_certain(capsys):
    recipe(A=(100, 1000), B=(300, 1000))
    printed = capsys.readouterr().out
    assert "P(B > A) = 1.000" in printed and "loss of B: 0 points" in printed


def test_narrow_intervals_show_enough_decimals(capsys):
    recipe(A=(99990, 10**5), B=(5 * 10**7, 10**9))
    for line in capsys.readouterr().out.splitlines():
        if " to " in line:
            mean, low, high = map(float, re.findall(r"-?\d+\.?\d*", line))
            assert low < mean < high


@pytest.mark.parametrize("A", [(5000, 250), (0.05, 5000), (-1, 10)])
def test_impossible_counts_are_refused(A):
    with pytest.raises(ValueError, match="successes"):
        recipe(A=A)


def test_the_prior_for_a_rare_event():
    m, N, *B = page.reads("A has {} successes in {} trials, and B has {} in {}")
    page.says("says that B is better with probability {}", better((m, N), B))
    prior = page.reads("with {} imagined successes and {} failures")
    page.says("rates near {}", prior[0] / sum(prior))
    page.says("The probability becomes {}", better((m, N), B, prior))
    shop = (250, 5000), (290, 5000)
    assert better(*shop, prior) == approx(better(*shop), abs=0.002)


def test_the_likelihood_underflows_and_its_logarithm_does_not(program):
    run = program("underflow")
    assert not (run.mu**run.m * (1 - run.mu) ** (run.N - run.m)).any()
    assert run.weights @ run.mu / run.weights.sum() == approx(251 / 5002)


def test_worked_answer(answers):
    N = page.reads("Page B has had {}, and")
    assert answers.untried_version()["answer"] == approx(better((0, 0), (N, N)))
