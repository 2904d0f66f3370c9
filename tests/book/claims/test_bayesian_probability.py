"""What section 1.2.3 says of its figures, and the numbers in its prose."""

from fractions import Fraction

import pytest
from scipy import stats

import prmlbook as pb
from _answers import bayesian_probability as answers


def test_the_tree_counts_the_posterior(example):
    tree = example("bayesian_probability/screening_tree")
    assert (tree.ill, tree.well, tree.found, tree.alarms) == (100, 19900, 99, 398)
    posterior = example("bayesian_probability/screening_paths").belief["+"].pmf("ill")
    assert tree.found / (tree.found + tree.alarms) == posterior == Fraction(99, 497)
    assert round(posterior * 200) == 40


def test_the_posterior_after_each_run_of_results(example):
    ill = example("bayesian_probability/screening_paths").ill
    quoted = {"+": 19.9, "++": 92.5, "+++": 99.8, "−": 0.0051, "+−": 0.25, "++−": 11.2}
    for results, percent in quoted.items():
        assert round(100 * ill[results], len(str(percent).split(".")[1])) == percent


def test_each_result_multiplies_the_odds_by_a_fixed_factor(example):
    belief = example("bayesian_probability/screening_paths").belief
    odds = {results: p.pmf("ill") / p.pmf("well") for results, p in belief.items()}
    assert odds["+"] / odds[""] == odds["++"] / odds["+"] == Fraction(99, 2)
    assert odds["−"] / odds[""] == odds["+−"] / odds["+"] == Fraction(1, 98)
    assert (round(1 / odds["+"]), round(odds["++"])) == (4, 12)
    assert odds["+−"] < odds[""]


def test_rounding_between_updates_hides_behind_the_same_percentage(example):
    shown = example("bayesian_probability/screening_twice")
    rounded = pb.Discrete({"ill": 1, "well": 4}).update(shown.positive.get).pmf("ill")
    assert (rounded, shown.ill) == (Fraction(99, 107), Fraction(9801, 10597))
    assert f"{float(rounded):.1%}" == f"{float(shown.ill):.1%}" == "92.5%"


def test_three_heads(example):
    shown = example("bayesian_probability/three_heads")
    summaries = shown.evidence, shown.posterior.mode, shown.posterior.mean
    assert summaries == pytest.approx((1 / 4, 1, 4 / 5))
    assert shown.posterior.expect(lambda w: 1 - w) == pytest.approx(1 / 5)


def test_the_bootstrap_error_bar(example):
    shown = example("bayesian_probability/bootstrap")
    assert shown.means.mode == shown.means.mean == Fraction(7, 3)
    assert (shown.means.variance, round(shown.std, 2)) == (Fraction(14, 27), 0.72)


def test_the_prior_decides_at_first_and_hardly_matters_in_the_end(example):
    shown = example("bayesian_probability/three_priors")
    early, late = ([shown.means[name, n] for name, *_ in shown.priors] for n in (3, 600))
    assert max(early) - min(early) > 0.5
    assert late == pytest.approx([0.7] * 3, abs=0.02)
    assert shown.belief(shown.w, 22, 26) == pytest.approx(stats.beta(23, 27).pdf(shown.w))


def test_the_worked_answers():
    assert answers.clinic()["answer"] == Fraction(11, 13)
    assert answers.next_toss()["answer"] == pytest.approx(3 / 4)
