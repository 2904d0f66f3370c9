"""What Section 1.1 says that its figures, tables and examples show."""

import math

import numpy as np
import pytest
from pytest import approx

import prmlbook as pb
from _answers import curve_fitting as answers

GRID = np.linspace(0, 1, 1001)


def fit(x, t, M, penalty=0):
    return pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(M), penalty=penalty)


def distance_from_sine(curve):
    return np.abs(curve(GRID) - pb.datasets.sine_curve(GRID)).max()


def test_the_curve_that_misses_predicts_better(example):
    e = example("curve_fitting/two_curves")
    assert e.wild(e.x) == approx(e.t)
    assert np.sum(np.abs(e.calm(e.x) - e.t) > 0.4) == 2
    test = pb.datasets.sine_test()
    assert e.calm.rms_error(*test) < e.wild.rms_error(*test) / 2


def test_three_points_by_hand(example):
    e = example("curve_fitting/normal_equations")
    assert e.w == approx([5 / 6, 3 / 2])
    assert e.curve.weights == approx(e.w)
    assert e.curve(e.x) - e.t == approx([-1 / 6, 1 / 3, -1 / 6])
    assert [e.E, e.curve.error] == approx([1 / 12, 1 / 12])
    assert (e.Phi.T @ e.Phi).tolist() == [[3, 3], [3, 5]]
    assert (e.Phi.T @ e.t).tolist() == [7, 10]
    assert fit(e.x / 1000, e.t, 1).weights == approx([5 / 6, 1500])


def test_three_points_with_a_penalty(example):
    e = example("curve_fitting/ridge")
    assert e.w == approx([4 / 5, 19 / 15])
    assert e.curve.weights == approx(e.w)
    assert [e.E, e.curve.error, e.E_tilde] == approx([11 / 45, 11 / 45, 41 / 30])


def test_only_the_cubic_stays_near_the_sine_and_order_nine_leaves_the_frame():
    curves = {M: fit(*pb.datasets.sine(), M) for M in (0, 1, 3, 9)}
    assert distance_from_sine(curves[3]) < 0.3
    assert all(distance_from_sine(curves[M]) > 0.7 for M in (0, 1, 9))
    assert curves[9](GRID[GRID < 0.1]).min() < -2


def test_training_error_falls_to_zero_and_test_error_is_least_at_a_middling_order(example):
    e = example("curve_fitting/error_by_order")
    assert np.all(np.diff(e.training) <= 0)
    assert e.training[9] == approx(0, abs=1e-12)
    assert np.argmin(e.test) in (3, 4, 5)
    assert np.argmax(e.test) == 9
    assert 0.3 < min(e.test) < 0.33
    assert round(e.test[9], 3) == 0.854


def test_the_damage_is_all_in_the_fit_to_the_noise(example):
    e = example("curve_fitting/signal_and_noise")
    assert distance_from_sine(e.signal) < 0.0001
    assert np.abs(e.noise(GRID)).max() > 3 * np.abs(e.t - e.h).max()
    assert e.signal(GRID) + e.noise(GRID) == approx(e.both(GRID))


def test_recovered_points_reproduce_table_1_1(example):
    e = example("curve_fitting/coefficients")
    printed = [[0.19], [0.82, -1.27], [0.31, 7.99, -25.43, 17.37], e.printed]
    assert [w.round(2).tolist() for w in e.columns] == printed
    assert round(e.columns[3].sum(), 2) == 0.26
    assert e.t == approx(pb.datasets.bishop()[1], abs=1e-8)


def test_fresh_points_help_and_copies_do_not(example):
    e = example("curve_fitting/more_data")
    ten, fifteen, hundred = (fit(*pb.datasets.sine(N), 9) for N in (10, 15, 100))
    errors = [curve.rms_error(e.x_test, e.t_test) for curve in (ten, fifteen, hundred)]
    assert errors == sorted(errors, reverse=True)
    assert errors[2] == approx(0.3, abs=0.02)
    assert e.copies.weights == approx(ten.weights)


def test_a_tiny_penalty_calms_the_curve_and_a_heavy_one_flattens_it():
    tiny, heavy = (fit(*pb.datasets.sine(), 9, math.exp(ln)) for ln in (-18, 0))
    assert distance_from_sine(tiny) < 0.6
    assert np.abs(heavy(GRID)).max() < 0.5
    assert tiny.penalty == approx(1.5e-8, rel=0.02)


def test_coefficients_of_table_1_2_shrink(example):
    none, tiny, heavy = example("curve_fitting/penalised_coefficients").columns
    assert np.abs(none).max() > 1e6 > 1e3 > np.abs(tiny).max() > 1 > np.abs(heavy).max()
    assert np.linalg.norm(none) > np.linalg.norm(tiny) > np.linalg.norm(heavy)
    assert heavy[0] > tiny[0] + 0.1


@pytest.mark.parametrize(("heading", "ln_lambda"), [(-18, -16.0813), (0, math.log(10))])
def test_printed_table_1_2_belongs_to_other_penalties(example, heading, ln_lambda):
    e = example("curve_fitting/which_penalty")
    assert e.gap(heading, e.printed[heading]) > 0.3
    assert e.gap(ln_lambda, e.printed[heading]) < 0.02


def test_test_error_has_a_broad_valley_in_the_penalty(example):
    e = example("curve_fitting/error_by_penalty")
    assert np.all(np.diff(e.training) > 0)
    valley = e.ln_lam[np.array(e.test) < 0.37]
    assert np.ptp(valley) > 15
    assert min(e.test[0], e.test[-1]) > 0.55


def test_validation_finds_a_good_penalty(example):
    e = example("curve_fitting/validation")
    assert round(e.choice.curve.rms_error(e.x_test, e.t_test), 3) == 0.311
    assert round(e.choice.rms_error, 3) == 0.270
    assert not set(e.x_valid) & {*e.x, *e.x_test}


def test_taylor_polynomial_is_far_off_at_one():
    terms = [(-1) ** k * math.tau ** (2 * k + 1) / math.factorial(2 * k + 1) for k in range(5)]
    assert round(sum(terms), 2) == 11.90


def test_worked_answers():
    assert answers.prediction()["answer"] == approx(7)
    assert answers.rms_error()["answer"] == approx(1.581, abs=5e-4)
    assert answers.shrunk_constant()["answer"] == approx(7 / 5)
