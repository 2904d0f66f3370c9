"""The Korean and English terms of `_data/glossary.tsv`, for the glossary page and for search."""

import csv
import re
from dataclasses import dataclass

from _hooks.project import DOCS, BookError, read

GLOSSARY = DOCS / "_data" / "glossary.tsv"
COLUMNS = ["english", "korean", "english_other", "korean_other", "english_note", "korean_note"]

_HEADING_OR_TERM = re.compile(r"^#+ .*\{#(?P<anchor>[\w-]+)\}$|\*\*(?P<term>[^*\n]+)\*\*", re.M)
_SECTION = re.compile(r"^# (?P<number>[\d.]+) ", re.M)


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


def terms() -> list[Term]:
    header, *rows = csv.reader(read(GLOSSARY).splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)
    if header != COLUMNS:
        raise BookError(f"docs/_data/glossary.tsv:1: the columns must be {', '.join(COLUMNS)}")
    found: dict[str, Term] = {}
    for line, row in enumerate(rows, start=2):
        place = f"docs/_data/glossary.tsv:{line}"
        if not 2 <= len(row) <= len(COLUMNS) or not all(row[:2]):
            raise BookError(f"{place}: a row needs both names, and at most {len(COLUMNS)} cells")
        cells = row + [""] * (len(COLUMNS) - len(row))  # editors trim the tabs at the end
        term = Term(cells[0], cells[1], _names(cells[2]), _names(cells[3]), cells[4], cells[5])
        if bool(term.english_note) != bool(term.korean_note):
            raise BookError(f"{place}: the note on {term.english!r} needs both languages")
        if found.setdefault(term.anchor, term) is not term:
            raise BookError(f"{place}: {term.english!r} is listed twice")
    return list(found.values())


def glossary_markdown(language: str) -> str:
    """`::glossary`: a table in the order of the language's own alphabet."""
    korean = language == "ko"
    places = definitions(language)
    rows = [
        "| 용어 | 영어 | 다른 이름과 참고 |"
        if korean
        else "| Term | Korean | Other names, and notes |",
        "|---|---|---|",
    ]
    for term in sorted(terms(), key=lambda term: _key(term.korean if korean else term.english)):
        own, other = (term.korean, term.english) if korean else (term.english, term.korean)
        others = [", ".join(term.english_other), ", ".join(term.korean_other)]
        spellings = (own, *(term.korean_other if korean else term.english_other))
        place = next((places[key] for key in map(_key, spellings) if key in places), "")
        remarks = [*(reversed(others) if korean else others)]
        if note := term.korean_note if korean else term.english_note:
            remarks.append(f"<small>{note}</small>")
        rows.append(
            f'| <span id="{term.anchor}"></span>{f"[{own}]({place})" if place else own} '
            f'| <span lang="{"en" if korean else "ko"}">{other}</span> '
            f"| {'<br>'.join(filter(None, remarks))} |"
        )
    return "\n".join(rows)


def definitions(language: str) -> dict[str, str]:
    """A link to the first section that sets each term in bold, by the term without its spaces."""
    pages = {path: read(path) for path in (DOCS / language).glob("ch*/*.md")}
    places: dict[str, str] = {}
    for path in sorted(pages, key=lambda path: (_section_number(pages[path]), path)):
        anchor = ""
        for match in _HEADING_OR_TERM.finditer(pages[path]):
            anchor = match["anchor"] or anchor
            if match["term"]:
                places.setdefault(_key(match["term"]), f"{path.parent.name}/{path.name}#{anchor}")
    return places


def _section_number(page: str) -> tuple[bool, list[int]]:
    """Sorts pages in the order of the book, with the unnumbered ones last."""
    title = _SECTION.search(page)
    number = title["number"] if title else ""
    return not number, [int(part) for part in number.split(".") if part]


def _names(cell: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in cell.split(";") if name.strip())


def _key(name: str) -> str:
    return re.sub(r"\(.*\)|\W", "", name.lower()).removesuffix("s")
