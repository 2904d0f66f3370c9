"""The manifest: the chapters and pages of the book, in order."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bookkit.source.files import BookError, load_yaml, read
from bookkit.source.languages import LANGUAGES

MANIFEST = "docs/_data/contents.yml"
Words = dict[str, str]  # by language


@dataclass(frozen=True)
class Part:
    """Pages that stand together in the menu and in the contents."""

    title: Words
    summary: Words
    pages: tuple[str, ...]


@dataclass(frozen=True)
class Chapter:
    number: int
    title: Words
    parts: tuple[Part, ...]
    # Bishop's numbers that the chapter must hold, by the prefix of their ids.
    numbers: dict[str, range]
    short_addresses: bool

    @property
    def folder(self) -> str:
        return f"ch{self.number}"

    @property
    def pages(self) -> tuple[str, ...]:
        return tuple(page for part in self.parts for page in part.pages)


@dataclass(frozen=True)
class Manifest:
    front: tuple[str, ...]
    chapters: tuple[Chapter, ...]
    back: tuple[Part, ...]
    earlier_versions: tuple[str, ...]

    @property
    def sections(self) -> tuple[str, ...]:
        """The pages of the chapters."""
        return tuple(page for chapter in self.chapters for page in chapter.pages)

    @property
    def pages(self) -> tuple[str, ...]:
        return (*self.front, *self.sections, *(page for part in self.back for page in part.pages))

    def chapter_of(self, path: str) -> Chapter | None:
        """The chapter that holds a page, or a program in docs/_sections."""
        return next((c for c in self.chapters if path.startswith(f"{c.folder}/")), None)

    def public_name(self, path: str) -> str:
        """What stands for a section or a live figure in the addresses that are made for it."""
        chapter = self.chapter_of(path)
        return path.rpartition("/")[2] if chapter and chapter.short_addresses else path


def read_manifest(root: Path) -> Manifest:
    data = load_yaml(read(root / MANIFEST), MANIFEST)
    try:
        return Manifest(
            front=_pages(data["front"], ""),
            chapters=tuple(map(_chapter, data["chapters"])),
            back=tuple(_part(part, "") for part in data.get("back", ())),
            earlier_versions=tuple(data.get("earlier_versions", ())),
        )
    except KeyError as missing:
        raise BookError(f"{MANIFEST}: an entry lacks the key {missing}") from None


def _chapter(data: dict[str, Any]) -> Chapter:
    return Chapter(
        number=int(data["number"]),
        title=_words(data["title"]),
        parts=tuple(_part(part, f"ch{data['number']}/") for part in data["parts"]),
        numbers={kind: range(int(a), int(b) + 1) for kind, (a, b) in data["numbers"].items()},
        short_addresses=data.get("short_addresses") == "true",
    )


def _part(data: dict[str, Any], folder: str) -> Part:
    summary = _words(data["summary"]) if folder else {}
    return Part(_words(data["title"]), summary, _pages(data["pages"], folder))


def _pages(names: list[str], folder: str) -> tuple[str, ...]:
    return tuple(f"{folder}{name}.md" for name in names)


def _words(data: Words) -> Words:
    return {language: data[language] for language in LANGUAGES}
