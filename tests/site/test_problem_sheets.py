"""A problem sheet has every statement of its section, and gives nothing away."""

import pytest
from bs4 import BeautifulSoup

from bookkit.source.exercises import exercises
from bookkit.source.tex import without_working
from tests.project import BOOK

SECTIONS = [name for name in BOOK.manifest.sections if any(exercises(BOOK.page("en", name).body))]


def article(site, address):
    html = (site / address.removesuffix(".md") / "index.html").read_text("utf-8")
    return BeautifulSoup(html[html.index("<article") : html.index("</article>")], "html.parser")


@pytest.mark.parametrize("prefix", ["", "en/"])
def test_a_sheet_has_the_exercises_of_its_section_and_no_help(site, prefix):
    for name in SECTIONS:
        sheet = article(site, f"{prefix}problems/{name}")
        items = BOOK.page("en", name).items
        assert [h["id"] for h in sheet.select("h2")] == [i.id for i in items if i.id[:3] == "ex-"]
        assert sheet.select(".hint, .solution, .answer-check, .derivation") == []


def test_a_sheet_shows_the_formulas_that_a_statement_names(site):
    sheet = article(site, "en/problems/ch1/expectations")
    shown = [equation["id"] for equation in sheet.select(".equation")]
    assert shown[:2] == ["recalled-eq-1-38", "recalled-eq-1-39"]
    assert "eq-1-128" in shown and "recalled-eq-1-128" not in shown


@pytest.mark.parametrize(
    ("lines", "result"),
    [
        (r"a &= b && \text{why} \\ &= c \\ &= d \\ &\quad + e", "a = d + e"),
        (r"& a \\ &= b \\ &= c \\ &= d", "a = d"),
        (r"a &= b \\ &= c", None),
        (r"a &= b \\ &\le c \\ &= d", None),
        (r"a &= b \\ c &= d \\ e &= f", None),
    ],
)
def test_only_a_long_chain_of_equalities_loses_its_working(lines, result):
    tex = rf"\begin{{aligned}} {lines} \end{{aligned}}"
    assert without_working(tex) == (result or tex)


def test_a_sheet_keeps_what_introduces_its_exercises(site):
    assert "Both exercises use the model" in article(site, "en/problems/ch3/model-comparison").text
