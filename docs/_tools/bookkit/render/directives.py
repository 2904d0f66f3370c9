"""How a formula and each `::directive` become HTML. See also `expansions`."""

from collections.abc import Callable

from bookkit.render import (
    answers,
    derivations,
    equations,
    glossary,
    listings,
    live_figures,
    offline,
    snippets,
    worked_cases,
)
from bookkit.render.context import Context
from bookkit.render.html import Content
from bookkit.source import Node

RENDERERS: dict[str, Callable[[Node, Context], Content]] = {
    "formula": equations.equation,
    "recall": equations.recalled,
    "case": worked_cases.worked_case,
    "example": snippets.example,
    "figure": snippets.figure,
    "table": snippets.table,
    "explorer": live_figures.explorer,
    "answer": answers.answer_check,
    "offline": offline.save_buttons,
    "derivation": derivations.derivation,
    "contents": listings.contents,
    "equations": listings.equation_index,
    "exercises": listings.exercise_index,
    "argued": listings.argued_formulas,
    "glossary": glossary.glossary_list,
}
