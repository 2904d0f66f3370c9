"""Discrete distributions: the laws they obey, their precision and their refusals."""

import datetime
import math
import pickle
from collections import Counter
from fractions import Fraction
from itertools import product

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

import prmlbook as pb

small = st.integers(-5, 5)
shares = st.fractions(Fraction(1, 20), 1, max_denominator=20)
vectors = st.tuples(small, small)


def weights(outcomes=small):
    table = st.dictionaries(outcomes, st.integers(0, 9), min_size=1, max_size=6)
    return table.filter(lambda w: any(w.values()))


def distributions(outcomes=small):
    return weights(outcomes).map(pb.Discrete)


likelihoods = st.fixed_dictionaries(dict.fromkeys(range(-5, 6), shares))


@given(distributions(), st.lists(small, min_size=3, max_size=3))
def test_variance_is_mean_square_minus_squared_mean(x, c):
    def f(k):
        return c[0] + c[1] * k + c[2] * k**2

    assert x.map(f).variance == x.expect(lambda k: f(k) ** 2) - x.expect(f) ** 2


@given(distributions(), distributions())
def test_independent_numbers_have_zero_covariance(x, y):
    assert x.joint(y).is_independent()
    assert x.joint(y).covariance() == 0


@given(distributions(vectors), distributions(st.tuples(small, small, small)))
def test_independent_vectors_have_zero_covariance(x, y):
    assert x.joint(y).covariance().tolist() == [[0, 0, 0], [0, 0, 0]]


@given(st.lists(st.tuples(vectors, vectors), min_size=1, max_size=8))
def test_covariance_of_vectors_is_numpys(rows):
    expected = np.cov([x + y for x, y in rows], rowvar=False, bias=True) if rows[1:] else 0
    expected = np.broadcast_to(expected, (4, 4))
    p = pb.Discrete.from_samples(rows)
    assert p.covariance().astype(float) == pytest.approx(expected[:2, 2:])
    assert p.covariance(lambda row: row[0]).astype(float) == pytest.approx(expected[:2, :2])
    assert p.marginal(0).variance.astype(float) == pytest.approx(expected.diagonal()[:2])


@given(weights(vectors))
def test_sum_rule(counts):
    marginal = pb.Discrete(counts).marginal(0)
    for x in range(-5, 6):
        column = sum(n for (first, _), n in counts.items() if first == x)
        assert marginal.pmf(x) == Fraction(column, sum(counts.values()))


@given(distributions(vectors))
def test_product_rule_rebuilds_the_joint(p):
    assert p.marginal(0).joint(lambda x: p.conditional(0, x)) == p


@given(distributions(vectors))
def test_bayes_theorem_agrees_with_conditioning_the_joint(p):
    y = p.mode[1]

    def likelihood(x):
        return p.conditional(0, x).pmf(y)

    assert p.marginal(0).update(likelihood) == p.conditional(1, y)
    assert p.marginal(0).evidence(likelihood) == p.marginal(1).pmf(y)


@given(distributions(), likelihoods, likelihoods)
def test_updating_twice_is_updating_once_on_both(prior, first, second):
    once = prior.update(lambda x: first[x] * second[x])
    assert prior.update(first.get).update(second.get) == once
    assert prior.update(second.get).update(first.get) == once


def test_zero_covariance_is_not_independence():
    p = pb.Discrete({(x, x**2): 1 for x in (-1, 0, 1)})
    assert p.covariance() == 0
    assert not p.is_independent()


def test_pairwise_independence_is_not_independence():
    p = pb.Discrete.from_samples((a, b, a ^ b) for a, b in product((0, 1), repeat=2))
    assert p.marginal(0, 2).is_independent()
    assert not p.is_independent()
    assert p.conditional(-1, 1) == pb.Discrete({(0, 1): 1, (1, 0): 1})


def test_independence_of_floats_allows_for_rounding_only():
    table = np.outer([0.1, 0.9], [0.3, 0.2, 0.5])
    assert pb.Discrete.from_counts(table).is_independent()
    table[0, 0] += 1e-6
    assert not pb.Discrete.from_counts(table).is_independent()


def test_one_float_makes_the_answers_floats():
    exact = pb.Discrete({0: 2, 1: 3})
    assert type(exact.mean) is type(exact.pmf(7)) is Fraction
    assert exact.probability(lambda x: x > 0) == Fraction(3, 5)
    assert type(exact.expect(math.exp)) is type(exact.update(lambda x: 0.5).pmf(1)) is float
    assert pb.Discrete({0: 0.4, 1: 0.6}).items() == [(0, 0.4), (1, 0.6)]


def test_an_outcome_driven_far_below_the_smallest_float_comes_back():
    p = pb.Discrete({"a": 1, "b": 3})
    for _ in range(5000):
        p = p.update({"a": 0.1, "b": 1.0}.get)
    assert p.pmf("a") == 0
    assert p.log_pmf("a") == pytest.approx(-5000 * math.log(10) - math.log(3))
    assert "e-5001" in repr(p)
    for _ in range(5000):
        p = p.update({"a": 1.0, "b": 0.1}.get)
    assert p.pmf("a") == pytest.approx(0.25, rel=1e-14)


def test_numpy_integers_do_not_overflow():
    big = np.int64(2**62)
    p = pb.Discrete({big: big, np.int64(0): big})
    assert p.expect(lambda x: x**2) == 2**123
    assert pb.Discrete.from_counts(np.full((2, 2), big)).pmf((0, 1)) == Fraction(1, 4)
    rows = pb.Discrete.from_samples(np.array([[0, 0], [200, 200]], dtype=np.uint8))
    assert rows.covariance() == 10_000


@pytest.mark.parametrize("offset", [1e9, 1e15])
def test_a_large_mean_does_not_cancel_the_variance(offset):
    p = pb.Discrete({offset: 0.3, offset + 1: 0.7})
    assert p.variance == pytest.approx(0.21, rel=1e-15)
    assert p.covariance(lambda x: x, lambda x: -x) == pytest.approx(-0.21, rel=1e-15)


def test_a_huge_constant_has_no_variance():
    assert pb.Discrete({1e300: 1.0}).variance == 0


def test_impossible_outcomes_are_listed_but_never_evaluated():
    p = pb.Discrete({0: 0, 2: 1})
    assert p.outcomes == (0, 2)
    assert p.log_pmf(0) == -math.inf
    assert p.expect(lambda x: Fraction(1, x)) == Fraction(1, 2)
    assert p.update(lambda x: Fraction(1, x)).outcomes == (0, 2)


def test_samples_are_seeded_and_follow_the_distribution():
    p = pb.Discrete({("a", 1): 1, ("b", 2): 3, ("c", 3): 0})
    draws = p.sample(4000, rng=0)
    assert draws == p.sample(4000, rng=np.random.default_rng(0))
    assert set(draws) == {("a", 1), ("b", 2)}
    assert stats.binomtest(Counter(draws)["a", 1], 4000, 0.25).pvalue > 0.01


def test_a_distribution_is_an_immutable_value():
    source = {"red": 4, "blue": 6}
    p = pb.Discrete(source)
    source["red"] = 0
    p.update({"red": 1, "blue": 0}.get)
    assert repr(p) == "Discrete({'red': 2/5, 'blue': 3/5})"
    assert {p, pickle.loads(pickle.dumps(p)), pb.Discrete({"blue": 3, "red": 2, "x": 0})} == {p}
    with pytest.raises(AttributeError):
        p.mean = 0


@given(st.lists(st.tuples(small, st.none() | small), min_size=1, max_size=6), st.randoms())
def test_the_order_of_the_samples_changes_only_the_order_of_the_outcomes(rows, random):
    p, q = (pb.Discrete.from_samples(r) for r in (rows, random.sample(rows, len(rows))))
    assert dict(p.items()) == dict(q.items())
    assert p.outcomes == pb.Discrete(Counter(rows)).outcomes == tuple(dict.fromkeys(rows))


@given(st.lists(st.tuples(small, st.integers(1, 4)), min_size=1, max_size=6))
def test_a_weight_counts_a_sample_that_many_times(rows):
    samples, counts = zip(*rows, strict=True)
    repeated = pb.Discrete.from_samples(np.repeat(samples, counts))
    assert pb.Discrete.from_samples(samples, weights=counts) == repeated


def test_an_array_of_outcomes_gives_an_array():
    p = pb.Discrete({0: 1, 1: 3})
    for outcomes in ([1, 0, 2], np.array([1, 0, 2]), pd.Series([1, 0, 2]), pd.Index([1, 0, 2])):
        assert p.pmf(outcomes).tolist() == [0.75, 0.25, 0]
    assert p.log_pmf(range(2)) == pytest.approx(np.log([0.25, 0.75]))
    assert p.pmf([[0, 1], [1, 1]]).shape == (2, 2)
    pair = p.joint(p)
    assert pair.pmf(np.array([0, 1])) == Fraction(3, 16)
    assert pair.pmf([0, 7]) == 0
    assert (16 * pair.pmf([(0, 1), (1, 1)])).tolist() == [3, 9]


def test_an_outcome_of_a_single_column_may_be_written_bare():
    p = pb.Discrete.from_samples(pd.DataFrame({"a": [1, 1, 2, 3]}))
    assert p.pmf(1) == p.pmf((1,)) == p.marginal(0).pmf(1) == Fraction(1, 2)
    assert p.pmf(pd.Series([1, 2])).tolist() == [0.5, 0.25]


@pytest.mark.parametrize("unit", ["D", "s", "ns"])
@pytest.mark.parametrize("container", [np.array, list, pd.Series])
def test_dates_stay_dates_and_a_missing_one_is_refused(unit, container):
    days = np.array(["2024-03-01", "2024-01-01", "2024-03-01", "NaT"], dtype=f"M8[{unit}]")
    p = pb.Discrete.from_samples(container(days[:3]))
    assert p.mode.month == 3
    for day in (days[0], datetime.date(2024, 3, 1), pd.Timestamp("2024-03-01")):
        assert p.pmf(day) == Fraction(2, 3)
    assert pb.Discrete.from_samples(container(days[:3] - days[1])).mode.days == 60
    with pytest.raises(ValueError, match="missing"):
        pb.Discrete.from_samples(container(days))


def test_a_long_repr_is_shortened():
    assert repr(pb.Discrete.from_samples(range(50))).endswith("... 30 more})")
    assert repr(pb.Discrete({0: 1, 1: 10**5000})) == "Discrete({0: 1.00000e-5000, 1: 1})"


COIN = pb.Discrete({0: 1, 1: 1})
PAIR = COIN.joint(COIN)


@pytest.mark.parametrize(
    ("attempt", "error", "cause"),
    [
        (lambda: pb.Discrete({"a": -1, "b": 2}), ValueError, "weight of 'a' is negative"),
        (lambda: pb.Discrete({"a": math.nan}), ValueError, "weight of 'a' is NaN"),
        (lambda: pb.Discrete({"a": math.inf}), ValueError, "weight of 'a' is infinite"),
        (lambda: pb.Discrete({"a": 0, "b": 0.0}), ValueError, "all weights are zero"),
        (lambda: pb.Discrete({}), ValueError, "at least one outcome"),
        (lambda: pb.Discrete({"a": "1"}), TypeError, "must be a real number"),
        (lambda: pb.Discrete([1, 2]), TypeError, "use from_samples"),
        (lambda: pb.Discrete.from_samples([(1, math.nan)]), ValueError, "outcome is NaN"),
        (lambda: pb.Discrete.from_samples({"a": 3}), TypeError, "pass it to Discrete"),
        (lambda: pb.Discrete.from_counts({"a": 3}), TypeError, "pass a mapping to Discrete"),
        (lambda: pb.Discrete.from_samples([1, 2], weights=[1]), ValueError, "one for each"),
        (lambda: pb.Discrete.from_samples([1, 1], weights=[2, -1]), ValueError, "1 is negative"),
        (lambda: COIN.update(lambda x: 0), ValueError, "evidence has probability zero"),
        (lambda: COIN.update(lambda x: -x), ValueError, "likelihood of 1 is negative"),
        (lambda: COIN.update(lambda x: math.nan), ValueError, "likelihood of 0 is NaN"),
        (lambda: COIN.marginal(0), ValueError, "not a joint distribution"),
        (lambda: COIN.joint(lambda x: {0: 1}), TypeError, "must be a Discrete"),
        (lambda: COIN.expect(lambda x: [1] * (x + 1)), ValueError, "same, non-empty shape"),
        (lambda: COIN.sample(-1), ValueError, "size is -1"),
        (lambda: COIN.sample(2.5), TypeError, "size is 2.5"),
        (lambda: COIN.update({0: 1, 1: 2}), TypeError, "likelihood must be a function"),
        (lambda: pb.Discrete.from_samples([1, pd.NA]), ValueError, "NaN or missing"),
        (lambda: PAIR.marginal(2), ValueError, "axis 2 is out of range"),
        (lambda: PAIR.conditional(0, 5), ValueError, "probability zero"),
        (lambda: PAIR.marginal(0, 1, 0).covariance(), ValueError, "unless the outcomes are pairs"),
        (lambda: pb.Discrete({"red": 1}).mean, TypeError, "not 'red'"),
    ],
)
def test_bad_input_is_refused_with_its_cause(attempt, error, cause):
    with pytest.raises(error, match=cause):
        attempt()


def test_the_samples_in_a_data_frame_are_its_rows_not_its_column_names():
    frame = pd.DataFrame({"box": ["red", "red", "blue"], "oranges": [1, 1, 0]})
    assert pb.Discrete.from_samples(frame) == pb.Discrete({("red", 1): 2, ("blue", 0): 1})


@pytest.mark.parametrize("build", [pb.Discrete.from_samples, pb.Discrete.from_counts])
def test_masked_values_are_not_counted(build):
    with pytest.raises(ValueError, match="contains masked values; drop or fill"):
        build(np.ma.masked_equal([1, 2, 999], 999))
    assert build(np.ma.masked_equal([1, 2], 999)) == build([1, 2])
