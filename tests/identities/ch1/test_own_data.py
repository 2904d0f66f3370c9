"""The formulas of the recipe for one's own data."""

import contextlib
import math
import os
import re
import unicodedata
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

import prmlbook as pb
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds
from tests.identities.recipes import as_csv, run_edited
from tests.identities.section import section

page = section(__file__)
page.unchecked("Engel, {})", "the year of publication")


@definition("rescaled-input")
@given(share=some.probabilities(), a=some.rationals(), width=some.positives())
def test_rescaled_input_is_the_librarys(share, a, width):
    x = a + share * width
    _, z = pb.PolynomialBasis(1, domain=(float(a), float(a + width)))(float(x))
    holds("rescaled-input", z=z, x=x, a=a, b=a + width)


@definition("first-legendre-polynomials")
@given(z=some.probabilities())
def test_legendre_polynomials_are_the_librarys(z):
    def P(j, u):
        return pb.LegendreBasis(2, domain=(0, 1))(float(u + 1) / 2)[j]

    holds("first-legendre-polynomials", P=P, u=2 * z - 1)
    page.holds("u = 2z", u=pb.LegendreBasis(1, domain=(0, 1))(float(z))[1], z=z)


@exact("coverage-count")
@given(n=st.integers(2, 6), q=some.probabilities())
def test_count_inside_the_band_is_a_sum_of_independent_points(n, q):
    point, count = pb.Discrete({1: q, 0: 1 - q}), pb.Discrete({0: 1})
    for _ in range(n):
        count = count.joint(point).map(sum)
    holds("coverage-count", {"p(k)": count.pmf}, n=n, q=q, k=range(n + 1))


# What the prose and the figures say.


ENGEL = {"X_COLUMN": "income", "T_COLUMN": "foodexp"}


def run_recipe(file, *, options=None, drop_gaps=False, logs=False, **settings):
    edits = {}
    if options:
        edits["read_csv(FILE,"] = f"read_csv(FILE, {options},"
    if logs:
        edits["# 2. Hold"] = "x, t = np.log(x), np.log(t)\n# 2. Hold"
    if drop_gaps:
        edits["[names]"] = "[names].dropna()"
    return run_edited("ch1/own_data/recipe", edits, FILE=file, **settings)


def run_on(x, t):
    return run_recipe(as_csv(pd.DataFrame({"year": x, "level": t})))


@pytest.fixture
def river(program):
    return program("recipe")


@pytest.fixture
def saved(river, tmp_path):
    """Write the river's CSV to a file, after an edit."""

    def save(edit, encoding="utf-8"):
        file = tmp_path / "river.csv"
        file.write_bytes(edit(river.sample.getvalue()).encode(encoding))
        return file

    return save


@pytest.fixture
def real():
    if "PRMLBOOK_DATA" not in os.environ:
        pytest.skip("set PRMLBOOK_DATA to a folder that holds the public data sets under real/")
    return Path(os.environ["PRMLBOOK_DATA"]) / "real"


def test_recipe_recovers_the_river(river):
    assert river.best.degree == 3
    page.says("The script estimates {}", river.posterior.beta**-0.5)
    noise = page.reads("we made the river with {}")
    assert river.t - 50 - 9 * np.sin((river.x - 1980) / 20) == approx(
        np.random.default_rng(1).normal(0, float(noise), len(river.x)), abs=0.05
    )
    page.says("contains all {} held-out", river.inside)
    assert river.inside == len(river.test)
    page.says("against the year, from {} to {}", *river.span)
    page.says("For the river, {} becomes 0 and {} becomes 1", *river.span)
    page.says("tries orders up to {}", river.bases[-1].degree)
    truth = 50 + 9 * np.sin((river.x - 1980) / 20)
    assert river.predict(river.x).mean == approx(truth, abs=2)


def test_the_band_holds_the_stated_probability(river):
    prediction = river.predict(river.x[river.test])
    share = (prediction.cdf(river.high) - prediction.cdf(river.low)).mean()
    for phrase in ("its {} band", "puts {} of its", "expect exactly {}", "the {} band"):
        page.says(phrase, share)
    page.says("within {} standard deviations", ((river.high - prediction.mean) / prediction.std)[0])
    half_width, s = (river.high - prediction.mean)[0], prediction.std[0]
    page.holds("the band reaches {}", s=lambda x: s, x=0, equals=half_width, tolerance=1e-4)


def test_the_size_of_a_cubed_year():
    assert page.reads("x near {} that") ** 3 == 8 * 10**9


def test_the_least_that_the_recipe_asks_for():
    N, distinct = map(int, page.reads("needs at least {} rows and {} distinct"))
    x = np.arange(N) % distinct
    t = 5 * x + np.random.default_rng(0).normal(size=N)
    assert len(run_on(x, t).x) == N
    for too_little in ((x[1:], t[1:]), (x.clip(1), t)):
        with pytest.raises(ValueError, match="Need"):
            run_on(*too_little)


def test_recipe_writes_nothing(saved, tmp_path, monkeypatch):
    file = saved(str)
    before = file.read_bytes()
    monkeypatch.chdir(tmp_path)
    run_recipe(file.name)
    assert list(tmp_path.iterdir()) == [file]
    assert file.read_bytes() == before


def test_held_out_targets_do_not_touch_the_fit(river, saved):
    table = river.table.copy()
    table.loc[river.test, "level"] += 100
    moved = run_recipe(saved(lambda _: table.to_csv(index=False)))
    assert moved.predict(river.x).mean == approx(river.predict(river.x).mean)
    assert moved.inside == 0


def test_units_of_the_targets_do_not_matter(river, saved):
    table = river.table.assign(level=1e6 * river.t + 1e9)
    scaled = run_recipe(saved(lambda _: table.to_csv(index=False)))
    assert scaled.predict(river.x).std == approx(1e6 * river.predict(river.x).std)


@pytest.mark.parametrize(
    "edit",
    [
        pytest.param(lambda s: "\ufeff" + s.replace("\n", "\r\n"), id="saved on Windows"),
        pytest.param(lambda s: s.replace("year,level", "YEAR,Level"), id="capitals"),
        pytest.param(lambda s: s.replace("level", "level,Level"), id="the exact name first"),
        pytest.param(lambda s: s.replace(",", " , "), id="spaces"),
        pytest.param(lambda s: s.replace("1950,", ",\n\n1950,"), id="empty rows"),
        pytest.param(lambda s: s + " , \n", id="a row of spaces"),
        pytest.param(lambda s: re.sub(",(.*)", r', "\1"', s), id="a space before quotes"),
    ],
)
def test_harmless_differences_give_the_same_numbers(river, saved, edit):
    read = run_recipe(saved(edit))
    assert (read.x.tolist(), read.t.tolist()) == (river.x.tolist(), river.t.tolist())


def test_decomposed_hangul_names_match(river, saved):
    file = saved(lambda s: s.replace("level", unicodedata.normalize("NFD", "수위")))
    assert run_recipe(file, T_COLUMN="수위").t.tolist() == river.t.tolist()


@pytest.mark.parametrize("row", ["2021,-999", "2021,150", "20210,57"])
def test_outliers_are_pointed_out_and_kept(river, saved, capsys, row):
    assert not river.odd.any()
    capsys.readouterr()
    with contextlib.suppress(ValueError):  # the outlier can hide the whole trend
        assert len(run_recipe(saved(lambda s: f"{s}{row}\n")).x) == 81
    assert re.search(
        r"Check these outliers.*\n.*\n80 +" + row.replace(",", " +"), capsys.readouterr().out
    )


@pytest.mark.parametrize("distinct", [3, 19])
def test_inputs_may_repeat(distinct):
    x = np.arange(50) % distinct
    e = run_on(x, 2 * x + np.random.default_rng(0).normal(0, 0.5, 50))
    assert e.predict(x).mean == approx(2 * x, abs=0.6)


@pytest.mark.parametrize(
    ("curve", "N", "noise"),
    [(lambda x: np.sin(4 * np.pi * x), 40, 0.2), (lambda x: np.tanh(15 * x - 7), 100, 0.1)],
    ids=["two cycles", "a sharp rise"],
)
def test_bends_are_not_mistaken_for_noise(curve, N, noise):
    x = np.linspace(0, 1, N)
    fits = [run_on(x, np.random.default_rng(k).normal(curve(x), noise)) for k in range(3)]
    assert np.mean([e.posterior.beta**-0.5 for e in fits]) == approx(noise, rel=0.2)


def test_legendre_polynomials_need_far_smaller_coefficients_than_powers():
    z, legendre = np.linspace(0, 1, 200), pb.LegendreBasis(9, domain=(0, 1))
    P, t = legendre(z), np.sin(4 * np.pi * z)
    page.says("all stay between {} and {}", approx(P.min()), approx(P.max()))
    page.says("u = 2z - 1, which runs from {} to {}", *P[[0, -1], 1])
    page.says("That is u, which runs from {} to {}", *P[[0, -1], 1])
    assert (np.diff(np.sign(P), axis=0) != 0).sum(axis=0).tolist() == list(range(10))
    small, huge = (pb.fit_least_squares(z, t, basis=b) for b in (legendre, pb.PolynomialBasis(9)))
    assert small(z) == approx(huge(z), abs=1e-9)
    assert abs(small.weights).max() < 2 and abs(huge.weights).max() > 10_000


def grouped(mark):
    return lambda s: re.sub(r"^(\d)(\d{3}),", rf'"\1{mark}\2",', s, flags=re.M)


@pytest.mark.parametrize(
    ("edit", "message", "remedy"),
    [
        (lambda s: s.replace(",", "\t"), "set sep=", {"options": r'sep="\t"'}),
        (
            lambda s: s.replace(",", ";").replace(".", ","),
            'sep=";".*\ndecimal=","',
            {"options": 'sep=";", decimal=","'},
        ),
        (grouped(","), "thousands=", {"options": 'thousands=","'}),
        (lambda s: "River,\nGauge 4,\n" + s, "skiprows=", {"options": "skiprows=2"}),
        (lambda s: "River levels\n" + s, "skiprows=1", {"options": "skiprows=1"}),
        (lambda s: s.replace("\n", "\nAD,cm\n", 1), "AD +cm", {"options": "skiprows=[1]"}),
        (lambda s: s + "2021,\n", "2021 +NaN", {"drop_gaps": True}),
    ],
    ids=["tabs", "decimal commas", "grouped digits", "title", "bare title", "units", "gap"],
)
def test_other_layouts_stop_and_the_listed_remedy_works(river, saved, edit, message, remedy):
    file = saved(edit)
    with pytest.raises(ValueError, match=message):
        run_recipe(file)
    read = run_recipe(file, **remedy)
    assert (read.x.tolist(), read.t.tolist()) == (river.x.tolist(), river.t.tolist())


def test_grouping_points_are_not_read_as_decimal_points(river, saved):
    file = saved(lambda s: grouped(".")(s.replace(".", ";")).translate(str.maketrans(",;", ";,")))
    with pytest.raises(ValueError, match="thousands="):
        run_recipe(file, options='sep=";", decimal=","')
    read = run_recipe(file, options='sep=";", decimal=",", thousands="."')
    assert (read.x.tolist(), read.t.tolist()) == (river.x.tolist(), river.t.tolist())


@pytest.mark.parametrize(
    ("name", "encoding"), [("비고", "cp949"), ("qualité", "cp1252"), ("note", "utf-16")]
)
def test_other_encodings_stop_and_the_listed_remedy_works(river, saved, name, encoding):
    file = saved(lambda s: s.replace("level", f"level,{name}"), encoding)
    with pytest.raises(ValueError, match="ENCODING"):
        run_recipe(file)
    assert run_recipe(file, ENCODING=encoding).t.tolist() == river.t.tolist()


def test_remedies_for_korean_excel_and_missing_value_codes(river, saved):
    file = saved(lambda s: s.replace("level", "level,비고") + "2021,-999\n", "cp949")
    read = run_recipe(file, ENCODING="cp949", options="na_values=[-999]", drop_gaps=True)
    assert read.t.tolist() == river.t.tolist()


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda s: s + "Total,4000\n", "Total +4000"),
        (lambda s: s + "Source: the river office\n", "remove the rows(.|\n)*Source"),
        (lambda s: s + "2021,inf\n", "2021 +inf"),
        (lambda s: s.replace("1950,", "1950-06-01,"), "1950-06-01"),
        (lambda s: s.replace(".", ","), "Length of header"),
        (lambda s: s + "2021,57,3\n", "Expected 2 fields in line 82"),
        (lambda s: s[: s.index("1950")], "Need 12 rows"),
        (lambda s: s + "2021,12 kg\n2022,1 250\n2023,(5)\n", r"12 kg\n.*1 250\n.*\(5\)"),
        (lambda s: s.replace("level", "level,level"), "Need one 'level'"),
    ],
    ids=[
        "total",
        "source line",
        "infinity",
        "date",
        "unquoted commas",
        "one extra field",
        "too short",
        "signs in cells",
        "repeated name",
    ],
)
def test_bad_files_stop_with_the_cause(saved, edit, message):
    with pytest.raises(ValueError, match=message):
        run_recipe(saved(edit))


@pytest.mark.parametrize(
    ("level", "message"),
    [
        (lambda n: (-1) ** n, "alpha grows"),
        (lambda n: math.sin(2 * n), "alpha grows"),
        (lambda n: 3 * n, "beta grows"),
    ],
    ids=["no trend", "many cycles", "no noise"],
)
def test_no_signal_and_no_noise_are_reported(saved, level, message):
    rows = "".join(f"{n},{level(n)}\n" for n in range(65))
    with pytest.raises(ValueError, match=f"the evidence keeps rising as {message}"):
        run_recipe(saved(lambda _: "year,level\n" + rows))


def test_table_of_real_data(real):
    co2 = run_recipe(real / "co2-annmean-mlo.csv", T_COLUMN="Mean")
    nile = run_recipe(real / "nile.csv", T_COLUMN="volume")
    engel = run_recipe(real / "engel.csv", **ENGEL)
    for name, e in (("(NOAA)", co2), ("1970", nile), ("1857)", engel)):
        noise = e.posterior.beta**-0.5
        row = len(e.x), e.best.degree, noise if noise < 1 else round(noise), e.inside, len(e.test)
        page.says(name + " | {} | {} | {} | {} of {}", *row)
    page.says("Aswan, {}–{} |", *nile.span)


def test_co2_curve_shoots_up_beyond_the_data(real):
    e = run_recipe(real / "co2-annmean-mlo.csv", T_COLUMN="Mean")
    page.says("the curve of order {} is", e.best.degree)
    later, times, last = map(int, page.reads("puts {} at more than {} times the level of {}"))
    assert e.predict(later).mean > times * e.predict(last).mean
    assert 2 * 1.96 * np.median(e.predict(e.x).std) < 0.03 * np.ptp(e.t)


def test_niles_step_is_drawn_as_a_slow_decline(real):
    e = run_recipe(real / "nile.csv", T_COLUMN="volume")
    before = e.x <= page.reads("after the year {}")
    means = round(e.t[before].mean()), round(e.t[~before].mean())
    page.says("an average of {} to one of {}", *means)
    curve = e.predict(e.x).mean
    assert curve[0] - curve[-1] > 200
    assert abs(np.diff(curve)).max() < 15


def misses_by_quarter(e):
    """The spread of the errors, in predictive standard deviations, from low inputs to high."""
    prediction = e.predict(e.x)
    misses = ((e.t - prediction.mean) / prediction.std)[np.argsort(e.x)]
    return [quarter.std() for quarter in np.array_split(misses, 4)]


def test_engels_band_is_too_wide_for_the_poor_and_too_narrow_for_the_rich(real):
    poorest, *_, richest = misses_by_quarter(run_recipe(real / "engel.csv", **ENGEL))
    assert poorest < 0.5
    assert richest > 1.4


def test_logarithms_even_out_engels_scatter(real):
    e = run_recipe(real / "engel.csv", **ENGEL, logs=True)
    assert misses_by_quarter(e) == approx([1] * 4, abs=0.2)


def test_engels_richest_household_is_an_outlier_and_decides_the_curve(real):
    table, e = pd.read_csv(real / "engel.csv"), run_recipe(real / "engel.csv", **ENGEL)
    assert e.x[e.odd].tolist() == [table.income.max()]
    rest = run_recipe(as_csv(table[~e.odd]), **ENGEL)
    assert abs(rest.predict(2500).mean - e.predict(2500).mean) > 100


def test_chance_of_each_coverage():
    n, q = page.reads("With n = {} and q = {}")
    p = [math.comb(int(n), k) * q**k * (1 - q) ** (n - k) for k in range(int(n) + 1)]
    page.says("all {} fall inside {} of the time", n, p[-1])
    assert sum(p[:17]) < page.reads("Sixteen or fewer happens less than {}")


def test_the_number_of_ways_to_choose():
    page.holds(r"\binom{n}{k} =", n=7, k=range(8))


def test_band_fits_the_past_and_misses_the_future(program):
    e = program("forecast")
    for phrase in ("levels off in {}", "the years up to {}", "until the year {}"):
        page.says(phrase, e.x[e.past].max())
    assert e.inside[e.past].mean() > 0.9
    assert np.all(e.t[-15:] < e.low[-15:])


def test_worked_answers(answers):
    a, b = page.reads("The inputs run from {} to {}")
    x = page.reads("for the year {}")
    page.says("The range is {} years", b - a)
    page.holds("so z =", z=(x - a) / Fraction(b - a))
    assert answers.rescaled_year()["answer"] == approx((x - a) / (b - a))
    mean, variance = page.reads("mean is {} and the predictive variance is {}")
    page.says("The standard deviation is {}, so", math.sqrt(variance))
    top = pb.Gaussian(mean=mean, variance=variance).interval(0.95)[1]
    assert answers.band_top()["answer"] == approx(top)
    page.says("covers only about {}", 2 * pb.Gaussian().cdf(1) - 1)


def test_repeated_inputs_allow_a_curve_through_all_their_means():
    means, noise = np.array([1, 10, 5]), np.random.default_rng(0).normal(0, 0.2, 30)
    table = pd.DataFrame({"year": np.repeat([10, 20, 30], 10), "level": means.repeat(10) + noise})
    assert run_recipe(as_csv(table)).predict([10, 20, 30]).mean == approx(means, abs=0.3)
