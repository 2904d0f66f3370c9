"""The glossary's data, and the page made from it."""

import pytest

from _hooks import glossary
from _hooks.project import LANGUAGES, BookError

HEADER = "\t".join(glossary.COLUMNS)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_shows_every_spelling_that_search_knows(language):
    rows = glossary.glossary_markdown(language).splitlines()[2:]
    assert len(rows) == len(glossary.terms())
    for term in glossary.terms():
        (row,) = (row for row in rows if f'id="{term.anchor}"' in row)
        for name in (term.english, term.korean, *term.english_other, *term.korean_other):
            assert name in row


@pytest.mark.parametrize(("language", "term"), [("en", "covariance"), ("ko", "공분산")])
def test_a_term_links_to_the_section_that_defines_it(language, term):
    assert f"[{term}](ch1/expectations.md#" in glossary.glossary_markdown(language)


def test_no_two_terms_share_the_korean_name_that_the_book_uses():
    names = [term.korean.replace(" ", "") for term in glossary.terms()]
    assert len(set(names)) == len(names)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("english\tkorean", ":1: the columns must be"),
        (f"{HEADER}\nmean", ":2: a row needs both names"),
        (f"{HEADER}\nmean\t평균\t\t\tA note.", ":2: the note on 'mean' needs both languages"),
        (f"{HEADER}\nmean\t평균\nMean\t평균값", ":3: 'Mean' is listed twice"),
    ],
)
def test_a_faulty_row_stops_the_build_and_is_named(text, complaint, tmp_path, monkeypatch):
    path = tmp_path / "glossary.tsv"
    path.write_text(text, encoding="utf-8")
    monkeypatch.setattr(glossary, "GLOSSARY", path)
    with pytest.raises(BookError, match=complaint):
        glossary.terms()
