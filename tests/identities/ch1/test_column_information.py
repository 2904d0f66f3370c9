"""The recipe for mutual information between columns."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from sklearn.datasets import load_wine
from sklearn.metrics import mutual_info_score

import prmlbook as pb
from bookkit.checker import Joint
from tests.identities.book import holds, numeric
from tests.identities.recipes import as_csv, run_edited
from tests.identities.section import section

page = section(__file__)


@numeric("information-of-distinct-values")
@given(targets=st.lists(st.integers(0, 2), min_size=2, max_size=6))
def test_distinct_values_carry_all_the_entropy_of_the_target(targets):
    rows = Joint("x t", dict.fromkeys(enumerate(targets), 1))
    holds("information-of-distinct-values", rows, log_base=2)


# What the prose and the figures say.


def run_recipe(file, **settings):
    return run_edited("ch1/column_information/recipe", FILE=file, **settings)


def bits(x, t):
    return pb.mutual_information(pb.Discrete.from_samples(zip(x, t, strict=True)), base=2)


@pytest.fixture
def hires(program):
    return program("recipe")


def test_four_tosses():
    x = np.array(page.reads("x | {*}"), dtype=float)
    assert float(page.reads("x is {} only once")) == x[0]
    assert (bits(x, "HTHT"), bits(x > np.median(x), "HTHT")) == (1, 0)


def test_only_the_real_causes_pass_their_limits(hires):
    result = hires.result
    assert list(result.index[result.bits > result["95% limit"]]) == ["temperature", "weather"]
    assert result.bits.idxmax() == "ticket"
    assert abs(result.excess["ticket"]) < 0.01
    assert abs(hires.days.temperature.corr(hires.days.hires)) < 0.1
    for name, value in result.bits.items():
        codes = hires.table[name].factorize()[0]
        assert value == approx(mutual_info_score(codes, hires.t.astype(int)) / np.log(2))


def test_the_limit_is_the_stated_share_of_the_shuffles(hires):
    below = np.mean(np.array(hires.chance) < hires.rows[hires.name][2])
    page.says("the limit that {} of", below)
    page.says("column in {} passes the {} limit", round(1 / (1 - below)), below)


@pytest.mark.parametrize("sign", [1, -1])
def test_a_column_that_is_mostly_one_value_keeps_its_information(hires, sign):
    rare = hires.days.hires.where(hires.days.hires > hires.days.hires.quantile(0.9), 0)
    result = run_recipe(as_csv(hires.days[["hires"]].assign(rare=sign * rare))).result
    assert result.excess["rare"] > 0.1


def test_capitals_and_spaces_make_no_new_category(hires):
    days = hires.days[["hires", "weather"]].copy()
    days.loc[::2, "weather"] = days.weather.str.upper() + " "
    assert run_recipe(as_csv(days)).rows["weather"] == hires.rows["weather"]


@pytest.mark.parametrize(
    ("save", "message"),
    [
        (lambda days: as_csv(days, sep=";"), "set sep="),
        (lambda days: as_csv(days, decimal=","), "'noise', or set decimal="),
        (lambda days: as_csv(days.assign(noise=days.noise.shift())), "Fill in or remove"),
    ],
)
def test_bad_files_stop_with_the_cause(hires, save, message):
    with pytest.raises(ValueError, match=message):
        run_recipe(save(hires.days))


def test_noise_ranks_first_in_the_wine_data_without_bins_and_last_with_them():
    wine = load_wine(as_frame=True).frame
    page.says("have {} measurements for each of {} wines", wine.shape[1] - 1, len(wine))
    wine["noise"] = np.random.default_rng(0).normal(size=len(wine))
    result = run_recipe(as_csv(wine), T_COLUMN="target").result
    result["raw"] = [bits(wine[name], wine.target) for name in result.index]
    assert result.raw.idxmax() == result.index[-1] == "noise"
    assert list(result.index[result.bits <= result["95% limit"]]) == ["noise"]
    shown = result.loc[["flavanoids", "ash", "noise"], ["raw", "bits", "shuffled"]]
    page.table("Bits without bins", shown.to_numpy().tolist())


def test_worked_answer(answers):
    N, K = page.reads("has {} rows, and its target has {} equally")
    assert answers.row_number()["answer"] == bits(range(N), np.arange(N) % K)
    assert answers.row_number()["entropy_of_the_column"] == approx(np.log2(float(N)))
