"""What Section 1.3 says that its figures, tables and examples show."""

import math

import numpy as np
import pytest
from pytest import approx

import prmlbook as pb
from _answers import model_selection as answers


def test_the_best_of_many_coins_only_looks_good(example):
    e = example("model_selection/lucky_winner")
    at_most = np.cumsum([math.comb(10, k) for k in range(10)]) / 2**10
    expected = [np.sum(1 - at_most**K) / 10 for K in e.tried]
    assert e.claimed == approx(expected, abs=0.005)
    assert round(e.claimed[e.tried.index(20)], 2) == 0.79
    assert e.real == approx([0.5] * len(e.tried), abs=0.005)


@pytest.mark.parametrize(
    ("M", "predictions", "mean_square"), [(0, [3, 5 / 2, 3 / 2], 7 / 2), (1, [0, 5 / 2, 3], 3 / 4)]
)
def test_leave_one_out_by_hand(M, predictions, mean_square):
    (x, t), basis = pb.datasets.three_points(), pb.PolynomialBasis(M)
    fits = [pb.fit_least_squares(np.delete(x, n), np.delete(t, n), basis=basis) for n in range(3)]
    assert [fit(x_n) for fit, x_n in zip(fits, x, strict=True)] == approx(predictions)
    assert pb.leave_one_out(x, t, bases=[basis]).rms_error ** 2 == approx(mean_square)


def test_one_fit_gives_the_same_misses(example):
    e = example("model_selection/one_fit")
    assert e.misses == approx([-1, 1 / 2, -1])
    assert e.scores.curve.rms_error() ** 2 == approx(1 / 18)


def test_leave_one_out_has_no_answer_for_an_interpolating_fit():
    with pytest.raises(ValueError, match="distinct"):
        pb.leave_one_out(*pb.datasets.sine(), bases=[pb.PolynomialBasis(9)])


def test_plain_numpy_agrees_with_the_library(example):
    e = example("model_selection/cross_validation")
    assert e.E_cv == approx(e.scores.rms_error)
    e = example("model_selection/criteria")
    assert [e.aic, e.bic] == approx([e.curve.aic, e.curve.bic])
    assert [round(e.aic, 1), round(-2 * e.aic, 1)] == [-10.9, 21.8]


def test_bic_is_the_stricter_from_eight_points():
    line = pb.PolynomialBasis(1)
    seven, eight = (pb.fit_least_squares(*pb.datasets.sine(N), basis=line) for N in (7, 8))
    assert seven.bic > seven.aic
    assert eight.bic < eight.aic


def test_choices_on_the_same_thirty_points(example):
    e = example("model_selection/comparison")
    assert [errors.argmin() for errors in e.errors.values()] == [9, 3, 4, 4]
    assert [scores.argmax() for scores in e.scores.values()] == [4, 4]
    assert e.test[:3].min() > 0.5
    assert e.test[3] < e.test[4] < e.test[9] < 1.06 * e.test[3]


def test_the_end_points_dominate_leave_one_out_at_order_nine():
    (x, t), basis = pb.datasets.sine(30), pb.PolynomialBasis(9)
    fits = [pb.fit_least_squares(np.delete(x, n), np.delete(t, n), basis=basis) for n in range(30)]
    squares = np.array([fit(x_n) - t_n for fit, x_n, t_n in zip(fits, x, t, strict=True)]) ** 2
    assert squares[[0, -1]].sum() > 0.6 * squares.sum()


def test_criteria_fail_on_small_samples_and_bic_is_simpler_on_large_ones(example):
    counts = example("model_selection/many_samples").counts
    assert counts[12, "AIC"].argmax() == counts[12, "BIC"].argmax() == 9
    assert counts[12, "LOO"][3] > 25
    assert counts[100, "LOO"].argmax() == counts[100, "AIC"].argmax() == 5
    assert np.abs(counts[100, "LOO"] - counts[100, "AIC"]).max() <= 2
    assert counts[100, "BIC"] @ range(10) < counts[100, "AIC"] @ range(10)


def test_worked_answers():
    assert answers.leave_one_out()["answer"] == approx(13.5)
    assert answers.aic()["answer"] == approx(0.079 - 3, abs=5e-4)
