"""The book as it stands on disk. Each page is read when it is first asked for."""

import ast
import tomllib
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from bookkit.source.check_code import needed_by, read_from
from bookkit.source.checks import Check, Description, read_checks, read_descriptions
from bookkit.source.exercises import read_difficulty
from bookkit.source.files import BookError, read
from bookkit.source.glossary import Synonyms, Term, read_glossary, read_synonyms
from bookkit.source.languages import LANGUAGES, other_language
from bookkit.source.manifest import MANIFEST, read_manifest
from bookkit.source.markdown import parse
from bookkit.source.nodes import Directive, Formula, Item, Page, section_folder
from bookkit.source.parity import check_agreement
from bookkit.source.questions import read_questions

# Ids that mean one thing in the whole book, so that a link needs no page.
BOOK_WIDE = ("eq-", "fig-", "table-", "ex-")


class Book:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.manifest = read_manifest(root)
        self._pages: dict[tuple[str, str], Page] = {}
        self._targets: dict[str, dict[str, Item]] = {}

    def page(self, language: str, name: str) -> Page:
        if (language, name) not in self._pages:
            self.reread(language, name)
        return self._pages[language, name]

    def reread(self, language: str, name: str) -> Page:
        page = parse(read(self.root / "docs" / language / name), language, name)
        self._pages[language, name] = page
        return page

    def pages(self, language: str) -> list[Page]:
        return [self.page(language, name) for name in self.manifest.pages]

    def items(self, language: str = "en") -> Iterator[Item]:
        return (item for page in self.pages(language) for item in page.items)

    def formulas(self, language: str = "en") -> list[Formula]:
        return [item for item in self.items(language) if isinstance(item, Formula)]

    def directives(self, *kinds: str) -> list[Directive]:
        """The directives of these kinds that have a target. Both languages have the same."""
        found = (item for item in self.items() if isinstance(item, Directive))
        return [item for item in found if item.kind in kinds and item.target]

    def targets(self, language: str) -> dict[str, Item]:
        """Every equation, figure, table and exercise, by its id."""
        if language not in self._targets:
            found: dict[str, Item] = {}
            for item in self.items(language):
                if item.id.startswith(BOOK_WIDE) and found.setdefault(item.id, item) is not item:
                    raise BookError(f"{item.place}: #{item.id} is taken by {found[item.id].place}")
            self._targets[language] = found
        return self._targets[language]

    def program(self, target: str) -> Path:
        """The file that a name such as `ch1/gaussian/bell` stands for."""
        return self.root / "docs" / "_sections" / f"{target}.py"

    def derivations_file(self, section: str) -> Path:
        """Where a section says which of its exercises a reader can check, if it has any."""
        return self.program(f"{section_folder(section)}/derivations")

    def test_file(self, section: str) -> Path:
        chapter, _, name = section_folder(section).rpartition("/")
        return self.root / "tests" / "identities" / chapter / f"test_{name}.py"

    @cached_property
    def checks(self) -> dict[str, list[Check]]:
        """The checks of each formula, by its id."""
        found: dict[str, list[Check]] = {}
        for section in self.manifest.sections:
            for check in read_checks(self.test_file(section), section):
                found.setdefault(check.formula, []).append(check)
        return found

    def tests_of(self, section: str) -> dict[str, list[Check]]:
        """The checks of displayed formulas in a section's test file, in order, by their test."""
        every = (c for checks in self.checks.values() for c in checks if c.section == section)
        found: dict[str, list[Check]] = {}
        for check in sorted(every, key=lambda check: check.lines.start):
            if check.formula in self.targets("en"):
                found.setdefault(check.function, []).append(check)
        return found

    def check_code(self, section: str) -> list[ast.stmt]:
        """Those tests and their helpers, without the rest of the file."""
        return needed_by(self.test_file(section), self.tests_of(section))

    def read_by_checks(self, section: str) -> list[str]:
        """What those tests take from the words of their page, such as an inline definition."""
        return list(read_from(self.page("en", section), self.check_code(section)))

    @cached_property
    def descriptions(self) -> dict[str, dict[str, Description]]:
        """What the reader is told of each test, by section and then by the test's name."""
        return {
            section: read_descriptions(self.root, section) for section in self.manifest.sections
        }

    @cached_property
    def difficulty(self) -> dict[str, int]:
        return read_difficulty(self.root)

    @cached_property
    def glossary(self) -> list[Term]:
        return read_glossary(self.root)

    @cached_property
    def synonyms(self) -> list[Synonyms]:
        return read_synonyms(self.root, self.glossary)

    @cached_property
    def questions(self) -> dict[str, dict[str, dict[str, str]]]:
        """By section, anchor and language."""
        return {name: read_questions(self.root, name) for name in self.manifest.sections}

    @cached_property
    def version(self) -> str:
        return tomllib.loads(read(self.root / "pyproject.toml"))["project"]["version"]

    def validate(self) -> None:
        """Refuse a book whose files and manifest differ, or whose two languages do."""
        listed = set(self.manifest.pages)
        present = {language: self._files(language) for language in LANGUAGES}
        for language, names in present.items():
            other = other_language(language)
            for name in sorted(present[other] - names):
                raise BookError(
                    f"docs/{language}/{name}: missing translation of docs/{other}/{name}"
                )
        for name in sorted(listed ^ present["en"]):
            problem = "has no file" if name in listed else "is not listed"
            raise BookError(f"{MANIFEST}: the page {name} {problem}")
        for name in self.manifest.pages:
            check_agreement(*(self.page(language, name) for language in LANGUAGES))

    def _files(self, language: str) -> set[str]:
        folder = self.root / "docs" / language
        return {path.relative_to(folder).as_posix() for path in folder.rglob("*.md")}
