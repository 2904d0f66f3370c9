"""The opening of chapter 1: digits, and a classifier's training and test errors."""

from fractions import Fraction

import numpy as np

from tests.identities.section import section

page = section(__file__)


def test_the_classifier_reads_the_digits_of_figure_1_1(program):
    figure, run = program("digits"), program("classify_digits")
    rows = len(figure.ax.lines) / len(figure.PATHS)
    page.says("{} rows of the digits {} to {}", rows, min(run.t_all), max(run.t_all))
    for digit in range(10):
        drawn, read = (each.write(digit, np.random.default_rng(0)) for each in (figure, run))
        assert (drawn == read).all()


def test_an_image_has_one_component_for_each_pixel(program):
    picture, run = program("pixels"), program("classify_digits")
    page.says("into {} rows of {} small squares", *picture.image.shape)
    assert picture.x.shape == run.x_test[0].shape
    assert run.error_rate([picture.x], [2], run.x_all, run.t_all) == 0


def test_the_errors_of_the_two_classifiers(program):
    run = program("classify_digits")
    few, *_, many = run.sizes
    page.says("The test set has {} images", len(run.x_test))
    page.says("with {} training images, it is wrong on {}", few, run.errors["images", few][1])
    page.says("With {} training images, ... error of {}", many, run.errors["images", many][1])
    page.says("with {} images, ... wrong on {} of its ... on {}", many, *run.errors["means", many])
    assert all(run.errors["images", N][0] == 0 for N in run.sizes)
    assert all(training < test for training, test in run.errors.values())


def test_the_total_ink_hardly_separates_six_from_nine(program):
    run = program("classify_digits")
    six, nine = (run.x_all[run.t_all == digit].sum(axis=1) for digit in (6, 9))
    assert abs(six.mean() - nine.mean()) < min(six.std(), nine.std())


def test_the_problems(answers):
    shape = page.reads("has {} rows of {} pixels. Each pixel has {} values")
    assert np.zeros([int(size) for size in shape]).size == answers.components()["answer"]

    wrong, N, wrong_test, N_test = page.reads("on {} of its {} training images, and on {} of {}")
    assert Fraction(wrong_test, N_test) == answers.error_to_report()["answer"]
    assert Fraction(wrong, N) == answers.error_to_report()["training_error"]
