"""'Check your answer' understands numbers and expressions as people type them."""

import json
from math import e, log, pi, sqrt
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bookkit.compute.deno import Deno
from tests.project import ROOT


def problem(answer, question="", decimals=0, **slips):
    return {"values": {"answer": answer, **slips}, "question": question, "decimals": decimals}


TWO_THIRDS = problem(2 / 3, likelihood=3 / 4)
TWICE_POSITIVE = problem(9801 / 10597, rounded_prior=99 / 107)
PEAK = problem(1.994711, decimals=3)
IN_BITS = problem(1.5, "What is the entropy of the coordinates in bits?")
RIGHT = [
    "2/3",
    "0.667",
    ".67",
    "66.7%",
    " 4 / 6 ",
    "67 %",
    "0,667",
    "２／３",
    "⅔",
    "6.67e-1",
    "≈ 0.67.",
    "3분의 2",
    "66.7 percent",
]
UNCLEAR = [
    "",
    "two thirds",
    "1/0",
    "2/3/1",
    "0.6.7",
    "1 2/3",
    "2²3",
    "1½",
    "1e999",
    "<b>",
    "6" * 121,
]
CASES = [
    *((typed, TWO_THIRDS, "right") for typed in RIGHT),
    *((typed, TWO_THIRDS, "unclear") for typed in UNCLEAR),
    *((typed, TWO_THIRDS, "slip") for typed in ["3/4", "0.75", "75%"]),
    *((typed, TWO_THIRDS, "wrong") for typed in ["0.5", "-2/3", "0.667%", "3/2"]),
    ("0.7", TWO_THIRDS, "more-digits"),
    ("1", TWO_THIRDS, "wrong"),
    ("1", problem(0.75), "wrong"),
    ("10", problem(9.5), "wrong"),
    *((typed, problem(13.5), "wrong") for typed in ["13", "14"]),
    *((typed, problem(3.15), "unrounded") for typed in ["3.1", "3.2"]),
    *((typed, problem(3.15), "right") for typed in ["3.15", "3.150", "63/20"]),
    ("54", problem(53.92), "close"),
    *((typed, PEAK, "more-decimals") for typed in ["2.0", "1.99"]),
    *((typed, PEAK, "right") for typed in ["1.995", "1.9947"]),
    *((typed, PEAK, "close") for typed in ["2", "2.000", "1.994"]),
    *((typed, IN_BITS, "right") for typed in ["1.5 bits", "3/2bit", "1.5 Bits."]),
    *((typed, IN_BITS, "unit") for typed in ["1.5 nats", "1.5 pi", "1.5 in"]),
    ("2 bits", IN_BITS, "wrong"),
    ("21개", problem(21, "계수는 모두 몇 개인가?"), "right"),
    ("21만", problem(21, "만든 계수는 모두 몇 개인가?"), "unit"),
    ("0.66", TWO_THIRDS, "close"),
    ("66.7", TWO_THIRDS, "percent"),
    ("92.5%", TWICE_POSITIVE, "more-digits"),
    ("92.49%", TWICE_POSITIVE, "right"),
    ("99/107", TWICE_POSITIVE, "slip"),
    ("−1.5", problem(-1.5), "right"),
    ("0", problem(0.0), "right"),
    ("0.01", problem(0.0), "wrong"),
    ("285", problem(286), "close"),
    ("176,851", problem(176851), "comma"),
    ("1,048,576", problem(2**20), "right"),
    ("5.13 × 10^-5", problem(1 / 19503), "right"),
    ("5.13×10⁻⁵", problem(1 / 19503), "right"),
    ("1 - 1/3", TWO_THIRDS, "right"),
    ("1 - 1/4", TWO_THIRDS, "slip"),
    ("1/sqrt(2 pi * 0.04)", problem(5 / sqrt(2 * pi), decimals=3), "right"),
    ("log2(8)/2 bits", IN_BITS, "right"),
    ("log2(8)/2 nats", IN_BITS, "unit"),
    ("math.log(8,2)", problem(log(82)), "comma"),
    ("1/2x", TWO_THIRDS, "unit"),
    *((typed, problem(1001), "comma") for typed in ["1,000 + 1", "0,5*2"]),
]
VALUES = {
    6: ["10-4", "10 − 4", "3!", "2(1+2)", "(1+1)(1+2)", "= 12÷(1+1)", "1+2*3-1", "9-2-1", "4--2"],
    12: ["3×4", "3 x 4", "3*4", "3·4", r"3 \times 4", r"$3\cdot4$", "３＊４", "5!/10", "8/2*3"],
    3: ["log2(8)", "log2 8", "log₂8", r"\log_2 8", r"\log_{10}{1000}", "ln 8 / ln 2", "ln e^3"],
    9: ["2³+1", "3²", "(1+2)²", "6²/2²", "(1/3)⁻²"],
    -4: ["-2²", "-2^2", "-(-2)^2", "4cos(pi)"],
    1 / 8: ["2^-3", "2**-3", "2^{-3}", "(1/2)^3", "1/2^3", "25% * 50%"],
    1 / 3: [r"\frac{1}{3}", r"\frac13", r"\dfrac{1}{1+2}", r"\left(\frac{2}{6}\right)"],
    log(2): ["ln 2", "ln2", "LN(2)", r"\ln 2", "-ln 0.5", r"\frac12\ln 4", "ln 6 - ln 3"],
    sqrt(2) / 2: ["sqrt(2)/2", "√2/2", r"\frac{\sqrt{2}}{2}", "2^(-1/2)", "sin(π/4)"],
    1 / (2 * pi): ["1/(2 pi)", "1/(2π)", r"\frac{1}{2\pi}"],
    10: [r"\binom{5}{2}", r"\dbinom53", r"2\binom{5}{1}", r"\binom{1000}{999}/100"],
    2: ["np.log(np.e**2)", "math.log2(4)", "np.log10(100)", "numpy.sqrt(4)", "2*np.exp(0)"],
    2 * pi: ["2pi", "2 π", "2*pi", r"2\pi"],
    1 / e: ["e^-1", "1/e", "exp(-1)", "2e^-1 - e^-1"],
}
REFUSED = {
    "brackets": ["1/2pi", "1/2(3)", "1/2 ln 2", "ln 2/3", "√2π", "2^3^2", "e^2pi", r"1\frac12"],
    "base": ["log 8", "log(8)", "log28", "log2", r"\log 2"],
    "undefined": [
        *["1/(1/0)", "ln 0", "sqrt(-1)", "2.5!", "171!", "9^999", "log_1 2", "log_0 2"],
        *[r"\binom{2}{3}", r"\binom{2.5}{1}", r"\binom{10^{15}}{10^{14}}"],
    ],
    "unclosed": ["(1+2", "2(3", r"\frac{1}{2"],
    "equation": ["1+2=3", "x = 3"],
    "syntax": ["2²3", "ln²2", "1+", "1+2)", "5!!", r"\sqrt[3]{8}", "alert(1)", "(" * 120],
    "superscript": ["2²!", "2³ %", "2³⁻¹", "2⁻"],
    "length": ["1+" * 60 + "1"],
}


def judged(cases):
    program = (
        f"import {{ judge }} from '{Path(Deno(ROOT).scripts, 'learning/judge.ts').as_uri()}';"
        "const cases = await new Response(Deno.stdin.readable).json();"
        "console.log(JSON.stringify(cases.map(([typed, problem]) => judge(typed, problem))));"
    )
    return json.loads(Deno(ROOT).run("eval", program, stdin=json.dumps(cases)))


@pytest.fixture(scope="module")
def verdicts():
    return [verdict["kind"] for verdict in judged(CASES)]


def found_in_verdicts(field, groups):
    expected = {typed: key for key, group in groups.items() for typed in group}
    verdicts = judged([(typed, TWO_THIRDS) for typed in expected])
    return dict(zip(expected, (verdict.get(field) for verdict in verdicts), strict=True)), expected


def test_an_expression_is_worked_out():
    found, expected = found_in_verdicts("read", VALUES)
    assert found == pytest.approx(expected)


def test_an_expression_is_refused_with_the_reason():
    found, expected = found_in_verdicts("reason", REFUSED)
    assert found == expected


@pytest.mark.parametrize("index", range(len(CASES)), ids=[case[0][:12] for case in CASES])
def test_an_entry_gets_its_verdict(verdicts, index):
    assert verdicts[index] == CASES[index][2]


def test_a_problem_answers_the_reader(page):
    page.goto("en/ch1/probability/")
    form = page.locator(".answer-check:has([data-slip])").first
    values = json.loads(form.get_attribute("data-values"))
    hint = form.locator("[data-slip]").first

    def answer(typed):
        form.locator("input").fill(typed)
        form.locator("input").press("Enter")
        return form.locator(".answer-verdict")

    expect(answer(repr(values[hint.get_attribute("data-slip")]))).to_contain_text("common slip")
    expect(hint).to_be_visible()
    expect(answer(f"{values['answer']:.2%}")).to_have_text("Correct.")
    expect(hint).to_be_hidden()
    expect(answer("<b>x</b>")).to_contain_text("Type one number")
    expect(answer("10-4=6")).to_contain_text("only the result")


def test_an_expression_shows_its_value_and_outlives_the_page(page):
    page.goto("en/ch1/entropy/")
    form = page.locator(".answer-check[id$=three-states]")
    form.locator("input").fill("ln 2")
    page.reload()
    form.locator("input").press("Enter")
    expect(form.locator(".answer-reading")).to_have_text("Read as 0.6931472")
    page.locator(".language-switch").click()
    expect(form.locator("button")).to_have_text("확인")
    expect(form.locator("input")).to_have_value("ln 2")


@pytest.mark.parametrize(
    ("address", "name", "typed", "verdict"),
    [
        ("en/ch1/gaussian/", "peak-height", "2.0", "decimal places"),
        ("ch1/gaussian/", "peak-height", "1.995", "정답이다"),
        ("en/ch1/entropy/", "three-states", "1.5 nats", "“nats”"),
        ("ch1/dimensionality/", "quadratic-terms", "21개", "정답이다"),
    ],
)
def test_the_question_sets_the_precision_and_the_unit(page, address, name, typed, verdict):
    page.goto(address)
    form = page.locator(f".answer-check[id$={name}]")
    form.locator("input").fill(typed)
    form.locator("input").press("Enter")
    expect(form.locator(".answer-verdict")).to_contain_text(verdict)
