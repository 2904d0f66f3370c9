"""The page behind a mark shows a case that the real test computed, and is never stale."""

import logging
from fractions import Fraction

import pytest
from bs4 import BeautifulSoup

from bookkit.source import BookError

EN, KO = "docs/en/ch9/squares.md", "docs/ko/ch9/squares.md"
TEST, WORDS = "tests/identities/ch9/test_squares.py", "docs/_sections/ch9/squares/checks.yml"
READS_THE_PAGE = """\
from hypothesis import given

from tests.identities import strategies as some
from tests.identities.book import exact, holds
from tests.identities.section import section

page = section(__file__)
UNUSED = 1 / 0


@exact("9.1")
@given(a=some.rationals())
def test_a_square_expands(a):
    holds("9.1", using=page.defines("b ="), a=a)
"""


def checks(output, language="en"):
    (page,) = (
        p for p in output.pages if (p.language, p.name) == (language, "checks/ch9/squares.md")
    )
    return BeautifulSoup(page.html, "html.parser")


def maths(page, selector):
    return [tex.text for tex in page.select(f"{selector} annotation")]


def test_a_case_has_its_words_its_bindings_and_the_value_of_each_side(small_book):
    output = small_book.site().build()
    for language, title, words in [("en", "The square", "Two whole"), ("ko", "합의", "정수 두")]:
        page = checks(output, language)
        assert page.select_one("#test_a_square_expands").text.startswith(title)
        assert words in page.select_one(".case p").text
        assert maths(page, ".case-item") == ["a = 9", "b = 3"]
        assert maths(page, "dt") == ["(a + b)^{2}", "{} = a^{2} + 2ab + b^{2}"]
        assert maths(page, "dd") == ["144", "144"]


def test_a_case_follows_an_inline_definition_and_ignores_other_prose(small_book, caplog):
    def edit(old, new):
        for name in (EN, KO):
            small_book.replace(name, old, new)
        return [small_book.root / EN, small_book.root / KO]

    small_book.write(TEST, READS_THE_PAGE)
    edit("::answer", "$b = a/7$\n\n::answer")
    site = small_book.site()
    page = checks(site.build())
    a = Fraction(maths(page, ".case-item")[0].removeprefix("a = "))
    assert a not in (0, 1, -1)
    assert f"b = {a / 7}" in maths(page, ".case-item")
    assert (
        maths(page, "dd")
        == [r"\dfrac{{{}}}{{{}}}".format(*((8 * a / 7) ** 2).as_integer_ratio())] * 2
    )

    assert site.update(edit("$a < b$", "$a < b$, $c = 2$"))
    with caplog.at_level(logging.INFO, "bookkit"):
        small_book.site().build()
    assert caplog.messages == []

    assert site.update(edit("a/7", "a/11")) is None
    assert f"b = {a / 11}" in maths(checks(small_book.site().build()), ".case-item")


def test_a_false_formula_is_a_warning_on_every_build_and_shows_no_values(small_book, caplog):
    for name in (EN, KO):
        small_book.replace(name, "2ab", "3ab")
    for _ in ("computed", "cached"):
        caplog.clear()
        page = checks(small_book.site().build())
        (warning,) = (r.message for r in caplog.records if r.levelno == logging.WARNING)
        assert f"{TEST}: test_a_square_expands fails" in warning
        assert "144 = 171 is false" in page.select_one(".case-failure").text
        assert not page.select("dd")


def test_a_section_builds_before_its_words_and_its_tests_are_written(small_book):
    (small_book.root / WORDS).unlink()
    assert maths(checks(small_book.site().build()), "dd") == ["144", "144"]
    (small_book.root / TEST).unlink()
    assert "checks/ch9/squares.md" not in {page.name for page in small_book.site().build().pages}


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        (TEST, "b=3)", "b=3", f"{TEST}:6: "),
        (WORDS, ", ko: 합의 제곱", "", f"{WORDS}: test_a_square_expands needs a title"),
        (WORDS, "  title", "  symbols: { c: c }\n  title", "draws no c"),
    ],
)
def test_a_faulty_file_is_named(small_book, name, old, new, message):
    small_book.replace(name, old, new)
    with pytest.raises(BookError, match=message):
        small_book.site().build()
