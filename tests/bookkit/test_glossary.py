"""The glossary's data."""

import pytest

from bookkit.source import BookError, glossary
from tests.project import BOOK

HEADER = "\t".join(glossary.COLUMNS)


def test_no_two_terms_share_the_korean_name_that_the_book_uses():
    names = [term.korean.replace(" ", "") for term in BOOK.glossary]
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
def test_a_faulty_row_stops_the_build_and_is_named(text, complaint, tmp_path):
    path = tmp_path / glossary.GLOSSARY
    path.parent.mkdir(parents=True)
    path.write_text(text, encoding="utf-8")
    with pytest.raises(BookError, match=complaint):
        glossary.read_glossary(tmp_path)
