"""'Check your answer' understands numbers as people type them."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bookkit.compute.deno import Deno
from tests.project import ROOT

TWO_THIRDS = {"answer": 2 / 3, "likelihood": 3 / 4}
TWICE_POSITIVE = {"answer": 9801 / 10597, "rounded_prior": 99 / 107}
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
]
UNCLEAR = ["", "two thirds", "1/0", "2/3/1", "0.6.7", "1 2/3", "2³", "1½", "1e999", "<b>", "6" * 99]
CASES = [
    *((typed, TWO_THIRDS, "right") for typed in RIGHT),
    *((typed, TWO_THIRDS, "unclear") for typed in UNCLEAR),
    *((typed, TWO_THIRDS, "slip") for typed in ["3/4", "0.75", "75%"]),
    *((typed, TWO_THIRDS, "wrong") for typed in ["0.5", "-2/3", "0.667%", "3/2"]),
    ("0.7", TWO_THIRDS, "more-digits"),
    ("1", TWO_THIRDS, "more-digits"),
    ("0.66", TWO_THIRDS, "close"),
    ("66.7", TWO_THIRDS, "percent"),
    ("92.5%", TWICE_POSITIVE, "more-digits"),
    ("92.49%", TWICE_POSITIVE, "right"),
    ("99/107", TWICE_POSITIVE, "slip"),
    ("−1.5", {"answer": -1.5}, "right"),
    ("0", {"answer": 0.0}, "right"),
    ("0.01", {"answer": 0.0}, "wrong"),
    ("285", {"answer": 286}, "close"),
    ("176,851", {"answer": 176851}, "comma"),
    ("1,048,576", {"answer": 2**20}, "right"),
    ("5.13 × 10^-5", {"answer": 1 / 19503}, "right"),
]


@pytest.fixture(scope="module")
def verdicts():
    program = (
        f"import {{ judge }} from '{Path(Deno(ROOT).scripts, 'learning/judge.ts').as_uri()}';"
        "const cases = await new Response(Deno.stdin.readable).json();"
        "console.log(JSON.stringify(cases.map(([typed, values]) => judge(typed, values).kind)));"
    )
    return json.loads(Deno(ROOT).run("eval", program, stdin=json.dumps(CASES)))


@pytest.mark.parametrize("index", range(len(CASES)), ids=[case[0][:12] for case in CASES])
def test_an_entry_gets_its_verdict(verdicts, index):
    assert verdicts[index] == CASES[index][2]


def test_a_problem_answers_the_reader(page):
    page.goto("en/ch1/probability/")
    problem = page.locator(".answer-check:has([data-slip])").first
    values = json.loads(problem.get_attribute("data-values"))
    hint = problem.locator("[data-slip]").first

    def answer(typed):
        problem.locator("input").fill(typed)
        problem.locator("input").press("Enter")
        return problem.locator(".answer-verdict")

    expect(answer(repr(values[hint.get_attribute("data-slip")]))).to_contain_text("common slip")
    expect(hint).to_be_visible()
    expect(answer(f"{values['answer']:.2%}")).to_have_text("Correct.")
    expect(hint).to_be_hidden()
    expect(answer("<img src=x>")).to_contain_text("Type one number")
