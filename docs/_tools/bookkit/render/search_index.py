"""The file that the search worker loads. `docs/_scripts/search/book.ts` describes its shape."""

import json
from collections.abc import Iterable
from typing import Any, TypeAlias

from bookkit.render.context import address
from bookkit.render.search_entries import Entry
from bookkit.source import Book, BookError, other_language
from bookkit.source.glossary import GLOSSARY
from bookkit.source.questions import questions_file

# These pages repeat the book or quote queries, typos and all, so only their titles are indexed.
REPEATS = ("equations", "exercises.md", "glossary.md", "searching.md")
Indexed: TypeAlias = dict[str, Any]  # a page with its entries


def repeats_the_book(book: Book, name: str) -> bool:
    return name.startswith(REPEATS) or name not in book.manifest.pages


def page_records(book: Book, language: str, name: str, entries: dict[str, list[Entry]]) -> Indexed:
    """One page's part of the index. `entries` has both languages, for each borrows names."""
    own, other = (
        _records(book, one, name, entries[one]) for one in (language, other_language(language))
    )
    for anchor, record in own.items():
        if anchor in other and record["kind"] not in ("api", "example", "solution"):
            names = [other[anchor]["title"], *other[anchor]["terms"], other[anchor]["questions"]]
            record["alias"] = "; ".join(filter(None, names))
    chapter = book.manifest.chapter_of(name)
    return {
        "url": address(language, name),
        "role": _role(book, name),
        "chapter": chapter.number if chapter else 0,
        "entries": [{k: v for k, v in record.items() if v} for record in own.values()],
    }


def index_json(book: Book, language: str, pages: Iterable[Indexed]) -> str:
    glossary: list[dict[str, object]] = [
        {"en": t.english, "ko": t.korean, "anchor": t.anchor, "definition": t.definition[language]}
        for t in book.glossary
    ]
    glossary += [{"en": words.english, "ko": words.korean} for words in book.synonyms]
    index = {"language": language, "glossary": glossary} | in_columns(list(pages))
    return json.dumps(index, ensure_ascii=False, separators=(",", ":"))


def in_columns(pages: list[Indexed]) -> dict[str, Any]:
    """Each field of all the entries in one list. Like next to like compresses 8% better."""
    entries = [entry for page in pages for entry in page["entries"]]
    fields = dict.fromkeys(field for entry in entries for field in entry)
    return {
        "pages": [page | {"entries": len(page["entries"])} for page in pages],
        "columns": {field: [entry.get(field) for entry in entries] for field in fields},
    }


def _role(book: Book, name: str) -> str:
    if name == "glossary.md":
        return "glossary"
    if repeats_the_book(book, name):
        return "repeat"
    return "chapter" if name in book.manifest.sections else "reference"


def _records(book: Book, language: str, name: str, entries: list[Entry]) -> dict[str, Any]:
    """The entries by anchor, with their questions and the glossary's terms that they define."""
    records = {entry.anchor: vars(entry) | {"questions": ""} for entry in entries}

    def record_at(anchor: str, file: str) -> dict[str, Any]:
        if anchor not in records:
            raise BookError(f"{file}: docs/{language}/{name} has no passage #{anchor}")
        return records[anchor]

    for anchor, texts in book.questions.get(name, {}).items():
        record_at(anchor, questions_file(name))["questions"] = texts[language]
    for term in (term for term in book.glossary if term.page == name):
        record = record_at(term.section, GLOSSARY)
        called = (term.korean if language == "ko" else term.english)[0]
        if not any(bold.lower().startswith(called.lower()) for bold in record["terms"]):
            record["terms"] = [*record["terms"], called]
    return records
