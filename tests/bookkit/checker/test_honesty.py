"""A test cannot claim more than it has checked, and a wrong page turns it red."""

import dataclasses
from collections import Counter

import pytest

from bookkit.checker import Joint, prepare
from bookkit.checker.errors import WrongValue
from bookkit.checker.mutants import Slip, slips
from bookkit.checker.notation import read
from bookkit.checker.replay import Outcome, replay, sizes
from bookkit.source import parse
from tests.identities import book
from tests.identities.book import holds
from tests.identities.slips import share

PAGE = r"""
$$
\begin{aligned}
(a + b)^2 &= (a + b)(a + b) && \text{definition} \\
&= a^2 + 2ab + b^2 && \text{expand}
\end{aligned}
$$ {#eq-square}
"""
(SQUARE,) = parse(PAGE, "en", "square.md").items


@pytest.fixture
def ledger(monkeypatch):
    monkeypatch.setattr(book, "find", lambda name: SQUARE)
    monkeypatch.setattr(book, "LEDGER", book.Ledger())
    return book.LEDGER


def test_a_full_exact_check_has_no_fault(ledger):
    holds("square", a=2, b=3)
    assert ledger.faults({"eq-square": "exact"}) == []


def test_a_declared_formula_must_be_evaluated_at_every_step(ledger):
    assert "steps [1, 2] were not evaluated" in ledger.faults({"eq-square": "numeric"})[0]
    holds("square", a=2, b=3, steps=[1])
    assert "steps [2] were not evaluated" in ledger.faults({"eq-square": "numeric"})[0]


def test_an_evaluated_formula_must_be_declared(ledger):
    holds("square", a=2, b=3)
    assert ledger.faults({}) == ["eq-square is evaluated but not declared"]


@pytest.mark.parametrize("b", [3.0, lambda a: a / 4])
def test_a_float_is_not_exact(ledger, b):
    holds("square", a=2, b=b)
    assert "a float or a tolerance" in ledger.faults({"eq-square": "exact"})[0]
    assert ledger.faults({"eq-square": "numeric"}) == []


def test_a_formula_cannot_define_itself(ledger):
    with pytest.raises(ValueError, match="against itself"):
        holds("square", using="square", a=2, b=3)


@pytest.mark.parametrize("side", [r"\sum_n x_n", r"\int x \,\mathrm{d}x", "a + b"])
def test_a_whole_side_cannot_be_handed_over(side):
    with pytest.raises(ValueError, match="primitive symbols"):
        prepare({side: 1})


def test_a_failure_names_the_page_the_step_and_the_counter_example(ledger, monkeypatch):
    misprint = dataclasses.replace(SQUARE, tex=SQUARE.tex.replace("2ab", "ab"))
    monkeypatch.setattr(book, "find", lambda name: misprint)
    message = r"(?s)docs/en/square.md:2: eq-square, step 2.*25 = 19 is false.*a = 2, b = 3"
    with pytest.raises(WrongValue, match=message):
        holds("square", a=2, b=3)


def test_slips_of_every_kind_are_planted():
    planted = {
        "".join(slip.tex.split()) for slip in slips(r"s \le \sum_{n=1}^{N} c \, [x_n - m]^2")
    }
    assert planted >= {
        r"s\le\sum_{n=1}^{N}c[x_{n}+m]^{2}",
        r"s\le\sum_{n=1}^{N}c[x_{n}-m]^{3}",
        r"s\le\sum_{n=2}^{N}c[x_{n}-m]^{2}",
        r"s\le\sum_{n=1}^{{N-1}}c[x_{n}-m]^{2}",
        r"s\le\sum_{n=1}^{N}c[x_{n}]-m^{2}",
        r"s\le\sum_{n=1}^{N}c[x_{n}]^{2}",
        r"s\lec[x_{n}-m]^{2}",
        r"s\ge\sum_{n=1}^{N}c[x_{n}-m]^{2}",
    }


@pytest.mark.parametrize(
    ("tex", "slipped"),
    [
        (r"p(t \mid w, x, d) = 1", r"p(t\midw,d)=1"),
        (r"p(t \mid w, x, d) = 1", r"p(t\midw)=1"),
        (r"p(t \mid w) = 1", r"p(t)=1"),
        (r"p(t \mid w) = 1", r"p(w\midt)=1"),
        (r"a \approx b", "a=b"),
        (r"a \propto b", "a=b"),
        (r"a \ge b", "a>b"),
        (r"a < b \iff c > d", r"a\leb\iffc>d"),
        (r"a = D / 2", "a={3}/2"),
        (r"a = \beta_{\mathrm{ML}}^{-1}", r"a=\beta^{-1}"),
        (r"a = \widehat{x} + w^{\star}", r"a=x+w^{\star}"),
        (r"a = \widehat{x} + w^{\star}", r"a=\widehat{x}+w"),
        (r"a = L_{kj} x_k", "a=L_{jk}x_{k}"),
        (r"a = L_{kj} x_k", "a=L_{kj}x_{j}"),
        (r"a = L_{kj} x_k", "a=L_{kj}x"),
    ],
)
def test_an_authors_slips_are_planted(tex, slipped):
    assert slipped in {"".join(slip.tex.split()) for slip in slips(tex, {"D": 3})}


@pytest.mark.parametrize(("tried", "outcome"), [([3], Outcome.SURVIVED), ([3, 2], Outcome.CAUGHT)])
def test_a_size_that_is_tried_at_one_value_lets_a_slip_survive(tried, outcome):
    cases = [prepare(D=D, a=2 * D / 1) for D in tried]
    (slip,) = (slip for slip in slips("a = 2 D", sizes(cases)) if slip.kind == "special case")
    assert replay(slip, read("a = 2 D"), cases) is outcome


@pytest.mark.parametrize(
    ("slipped", "outcome"),
    [
        ("a + b = 6", Outcome.CAUGHT),
        ("a - b = 5", Outcome.SURVIVED),  # a weak case, with b = 0, is not excused
        ("a + c = 5", Outcome.BROKEN),
        ("a + = 5", Outcome.BROKEN),
        ("(a) + b = 5", Outcome.UNCHANGED),
    ],
)
def test_each_slip_has_its_outcome(slipped, outcome):
    slip = Slip("any", "", 0, 0, slipped)
    assert replay(slip, read("a + b = 5"), [prepare(a=5, b=0)]) is outcome


def test_a_slip_that_makes_a_step_say_nothing_has_no_value():
    case = prepare(Joint("x y", {(0, 0): 1}))
    slip = Slip("any", "", 0, 0, r"p(y \mid x = 1) = 1")
    assert replay(slip, read(r"p(y \mid x = 0) = 1"), [case]) is Outcome.BROKEN


def test_a_slip_that_takes_too_long_is_undecided(monkeypatch):
    monkeypatch.setattr("bookkit.checker.replay.SECONDS_PER_SLIP", -1)
    slip = Slip("any", "", 0, 0, r"\sum_{n=1}^{3} n = 7")
    assert replay(slip, read("6 = 6"), [prepare()]) is Outcome.UNDECIDED


def test_only_wrong_values_earn_credit():
    counts = {Outcome.CAUGHT: 6, Outcome.SURVIVED: 1, Outcome.UNDECIDED: 1, Outcome.BROKEN: 92}
    assert share(Counter(counts)) == 0.75
