"""How a page is cut into search entries."""

import pytest

from bookkit.render.search_entries import page_entries
from bookkit.render.search_index import page_records
from bookkit.source import Book, parse
from tests.benchmarks.search_queries import indexed_pages

PAGE = r"""
# 1.2.2 Spread {#spread}

It costs \$5.

## Variance {#variance}

**Try it.** The **variance** is next.
Expand $a. b < c$ thus:

$$
v = m \tag{1.39}
$$ {name="Shortcut"}

!!! pitfall "Not so"
    Boxed.

!!! pitfall "Nor so"
    Boxed too.

Afterwards.

::example fit #fig-1-4
caption: Four fits.

### Exercise 1.5: Prove it {#ex-1-5}

Statement.

??? hint "Hint"
    Secret.

??? solution "Solution"
    Working.
"""
EXAMPLES = {"ch1/spread/fit": {"code": 'pb.fit_gaussian(x); ax.set_xlabel("x")'}}


def read(text=PAGE):
    return page_entries(parse(text, "en", "ch1/spread.md").body.children, EXAMPLES)


@pytest.fixture
def entries():
    return {entry.anchor: entry for entry in read()}


def test_each_thing_is_an_entry_with_its_kind_and_number():
    assert [(e.kind, e.anchor, e.number, e.title) for e in read()] == [
        ("page", "", "1.2.2", "Spread"),
        ("section", "variance", "", "Variance"),
        ("equation", "eq-1-39", "1.39", "Shortcut"),
        ("pitfall", "variance-pitfall", "", "Not so"),
        ("pitfall", "variance-pitfall-2", "", "Nor so"),
        ("example", "example-spread-fit", "", ""),
        ("figure", "fig-1-4", "1.4", ""),
        ("exercise", "ex-1-5", "1.5", "Prove it"),
        ("solution", "ex-1-5-solution", "1.5", "Prove it"),
    ]


def test_text_goes_to_the_entry_that_holds_it(entries):
    assert entries["variance"].text.endswith("thus: … Afterwards.")
    assert entries["variance-pitfall"].text == "Boxed."
    assert entries["fig-1-4"].text == "Four fits."
    assert entries["ex-1-5"].text == "Statement."
    assert entries["ex-1-5-solution"].text == "Working."


def test_a_hint_is_in_no_entry():
    hint = "    Secret.\n\n    $$\n    s = 1\n    $$ {#eq-secret}\n"
    assert "secret" not in str(read(PAGE.replace("    Secret.\n", hint))).lower()


def test_an_equation_keeps_its_tex_and_the_sentence_before_it(entries):
    assert entries["eq-1-39"].formula == "v = m"
    assert entries["eq-1-39"].text == "Expand $a. b < c$ thus:"


def test_a_dollar_in_prose_does_not_open_maths(entries):
    assert "$" not in entries[""].text


def test_bold_defines_a_term_unless_it_opens_a_paragraph(entries):
    assert entries["variance"].terms == ["variance"]


def test_an_example_is_known_by_what_it_calls_apart_from_drawing(entries):
    assert entries["example-spread-fit"].terms == ["fit_gaussian"]


def test_an_entry_carries_its_title_in_the_other_language(built_small_book):
    both = {"en": read(), "ko": read(PAGE.replace("Shortcut", "간편 공식"))}
    page = page_records(Book(built_small_book.root), "ko", "ch8/squares.md", both)
    equation = next(entry for entry in page["entries"] if entry["kind"] == "equation")
    assert (equation["title"], equation["alias"]) == ("간편 공식", "Shortcut")


def test_a_page_that_repeats_the_book_gives_only_its_title(built_small_book):
    pages = indexed_pages(built_small_book.root / "site", "en")
    repeats = [page["entries"] for page in pages if page["url"].endswith("/ch9/squares/")][1:]
    assert [[entry.get("text") for entry in entries] for entries in repeats] == [[None], [None]]
