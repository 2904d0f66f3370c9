"""The recipe for several input columns."""

import re
import runpy

import numpy as np
import pytest
from hypothesis import given
from pytest import approx
from sklearn.datasets import load_diabetes
from sklearn.linear_model import BayesianRidge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import prmlbook as pb
from bookkit.checker import from_zero
from tests.identities import strategies as some
from tests.identities.book import definition, holds
from tests.identities.recipes import as_csv, run_edited
from tests.identities.section import section
from tests.project import BOOK

page = section(__file__)


@definition("standardised-column", "several-inputs-model")
@given(
    x=some.vectors(2), mu=some.vectors(2), a=some.positives(), b=some.positives(), w=some.vectors(3)
)
def test_the_model_is_the_librarys(x, mu, a, b, w):
    centre, spread = np.array(mu, dtype=float), np.array([a, b], dtype=float)
    (phi,) = pb.StandardisedBasis([centre - spread, centre + spread])([x])
    z = phi[1:].tolist()
    holds("standardised-column", z=z, x=x, mu=mu, sigma=[a, b], i=range(1, 3))
    holds("several-inputs-model", y=phi @ np.array(w, dtype=float), w=from_zero(w), z=z, D=2)


# What the prose and the figures say.


def run_recipe(table, **settings):
    return run_edited("ch1/several_inputs/recipe", FILE=as_csv(table), **settings)


@pytest.fixture
def flats(program):
    return program("recipe")


def test_two_flats_in_metres_and_in_kilometres():
    metres = np.array(page.reads("two flats that are {} m and {} m"), dtype=float)
    basis = pb.StandardisedBasis(metres)
    page.says(
        "The mean is {} m and the standard deviation ... is {} m", *basis.means, *basis.scales
    )
    for x in (metres, metres / 1000):
        page.says("standardised distances are {} and {}", *pb.StandardisedBasis(x)(x)[:, 1])


def test_the_weights_and_errors_of_the_flats(flats):
    rise = float(page.reads("the rent rise by {}"))
    assert f"flats @ [{rise}," in BOOK.program("ch1/several_inputs/recipe").read_text("utf-8")
    assert (abs(flats.w - flats.basis.scales * [rise, -0.5, -0.01, 0]) < flats.bar).all()
    assert abs(flats.w).argmax() == 0
    assert (abs(flats.w) > flats.bar).tolist() == [True, True, True, False]
    page.says("the estimate is {}", flats.report["per unit"][0])
    page.says("held-out flats is {}", np.mean(flats.errors**2) ** 0.5)
    page.says("no inputs, gives {}", np.mean((flats.actual - flats.centre) ** 2) ** 0.5)
    page.says("for {} held-out flats", len(flats.test))
    assert flats.inside > 0.9 * len(flats.test)


def test_the_error_bars_hold_the_stated_probability(flats):
    reach = flats.bar[0] / flats.posterior.weights.std[1]
    for phrase in ("with {} error bars", "each weight's {} interval", "About {} of the held-out"):
        page.says(phrase, 2 * pb.Gaussian().cdf(reach) - 1)


def test_numbered_categories_are_evenly_spaced():
    codes = page.reads("districts as {*} tells")
    first, second, third = pb.StandardisedBasis(codes)(codes)[:, 1]
    assert second == approx((first + third) / 2)


def test_units_and_the_order_of_columns_do_not_matter(flats):
    e = run_recipe(flats.table.assign(distance=flats.table.distance / 1000).iloc[:, ::-1])
    assert e.prediction.mean == approx(flats.prediction.mean)
    rows = flats.test[flats.X_COLUMNS]
    assert flats.basis(rows.iloc[:, ::-1]).tolist() == flats.basis(rows).tolist()


def test_held_out_rows_do_not_touch_the_fit(flats):
    table = flats.table.copy()
    table.loc[flats.test.index] += 100
    assert run_recipe(table).w == approx(flats.w)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda table: table.drop(columns="age"), "Need the columns"),
        (lambda table: table.assign(age="new"), "not all numbers"),
        (lambda table: table.assign(rent=table.rent.shift()), "not all numbers"),
    ],
)
def test_bad_files_stop_with_the_cause(flats, edit, message):
    with pytest.raises(ValueError, match=message):
        run_recipe(edit(flats.table))


def test_the_diabetes_data_agree_with_bayesian_ridge():
    table = load_diabetes(as_frame=True, scaled=False).frame
    inputs = list(table.columns.drop("target"))
    e = run_recipe(table, X_COLUMNS=inputs, T_COLUMN="target")
    peer = make_pipeline(StandardScaler(), BayesianRidge()).fit(e.train[inputs], e.train.target)
    page.says("have {} measurements for each of {} patients", len(inputs), len(table))
    ours = e.prediction.mean, e.prediction.std
    rows = [
        [
            np.mean((mean - e.actual) ** 2) ** 0.5,
            np.sum(abs(mean - e.actual) <= 1.96 * std),
            len(std),
        ]
        for mean, std in (ours, peer.predict(e.test[inputs], return_std=True))
    ]
    page.table("Inside the error bars", rows)
    assert table.s1.corr(table.s2) > 0.85
    assert {inputs[i] for i in e.bar.argsort()[-2:]} == {"s1", "s2"}


def test_worked_answer(answers):
    mean, std = page.reads("have mean {} m² and standard deviation {} m²")
    weight = page.reads("standardised area is {}")
    page.says("One standard deviation, {} m², adds {}", std, weight)
    assert answers.per_unit()["answer"] == approx(weight / std)
    assert answers.per_unit()["used_the_mean"] == approx(weight / mean)


def test_only_the_standardised_fit_ignores_the_unit(capsys):
    runpy.run_path(str(BOOK.program("ch1/several_inputs/units")))
    metres, kilometres = (
        re.findall(r"[\d.]+", line) for line in capsys.readouterr().out.splitlines()
    )
    assert metres[0] != kilometres[0] and metres[1] == kilometres[1]
