"""The file that the search worker loads. `docs/_scripts/search/book.ts` describes its shape."""

import json

from _hooks import glossary
from _hooks.search.entries import REPEATS, Entry

Pages = dict[str, list[Entry]]


def index_json(language: str, entries: dict[str, Pages]) -> str:
    """One language's index. `entries` holds every language that has been built."""
    translations = {
        (name, entry.anchor): entry
        for other, pages in entries.items()
        if other != language
        for name, page in pages.items()
        for entry in page
    }
    index = {
        "language": language,
        "glossary": [
            {
                "anchor": term.anchor,
                "en": [term.english, *term.english_other],
                "ko": [term.korean, *term.korean_other],
            }
            for term in glossary.terms()
        ],
        "pages": [
            {
                "url": page[0].url,
                "role": _role(name),
                "entries": [_record(e, translations.get((name, e.anchor))) for e in page],
            }
            for name, page in entries[language].items()
        ],
    }
    return json.dumps(index, ensure_ascii=False, separators=(",", ":"))


def _role(name: str) -> str:
    if name == "glossary.md":
        return "glossary"
    if name.startswith(REPEATS):
        return "repeat"
    return "chapter" if name.startswith("ch") and "/" in name else "reference"


def _record(entry: Entry, translation: Entry | None) -> dict[str, object]:
    record: dict[str, object] = {key: value for key, value in vars(entry).items() if key != "url"}
    if translation and entry.kind not in ("api", "example", "solution"):
        record["alias"] = "; ".join(filter(None, [translation.title, *translation.terms]))
    return {key: value for key, value in record.items() if value}
