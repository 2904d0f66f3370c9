"""The Korean and English terms of `_data/glossary.tsv`, for the glossary page and for search."""

import csv
import re
from dataclasses import dataclass
from pathlib import Path

from bookkit.source.files import BookError, read

GLOSSARY = "docs/_data/glossary.tsv"
COLUMNS = ["english", "korean", "english_other", "korean_other", "english_note", "korean_note"]


@dataclass(frozen=True)
class Term:
    """The book's name for a thing in each language, and the other names that readers know."""

    english: str
    korean: str
    english_other: tuple[str, ...]
    korean_other: tuple[str, ...]
    english_note: str
    korean_note: str

    @property
    def anchor(self) -> str:
        return "term-" + "-".join(re.findall(r"[a-z0-9]+", self.english.lower().replace("'", "")))


def read_glossary(root: Path) -> list[Term]:
    lines = read(root / GLOSSARY).splitlines()
    header, *rows = csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    if header != COLUMNS:
        raise BookError(f"{GLOSSARY}:1: the columns must be {', '.join(COLUMNS)}")
    found: dict[str, Term] = {}
    for line, row in enumerate(rows, start=2):
        place = f"{GLOSSARY}:{line}"
        if not 2 <= len(row) <= len(COLUMNS) or not all(row[:2]):
            raise BookError(f"{place}: a row needs both names, and at most {len(COLUMNS)} cells")
        cells = row + [""] * (len(COLUMNS) - len(row))  # editors trim the tabs at the end
        term = Term(cells[0], cells[1], _names(cells[2]), _names(cells[3]), cells[4], cells[5])
        if bool(term.english_note) != bool(term.korean_note):
            raise BookError(f"{place}: the note on {term.english!r} needs both languages")
        if found.setdefault(term.anchor, term) is not term:
            raise BookError(f"{place}: {term.english!r} is listed twice")
    return list(found.values())


def _names(cell: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in cell.split(";") if name.strip())
