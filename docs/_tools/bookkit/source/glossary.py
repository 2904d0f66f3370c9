"""The terms that the book defines, and the words that only search knows."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bookkit.source.files import BookError, read

GLOSSARY = "docs/_data/glossary.tsv"
COLUMNS = [
    *["english", "korean", "defined_at", "english_definition", "korean_definition"],
    *["english_other", "korean_other", "english_note", "korean_note"],
]
SYNONYMS = "docs/_data/synonyms.tsv"
SYNONYM_COLUMNS = ["english", "korean", "see"]


@dataclass(frozen=True)
class Names:
    """What one thing is called in each language, with the usual name first."""

    english: tuple[str, ...]
    korean: tuple[str, ...]

    @property
    def anchor(self) -> str:
        words = re.findall(r"[a-z0-9]+", self.english[0].lower().replace("'", ""))
        return "term-" + "-".join(words)


@dataclass(frozen=True)
class Term(Names):
    """An entry of the glossary. The definition and the note are by language."""

    page: str
    section: str  # the id of the passage on that page, or empty for its top
    definition: dict[str, str]
    note: dict[str, str]


@dataclass(frozen=True)
class Synonyms(Names):
    """Words that the book does not define. If `see` names a term, their anchor leads to it."""

    see: str


def read_glossary(root: Path) -> list[Term]:
    found: dict[str, Term] = {}
    for place, row in _rows(root, GLOSSARY, COLUMNS, required=5):
        page, _, section = row["defined_at"].partition("#")
        term = Term(
            (row["english"], *_names(row["english_other"])),
            (row["korean"], *_names(row["korean_other"])),
            f"{page}.md",
            section,
            {"en": row["english_definition"], "ko": row["korean_definition"]},
            {"en": row["english_note"], "ko": row["korean_note"]},
        )
        if bool(term.note["en"]) != bool(term.note["ko"]):
            raise BookError(f"{place}: the note on {row['english']!r} needs both languages")
        if found.setdefault(term.anchor, term) is not term:
            raise BookError(f"{place}: {row['english']!r} is listed twice")
    return list(found.values())


def read_synonyms(root: Path, glossary: list[Term]) -> list[Synonyms]:
    defined, found = {term.english[0] for term in glossary}, []
    for place, row in _rows(root, SYNONYMS, SYNONYM_COLUMNS, required=2):
        found.append(words := Synonyms(_names(row["english"]), _names(row["korean"]), row["see"]))
        if words.see and words.see not in defined:
            raise BookError(f"{place}: the glossary has no term {words.see!r}")
        if words.english[0] in defined:
            raise BookError(f"{place}: {words.english[0]!r} is in the glossary, so remove it here")
    return found


def _rows(
    root: Path, name: str, columns: list[str], required: int
) -> Iterator[tuple[str, dict[str, str]]]:
    """Each row with its place. The first `required` cells must be filled."""
    lines = read(root / name).splitlines()
    header, *rows = csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    if header != columns:
        raise BookError(f"{name}:1: the columns must be {', '.join(columns)}")
    for line, row in enumerate(rows, start=2):
        if len(row) > len(columns):
            raise BookError(f"{name}:{line}: a row has at most {len(columns)} cells")
        # Editors trim the tabs at the end.
        cells = dict.fromkeys(columns, "") | dict(zip(columns, map(str.strip, row), strict=False))
        if empty := [column for column in columns[:required] if not cells[column]]:
            raise BookError(f"{name}:{line}: the row lacks {', '.join(empty)}")
        yield f"{name}:{line}", cells


def _names(cell: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in cell.split(";") if name.strip())
