"""The file that the search worker loads. `docs/_scripts/search/book.ts` describes its shape."""

import json
from collections.abc import Iterable

from bookkit.render.context import address
from bookkit.render.search_entries import Entry
from bookkit.source import Book, other_language

# These pages repeat the book or quote queries, typos and all, so only their titles are indexed.
REPEATS = ("equations.md", "exercises.md", "glossary.md", "searching.md")


def repeats_the_book(book: Book, name: str) -> bool:
    return name in REPEATS or name not in book.manifest.pages


def page_json(book: Book, language: str, name: str, entries: dict[str, list[Entry]]) -> str:
    """One page's part of the index. `entries` has both languages, for each borrows titles."""
    translations = {entry.anchor: entry for entry in entries[other_language(language)]}
    chapter = book.manifest.chapter_of(name)
    page = {
        "url": address(language, name),
        "role": _role(book, name),
        "chapter": chapter.number if chapter else 0,
        "entries": [_record(entry, translations.get(entry.anchor)) for entry in entries[language]],
    }
    return _json(page)


def index_json(book: Book, language: str, pages: Iterable[str]) -> str:
    """The pages are joined as text, so that an edit to one does not encode the others again."""
    glossary = [
        {
            "anchor": term.anchor,
            "en": [term.english, *term.english_other],
            "ko": [term.korean, *term.korean_other],
        }
        for term in book.glossary
    ]
    return f'{{"language":"{language}","glossary":{_json(glossary)},"pages":[{",".join(pages)}]}}'


def _role(book: Book, name: str) -> str:
    if name == "glossary.md":
        return "glossary"
    if repeats_the_book(book, name):
        return "repeat"
    return "chapter" if name in book.manifest.sections else "reference"


def _record(entry: Entry, translation: Entry | None) -> dict[str, object]:
    record: dict[str, object] = dict(vars(entry))
    if translation and entry.kind not in ("api", "example", "solution"):
        record["alias"] = "; ".join(filter(None, [translation.title, *translation.terms]))
    return {key: value for key, value in record.items() if value}


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
