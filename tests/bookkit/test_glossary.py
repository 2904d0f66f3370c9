"""The glossary's data, and the questions that only search reads."""

import pytest

from bookkit.source import Book, BookError, glossary
from tests.project import BOOK

HEADER = "\t".join(glossary.COLUMNS)
ROW = "square\t제곱\tch8/squares#square\tA number times itself.\t같은 수의 곱."
SYNONYMS = "\t".join(glossary.SYNONYM_COLUMNS)
QUESTIONS = "docs/_sections/ch8/squares/questions.yml"


def test_no_two_terms_share_the_korean_name_that_the_book_uses():
    names = [term.korean[0].replace(" ", "") for term in BOOK.glossary]
    assert len(set(names)) == len(names)


@pytest.mark.parametrize(
    ("file", "text", "complaint"),
    [
        (glossary.GLOSSARY, "english\tkorean", ":1: the columns must be"),
        (glossary.GLOSSARY, f"{HEADER}\nmean\t평균", ":2: the row lacks defined_at, english_def"),
        (glossary.GLOSSARY, f"{HEADER}\n{ROW}\t\t\tA note.", "'square' needs both languages"),
        (glossary.GLOSSARY, f"{HEADER}\n{ROW}\n{ROW}", ":3: 'square' is listed twice"),
        (glossary.SYNONYMS, f"{SYNONYMS}\ncube\t세제곱\tpower", "has no term 'power'"),
        (QUESTIONS, "square:\n  en: Why?", "square needs one line for each of"),
        (QUESTIONS, "square:\n  en: Why?\n  ko:", "square needs one line for each of"),
        (QUESTIONS, "square:\n  en: $a^2\n  ko: 왜?", "lacks its closing"),
        (QUESTIONS, "- Why?", "list the questions under anchors"),
    ],
)
def test_a_faulty_file_is_named(small_book, file, text, complaint):
    small_book.write(file, text)
    book = Book(small_book.root)
    with pytest.raises(BookError, match=f"{file}.*{complaint}"):
        _ = book.synonyms, book.questions


@pytest.mark.parametrize(
    ("file", "text"),
    [
        (glossary.GLOSSARY, f"{HEADER}\n{ROW.replace('#square', '#cube')}"),
        (QUESTIONS, "cube:\n  en: Why?\n  ko: 왜?"),
    ],
)
def test_the_build_refuses_a_passage_that_does_not_exist(small_book, file, text):
    small_book.write(file, text)
    with pytest.raises(BookError, match=f"{file}: .* has no passage #cube"):
        small_book.site().build()
