"""Maths as students type it is read as the book's strict TeX, or refused at a place."""

import itertools
import random
import re

import pytest

from bookkit.checker.notation import read as strict_steps
from bookkit.derivations import read
from tests.bookkit.derivations.exercises import DERIVATIONS, DOCS, results, typed, verdicts

E, VAR = r"\mathbb{E}", r"\operatorname{var}"
SPELLINGS = [
    (
        "1-6",
        rf"{E}[x^2]",
        ["E[x^2]", "E(x**2)", "E[X²]", r"\mathbb E\left[x^{2}\right]", "Ｅ［ｘ＾２］"],
    ),
    ("1-6", rf"{VAR}[x]", ["Var(x)", r"\text{Var}[X]", r"\operatorname{Var}\big(x\big)", "V[x]"]),
    ("1-6", rf"{E}[x]^2", ["E[x]^2", "E^2[x]", "(E[x])^2", "(EX)^2", "$E[x]^2$."]),
    ("1-6", r"p(x \mid y)", ["p(x|y)", "P(X | Y)", r"\Pr(x \mid y)", "p(x\u00a0∣\u00a0y)"]),
    ("1-6", r"\frac{1}{2} x", ["1/2 x", r"\frac12 x", "½x", "1/2*x", r"\tfrac{1}{2}\,x", "(1/2)x"]),
    ("1-6", r"\frac{p(x, y)}{p(x) p(y)}", ["p(x,y)/p(x)p(y)", "p(x,y) / (p(x) p(y))"]),
    ("1-6", r"\lvert x \rvert \lvert y \rvert", ["|x||y|", "abs(x) abs(y)", r"\left|x\right| |y|"]),
    ("1-6", r"x^{10} e^{-x^2}", ["x^10 e^(-x^2)", "x^10 e^-x^2", "x¹⁰ e^{−x²}"]),
    ("1-6", r"\ln x", ["ln x", "log(x)", r"\log x", "lnx"]),
    ("1-6", r"\sum_{x} x p(x)", ["sum_x x p(x)", "∑ xp(x)", "Σₓ x·p(x)", r"\sum\limits_x x\,p(x)"]),
    (
        "1-6",
        r"\int_0^{\infty} x \mathrm{d}x",
        ["int_0^inf x dx", "∫_0^∞ x*dx", r"\int_0^\infty dx\, x"],
    ),
    ("1-11", r"\sum_{n=1}^{N} x_n", ["sum_{n=1}^N x_n", "sum_(n=1)^N xn", "sum_n=1^N xₙ"]),
    (
        "1-11",
        r"\sigma_{\mathrm{ML}}^2",
        ["sigma_ML^2", "σ²_ML", r"\sigma^2_{\text{ML}}", "sigma_ml^2"],
    ),
    ("1-11", r"\frac{\partial}{\partial \mu} (x_n - \mu)", ["d/dmu(x_n - mu)", "(∂/∂μ) (x_n − μ)"]),
    ("1-1", r"\mathbf{w}^{\mathsf{T}} \mathbf{w}", ["w^T w", "w'w", "wᵀw", r"\bm{w}^\top \vec w"]),
    ("1-1", r"\lVert \mathbf{w} \rVert^2", ["||w||^2", "‖w‖²", "norm(w)^2", r"\|w\|^2"]),
    ("1-1", "A_{ij} w_j x^j", ["A_ij w_jx^j", "A_{i,j} w_j x**j", "Aij wj x^j"]),
    ("1-32", r"\mathbf{A}^{-1} \mathbf{y}", ["A^-1 y", "A⁻¹y", "A^(-1) * y"]),
    (
        "1-31",
        r"\mathrm{I}[x, y] \ne 1",
        ["I(x;y) != 1", "I[X, Y] ≠ 1", r"\[ I(x,y) \neq 1 \tag{2} \]"],
    ),
    ("1-30", r"\mathrm{KL}(p \| q)", ["KL(p||q)", r"D_{KL}(p \| q)", r"D_{\mathrm{KL}}(p‖q)"]),
    ("1-6", "x = y", ["x = y  (by the sum rule)", "so x = y, since they agree", "x = y # 2 + 2"]),
    (
        "1-6",
        "x = y",
        [r"x &= y && \text{why} \\", "따라서 x = y 이다.", "1. x = y (정의)", "x = y  (1.38)"],
    ),
]


@pytest.mark.parametrize(("exercise", "strict", "spellings"), SPELLINGS)
def test_spellings_of_one_formula_are_read_alike(exercise, strict, spellings):
    for text in spellings:
        (line,) = read(DERIVATIONS[f"ex-{exercise}"], text, "en")
        assert line["tex"], text
        assert strict_steps(line["tex"])[0].claim is strict_steps(strict)[0].claim, text


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("E[x] = 1/2x", "/2x", "denominator"),
        ("E[x] = x^1/2", "^1/2", "exponent"),
        ("E[x] = ln(x)^2", "ln(x)^2", "logarithm"),
        ("E[x] = x2", "2", "power or a factor"),
        ("E[x] = E[x", "[", "not closed"),
        ("E[x] = E[x] +", "+", "must follow"),
        ("E[x] = E[q]", "q", "$x, y$"),
        ("E[x] = E[x] squared", "squared", "word"),
        ("H[z] = 0", "z", "not in force"),
        ("Vra[x] = 0", "Vra", "word"),
        ("E[x] = int x p(x)", "int", "dx"),
        ("E[x] = 1 + ... + x", "...", "Dots"),
    ],
)
def test_what_cannot_be_read_is_marked_with_a_reason(text, place, words):
    (line,) = results("1.6", text)
    assert (line["verdict"], text[slice(*line["span"])]) == ("unread", place)
    assert words in line["message"]


@pytest.mark.parametrize(
    "tail",
    ["// 2", "% 2", "-- 1", "— 1", "<-9", " plus sigma", " (0.5)", "(sigam + 1)", r"\text{ + 1}"],
)
def test_arithmetic_is_never_dropped_as_a_reason(tail):
    assert verdicts("1.8", f"E[x] = mu {tail}") != ["true"]


def test_a_reason_in_words_is_dropped_but_a_negation_is_not():
    for tail in ["// symmetry", "<- linearity", "-- see above", "(non-negative weights)"]:
        assert verdicts("1.8", f"E[x] = mu {tail}") == ["true"]
    assert verdicts("1.8", "not E[x] = mu") == ["unread"]


def guide_examples(language):
    page = (DOCS / language / "derivations.md").read_text(encoding="utf-8")
    examples = re.findall("`(.+?)`", page.partition("{#typing}")[2].partition("\n## ")[0])
    assert len(examples) > 30
    return examples


def test_every_example_in_the_guide_is_read_and_has_a_value_in_some_exercise():
    examples = dict.fromkeys(guide_examples("en") + guide_examples("ko"))
    exercises = ["1.5", "1.6", "1.17", "1.21", "1.11", "1.1", "1.32", "1.8", "2.6", "2.24", "2.53"]
    for example in examples:
        text = {"=": "1 = 1", "<=": "1 <= 2", ">=": "2 >= 1", "!=": "1 != 2"}.get(example, example)
        if text.startswith("="):
            text = f"var[f]\n{text}"
        elif "=" not in re.sub("{.*?}", "", text):
            text = f"{text} = {text}"
        text = "m = E[f]\n" * bool(re.search(r"\bm\b", text)) + text
        found = (results(exercise, text)[-1] for exercise in exercises)
        assert any(line["verdict"] == "true" and line["tex"] for line in found), example


def test_layout_yields_nothing_and_an_expression_may_run_over_lines():
    text = "$$\n\\begin{aligned}\nE[x+y] &= E[x] \\\\\n\n&\\quad + E[y]\n\\end{aligned}\n$$"
    assert [(line["line"], line["verdict"]) for line in results("1.6", text)] == [
        (3, "true"),
        (5, "true"),
    ]
    assert verdicts("1.6", text.replace("+ E[y]", "- E[y]")) == ["false", "false"]


def test_a_leading_minus_opens_a_chain_or_continues_the_expression_above():
    opens = "m = E[x]\n-(x - m)^2\n= -x^2 + 2 m x - m^2"
    found = results("1.6", opens)
    assert [line["verdict"] for line in found] == ["true"] * 3
    assert [line["defines"] for line in found] == [True, False, False]
    for wrapped in ["var[x] = E[x^2]\n- E[x]^2", "var[x]=E[x^2]\n-E[x]^2"]:
        assert verdicts("1.6", f"{wrapped}\n= cov[x, x]") == ["true"] * 3
    assert verdicts("1.6", "var[x] = E[x^2]\n-E[x]^2") == ["true"] * 2


def test_a_line_with_typing_errors_still_gets_exactly_one_verdict():
    chance = random.Random(0)
    for exercise, right, _ in typed():
        lines = []
        for line in chance.choices(right, k=3):
            at = chance.randrange(len(line))
            lines.append(line[:at] + chance.choice(["", *"_^|(){d/=,'"]) + line[at + 1 :])
        assert [line["line"] for line in results(exercise, "\n".join(lines))] == [1, 2, 3]


def test_the_lines_of_another_exercise_raise_no_exception():
    for (exercise, *_), (_, right, wrong) in itertools.pairwise(typed()):
        assert len(results(exercise, f"{right[0]}\n{wrong[-1]}")) == 2
