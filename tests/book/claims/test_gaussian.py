"""What the prose and figures of section 1.2.4 say."""

from fractions import Fraction
from itertools import product
from statistics import mean, pvariance

import numpy as np
from pytest import approx

import prmlbook as pb


def test_heights_quoted_for_single_points(example):
    assert example("gaussian/density").p[:2] == approx([0.199, 0.121], abs=5e-4)
    assert pb.Gaussian(mean=0, variance=0.01).pdf(0) == approx(3.99, abs=5e-3)


def test_one_deviation_holds_68_per_cent(example):
    assert example("gaussian/bell").mass == approx(0.683, abs=5e-4)


def test_strips_add_up_to_the_moments(example):
    sums = example("gaussian/moments")
    assert (sums.area, sums.mean, sums.square) == approx((1, 3, 13))


def test_density_is_far_higher_along_the_cloud_than_across_it(example):
    g = example("gaussian/multivariate").g
    assert g.pdf([1, 1]) > 50 * g.pdf([1, -1])


def test_the_ellipses_are_curves_of_constant_density(example):
    figure = example("gaussian/ellipses")
    g = pb.MultivariateGaussian(mean=[0, 0], covariance=figure.Sigma)
    densities = g.pdf((figure.L @ figure.circle).T)
    assert densities == approx(densities[0])


def test_the_estimates_beat_both_candidates(example):
    figure, best = example("gaussian/heights"), example("gaussian/maximum_likelihood")
    likelihoods = [g.pdf(figure.x).prod() for g in [*figure.candidates, best.g]]
    assert likelihoods == approx([0.00043, 0.00643, 0.00730], abs=5e-6)


def test_the_calculators_two_answers(example):
    fit = example("gaussian/maximum_likelihood")
    assert (fit.mu_ml, fit.sigma2_ml) == approx((7 / 3, 14 / 9))
    assert pb.fit_gaussian(fit.x, unbiased=True).variance == approx(7 / 3)


def test_the_product_underflows_and_the_logarithm_does_not(example):
    run = example("gaussian/underflow")
    assert run.product == 0
    assert run.log_p == approx(run.g.log_pdf(run.x).sum())


def test_the_table_of_four_data_sets():
    data_sets = list(product([-1, 1], repeat=2))
    assert [mean(x) for x in data_sets] == [-1, 0, 0, 1]
    assert [pvariance(x) for x in data_sets] == [0, 1, 1, 0]


def test_the_three_pairs_average_the_right_mean_and_half_the_variance(example):
    fits = example("gaussian/pairs").fits
    assert np.mean([fit.mean for fit in fits]) == approx(0)
    assert np.mean([fit.variance for fit in fits]) == approx(1 / 2)


def test_simulation_follows_the_bias_and_its_correction(example):
    for factor, biased, corrected in example("gaussian/bias_simulation").averages.values():
        assert (biased, corrected) == approx((factor, 1), abs=0.01)


def test_numbers_in_the_slips():
    # Two values with the right mean and variance stand in for each Gaussian.
    assert mean(Fraction(pvariance(x)) for x in product([-1, 1], [9, 11])) == Fraction(51, 2)
    assert mean(pvariance(x) for x in product([-2, 2], repeat=2)) == 2
    assert pb.fit_gaussian([-3, 3]).variance == approx(9)
