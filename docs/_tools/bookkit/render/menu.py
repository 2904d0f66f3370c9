"""The menu of one language, from the manifest."""

from typing import NamedTuple, TypeAlias

from bookkit.source import Book
from bookkit.source.manifest import Part


class Group(NamedTuple):
    title: str
    entries: "Menu"


Menu: TypeAlias = list[Group | str]  # a string is the name of a page


def menu(book: Book, language: str) -> Menu:
    def groups(parts: tuple[Part, ...]) -> Menu:
        return [Group(part.title[language], list(part.pages)) for part in parts]

    manifest = book.manifest
    chapters: Menu = [
        Group(f"{chapter.number}. {chapter.title[language]}", groups(chapter.parts))
        for chapter in manifest.chapters
    ]
    if len(chapters) == 1:  # a level with one entry would only hide the next
        chapters = groups(manifest.chapters[0].parts)
    return [*manifest.front, *chapters, *groups(manifest.back)]
