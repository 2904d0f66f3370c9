"""Each exercise takes a right derivation, refuses wrong lines, and agrees with the book."""

import re

import pytest

from bookkit.checker.mutants import slips
from bookkit.checker.notation import expression
from bookkit.checker.notation import read as strict_steps
from bookkit.derivations import describe, read
from tests.bookkit.derivations.exercises import DERIVATIONS, PAGES, marked, pasted, results, typed

TYPED = {exercise: lines for exercise, *lines in typed()}
# Kinds of slip that no symmetry of a formula can excuse. A sign can, inside a square.
SLIPS = ("constant", "exponent", "size", "inequality")


@pytest.mark.parametrize("exercise", DERIVATIONS)
def test_a_right_derivation_reaches_every_goal_and_no_wrong_line_is_true(exercise):
    right, wrong = TYPED[exercise]
    found = results(exercise, "\n".join(right + wrong))
    assert [line["verdict"] == "true" for line in found] == [True] * len(right) + [False] * len(
        wrong
    )
    reached = sorted(goal for line in found for goal in line["reached"])
    assert reached == list(range(len(DERIVATIONS[exercise].goals)))


@pytest.mark.parametrize("exercise", DERIVATIONS)
def test_the_books_own_solution_has_no_false_line(exercise):
    for before, display in pasted(exercise):
        found = results(exercise, before + display)
        assert [line["tex"] for line in found if line["verdict"] == "false"] == []


@pytest.mark.parametrize("exercise", DERIVATIONS)
def test_slips_planted_in_the_books_solution_are_not_true(exercise):
    for before, display in pasted(exercise):
        for step in strict_steps(re.sub(r"\$\$.*", "", display)):
            planted = [slip for slip in slips(step.text) if slip.kind in SLIPS]
            for slip in planted[: not step.text.startswith(tuple(marked(exercise, "~")))]:
                line = results(exercise, before + slip.tex)[-1]
                assert line["verdict"] != "true" or line["defines"], str(slip)


@pytest.mark.parametrize("exercise", DERIVATIONS)
def test_the_first_line_is_true_and_a_goal_typed_alone_is_not_reached(exercise):
    derivation = DERIVATIONS[exercise]
    (start,) = results(exercise, derivation.start)
    assert (start["verdict"], start["reached"]) == ("true", [])
    for goal in derivation.targets:
        (line,) = results(exercise, goal.tex)
        assert (line["verdict"], line["reached"], line["defines"]) == ("true", [], False)
        assert "result that a goal asks for" in line["message"]


@pytest.mark.parametrize("exercise", DERIVATIONS)
def test_the_setting_is_in_both_languages_and_says_how_to_type_each_symbol(exercise):
    derivation = DERIVATIONS[exercise]
    assert f"{{#{exercise}}}" in PAGES[exercise].read_text(encoding="utf-8")
    english, korean = (describe(derivation, language) for language in ("en", "ko"))
    pairs = [(english["assumptions"], korean["assumptions"])]
    for symbol, translated in zip(english["symbols"], korean["symbols"], strict=True):
        pairs.append((symbol["meaning"], translated["meaning"]))
        (line,) = read(derivation, f"({symbol['typed']})", "en")
        assert expression(line["tex"]) is expression(f"({symbol['tex']})")
    for en, ko in pairs:
        assert re.search("[가-힣]", ko) and not re.search("[가-힣]", en)
