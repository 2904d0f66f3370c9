"""Refuse a book whose two languages differ in anything but their words."""

from itertools import zip_longest

from _hooks import source
from _hooks.project import LANGUAGES, BookError
from _hooks.source import Directive, Formula, Heading, Item


def check_languages_agree() -> None:
    korean, english = (set(source.page_names(language)) for language in LANGUAGES)
    for page in sorted(korean ^ english):
        present, missing = ("ko", "en") if page in korean else ("en", "ko")
        raise BookError(f"docs/{missing}/{page}: missing translation of docs/{present}/{page}")
    for page in sorted(korean):
        for pair in zip_longest(*(source.page_items(language, page) for language in LANGUAGES)):
            if _outline(pair[0]) != _outline(pair[1]):
                sides = (
                    f"  {item.place if item else f'docs/{language}/{page}'}: {_outline(item)}"
                    for language, item in zip(LANGUAGES, pair, strict=True)
                )
                raise BookError(f"{page}: the two languages differ\n" + "\n".join(sides))


def _outline(item: Item | None) -> str:
    """What must not change in translation."""
    match item:
        case Formula():
            return f"{'argued ' if item.argued else ''}formula #{item.id}: {item.skeleton}"
        case Directive():
            return f"::{item.kind} {item.target} #{item.id} with {sorted(item.fields)}"
        case Heading():
            return f"heading of level {item.level} #{item.id}"
    return "nothing more"
