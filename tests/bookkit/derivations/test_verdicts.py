"""Chains, names, counter-examples, limits and messages."""

import re
from fractions import Fraction

import pytest

from bookkit.derivations import check, limits
from bookkit.derivations.messages import MESSAGES
from tests.benchmarks.derivations import score
from tests.bookkit.derivations.exercises import DERIVATIONS, DOCS, results, verdicts

START = "var[f] = E[(f - E[f])^2]"
GOAL = "= E[f^2] - E[f]^2"


def reached(*lines):
    return [goal for line in results("1.5", "\n".join(lines)) for goal in line["reached"]]


def test_a_counter_example_can_be_checked_by_hand():
    (line,) = results("1.36", "|a - b| = a - b")
    given = {name: Fraction(value) for name, value in line["given"]}
    assert line["verdict"] == "false"
    a, b = given["a"], given["b"]
    assert [Fraction(value) for _, value in line["sides"]] == [abs(a - b), a - b]


def test_a_counter_example_shows_the_distribution_and_the_function():
    (line,) = results("1.5", "E[f^2] = E[f]^2")
    assert [name for name, _ in line["given"]] == ["p(x)", "f(x)"]


def test_one_slip_is_one_false_line_and_breaks_the_chain():
    slip = "= E[f^2] + E[f]^2"
    onward = [START, slip, "= E[f]^2 + E[f^2]"]
    assert verdicts("1.5", "\n".join(onward)) == ["true", "false", "true"]
    assert verdicts("1.5", "\n".join([START, slip, GOAL])) == ["true", "false", "true"]
    assert verdicts("1.5", "\n".join([START, slip, "= 1"])) == ["true", "false", "false"]
    assert reached(START, slip, GOAL) == reached(START, "= E[q]", GOAL) == []
    assert reached(START, "Now expand the square.", GOAL) == [0]


def test_a_line_that_is_true_only_by_skipping_a_slip_says_so():
    *_, last = results("1.6", "cov[x, y] = E[x y]\n= 0")
    assert last["verdict"] == "true"
    assert re.search(r"compared with \$.*cov.*\$ in line 1", last["message"])
    assert "does not follow from the line above" in last["message"]
    *_, after_unread = results("1.5", "\n".join([START, "= E[q]", GOAL]))
    assert "compared with" in after_unread["message"]
    assert "does not follow" not in after_unread["message"]


def test_a_goal_is_not_reached_early_or_by_padding():
    assert reached(START, "= E[f^2] - 2 E[f] E[f] + E[f]^2") == []
    assert reached("1 = 1", "2 = 1 + 1", "var[f] " + GOAL) == []
    assert reached("var[f] = var[f]", GOAL, "= -E[f]^2 + E[f^2]") == []
    assert reached("var[f] = 2 var[f] - var[f]", GOAL) == []
    assert results("1.6", "cov[x, y] = 0 x y = 0")[0]["reached"] == []


def test_names_are_plainly_definitions_and_never_replace_a_symbol():
    found = results("1.5", "m = E[f]\ng(x) = f(x) - m\nE[g] = 0\nm = E[f^2]\nlet f = x\nv = v + 1")
    assert [line["verdict"] for line in found] == ["true"] * 3 + ["false"] + ["unread"] * 2
    assert [line["defines"] for line in found] == [True] * 2 + [False] * 4
    assert "not checked" in found[0]["message"]
    assert verdicts("1.11", "mu_M = 1/N sum_n x_n^2") == ["unread"]


def test_a_line_that_holds_only_at_the_solution_says_so():
    zero, consequence = "d/dmu ln p = 0", "sum_n x_n = N mu"
    assert verdicts("1.11", consequence) == ["unread"]
    found = results("1.11", f"{zero}\n{consequence}\nd/dmu ln p = sum_n (x_n - mu)")
    assert [line["verdict"] for line in found] == ["true", "true", "false"]
    assert "not true in general" in found[1]["message"]


def test_an_inequality_may_hold_at_the_solution_but_not_by_a_tie():
    zero, curvature = "d/dx N(x|mu,sigma^2) = 0", "d^2/dx^2 N(x|mu,sigma^2)"
    assert verdicts("1.9", f"{curvature} < 0") == ["false"]
    found = results("1.9", f"{zero}\n{curvature} < 0\n{curvature} > 0\n(x - mu)^2 <= 0")
    assert [line["verdict"] for line in found] == ["true", "true", "false", "false"]
    assert "not true in general" in found[1]["message"]
    assert verdicts("1.33", "H[y|x] = 0\nH[y] <= H[x]\nH[y] < H[x]") == ["true", "true", "false"]


@pytest.mark.parametrize(
    ("exercise", "false", "true"),
    [
        ("1.1", "E(w) > 0", "E(w) >= 0"),
        ("1.2", "E_tilde(w) > E(w)", "E_tilde(w) >= E(w)"),
        ("1.4", "p_y(y) <= 1", "p_y(y) > 0"),
        ("1.4", "f''(x) = -2", "f''(x_hat) <= 0"),
        ("1.5", "E[f^2] > 0", "E[f^2] >= var[f]"),
        ("1.5", "E[f] = f(E[x]) + var[x] f''(x)/2", "E[f - E[f]] = 0"),
        ("1.8", "E[x^2] >= E[x]", "int y^2 N(y|mu,sigma^2) dy >= sigma^2"),
        ("1.8", "E[x^2] = sigma if mu = 0", "E[x^2] = sigma^2 if mu = 0"),
        ("1.9", "det(Sigma) >= 1", "N(x|mu,Sigma) < N(mu|mu,Sigma) if x != mu"),
        ("1.11", "ln p < 0", "p > 0"),
        ("1.11", "sigma_ML^2 > 0", "sigma_ML^2 >= 0"),
        ("1.16", "N(D,M) <= (D+M)^3", "N(D,M) > n(D,M)"),
        ("1.20", "p(r) < p(r_hat)", "p(r) <= p(r_hat)"),
        ("1.26", "E[x] = 0", "int int p(x,t) dx dt = 1"),
        ("1.30", "KL(p||q) = KL(q||p)", "KL(q||p) = int q(x) ln(q(x)/p(x)) dx"),
        ("1.32", "H[x] > 0", "q(y) > 0"),
        ("2.7", "mu_ML < 1", "0 < lambda < 1"),
        ("2.10", "alpha_l = alpha_K", "sum_j alpha_j = alpha_0"),
        ("2.35", "Tr(Sigma^2) = Tr(Sigma)^2", "Tr(Sigma) = Tr(Sigma^T)"),
        ("2.41", "a >= 1", "a > 0"),
        ("2.59", "int y^2 f(y) dy = 2", "int f(y) dy = 1"),
        ("3.4", "epsilon_ni^2 = sigma^2", "E[epsilon_ni^2] = sigma^2"),
        ("3.6", "Tr(Sigma^-1 Sigma) = 2", "Tr(Sigma) > 0"),
        ("3.14", "psi_0(x) = 2/N", "psi_0(x) = 1/sqrt(N)"),
        ("3.16", "w^T w = M", "Tr(I_M) = M"),
        ("3.23", "det(beta S_0) = beta^2 det(S_0)", "det(beta S_0) = beta^M det(S_0)"),
        ("3.x4", "V < sigma^2", "V = sigma^2 M/N"),
    ],
)
def test_the_cases_separate_a_false_line_from_its_true_neighbour(exercise, false, true):
    assert verdicts(exercise, f"{false}\n{true}") == ["false", "true"]


@pytest.mark.parametrize(
    "text",
    [
        "E[|x - mu|] = sigma sqrt(2/pi)",
        "int_-1^2 |x| dx = 5/2",
        "int_1^inf 1/x^2 dx = 1",
        "int (x - mu) dx = 0",
        "int 1 dx > 0",
    ],
)
def test_an_integral_that_depends_on_its_nodes_decides_nothing(text):
    (line,) = results("1.8", text)
    assert line["verdict"] == "unread" and "accurately" in line["message"]


def test_a_corner_can_be_checked_in_two_pieces_and_excuses_no_large_error():
    split = "2 int_mu^inf (x - mu) p(x) dx = sigma sqrt(2/pi)"
    assert verdicts("1.8", f"{split}\nE[|x - mu|] = sigma") == ["true", "false"]


def test_the_other_layout_of_a_jacobian_is_not_called_false():
    assert verdicts("1.32", "dy/dx = A\ndy/dx = A^T\ndy/dx = A^-1") == ["unread", "true", "false"]


@pytest.mark.parametrize(
    ("name", "unread"),
    [
        ("blind", ["H[y] = H[x] + ln det A"]),  # it has no value where det A < 0
        # A column times a matrix has no value.
        ("blind_2_3", ["mu_N = (Sigma_0^-1 mu_0 + N Sigma^-1 mu_ML)(Sigma_0^-1 + N Sigma^-1)^-1"]),
        ("blind_2_3_second", []),
    ],
)
def test_no_line_of_the_benchmark_gets_the_wrong_verdict(name, unread):
    text = (DOCS.parent / f"tests/benchmarks/derivations_{name}.tsv").read_text(encoding="utf-8")
    scores = [score(*row.split("\t")) for row in text.splitlines()[1:]]
    assert [(s.line, s.verdict) for s in scores if not s.agrees] == [(x, "unread") for x in unread]


@pytest.mark.parametrize(
    "text",
    [
        "exp(-1000) = 0",
        "exp(-50 - x^2) = exp(-60 - x^2)",
        "ln 2 + 10^-12 = ln 2",
        "10^12 + ln 2 = 10^12 + ln 3",
        "1/0 = 2/0",
        "ln(-1) = ln(-2)",
        "E[x^2] ≈ E[x]^2",
        "E[x^2] ∝ E[x]",
        "E[x^2] = E[x] + const",
        "E[x] = 7 if x = 100",
        "E[x^2] = 5 if mu = 1",
        "E[x] > E[x] + 1 <=> E[x] > E[x] + 2",
        "E[x] = 7 <=> 2 E[x] = 15",
        "sum_x x p(x) = int x^2 p(x) dx",
    ],
)
def test_nothing_is_true_for_want_of_a_test(text):
    assert verdicts("1.8", text) != ["true"]


@pytest.mark.parametrize(
    "costly",
    [
        "9^9^9",
        "1000000!",
        "(9^9999)^9999",
        "binom(10^9, 10^8)",
        "sum_{n=1}^{10^30} n",
        "sum_{n=1}^{300} sum_{m=1}^{300} n m",
        "prod_{n=1}^{9000} 9^300",
        "int int int int (a b)(c u) da db dc du",
    ],
)
def test_a_costly_line_is_refused_at_a_stated_limit_and_the_next_is_checked(costly):
    first, second = results("1.8", f"{costly} = 1\nE[x] = mu")
    assert (first["verdict"], second["verdict"]) == ("unread", "true")
    assert f"{limits.STEPS:,} steps" in first["message"]


def test_a_wrong_line_may_use_up_its_steps_in_the_second_look():
    first, second = results("3.6", "d/dW ln det C = W\nC = C^T")
    assert f"{limits.STEPS:,} steps" in first["message"] and second["verdict"] == "true"


@pytest.mark.parametrize("stage", ["statements._chains", "trials._refutation"])
def test_an_unforeseen_exception_is_a_message_about_one_line(monkeypatch, stage):
    def fail(*_):
        monkeypatch.undo()
        raise KeyError

    monkeypatch.setattr(f"bookkit.derivations.{stage}", fail)
    first, second = check(DERIVATIONS["ex-1-8"], "E[x] = 2 mu\nE[x] = mu", "en")
    assert (first["verdict"], second["verdict"]) == ("unread", "true")
    assert "failed on this line (KeyError)" in first["message"]


def test_the_size_of_a_text_is_limited():
    for text, most in [
        ("x = " + "x + " * limits.CHARACTERS + "x", limits.CHARACTERS),
        ("x = " + "(" * 50 + "x" + ")" * 50, limits.DEPTH),
        ("x = " + "-" * 300 + "x", limits.DEPTH),
        ("x = x\n" * (limits.LINES + 1), limits.LINES),
    ]:
        last = results("1.8", text)[-1]
        assert last["verdict"] == "unread" and str(most) in last["message"]


def test_every_message_is_in_both_languages_and_claims_no_proof():
    for english, korean in MESSAGES.values():
        assert re.search("[가-힣]", korean)
        assert sorted(re.findall(r"{\w+}", english)) == sorted(re.findall(r"{\w+}", korean))
        assert not re.search("proo?[fv]|증명", english + korean)
    for line in results("1.5", f"m = E[f]\n{START}\n= 0\n= q", "ko"):
        assert re.search("[가-힣]", line["message"])
