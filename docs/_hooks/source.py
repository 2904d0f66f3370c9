"""Read the formulas, directives and headings of a page.

The site and the formula checks both get their TeX from here, which is why the formula
shown is the formula tested.
"""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from _hooks.project import DOCS, ROOT, BookError, read
from _hooks.tex import without_text

FENCE = re.compile(r"`{3,}|~{3,}")
HEADING = re.compile(r"(#{1,6}) +(.*?)(?: +\{ *#([^\s}]+)[^}]*\})?")
DIRECTIVE = re.compile(r"::([a-z]+)(?: +([\w/-]+))?(?: +#([a-z0-9-]+))?")
FIELD = re.compile(r"([a-z][a-zA-Z0-9_]*): *(.*)")
TAG = re.compile(r"\s*\\tag\{(\d+\.\d+)\}")
ATTRIBUTE = re.compile(r'#(?P<id>eq-[a-z0-9-]+)|(?P<key>name|argued)="(?P<value>[^"]+)"')


@dataclass(frozen=True, kw_only=True)
class Item:
    """Something on a page, from `line` to `last_line` (counted from 1)."""

    language: str
    page: str
    line: int
    last_line: int
    id: str

    @property
    def place(self) -> str:
        return f"docs/{self.language}/{self.page}:{self.line}"


@dataclass(frozen=True, kw_only=True)
class Heading(Item):
    level: int
    title: str


@dataclass(frozen=True, kw_only=True)
class Formula(Item):
    tex: str
    number: str | None
    name: str | None
    argued: str | None

    @property
    def skeleton(self) -> str:
        """The mathematics alone, which must be the same in both languages."""
        return " ".join(without_text(self.tex).split())


@dataclass(frozen=True, kw_only=True)
class Directive(Item):
    """A block such as `::figure probability/boxes #fig-1-9`, with its `key: value` lines."""

    kind: str
    target: str
    fields: dict[str, str]

    def field(self, name: str) -> str:
        if not self.fields.get(name):
            raise BookError(f"{self.place}: ::{self.kind} {self.target} needs a line '{name}: …'")
        return self.fields[name]

    def file(self, path: Path) -> Path:
        """A file that the directive names, which must exist."""
        if not path.is_file():
            raise BookError(f"{self.place}: there is no file {path.relative_to(ROOT).as_posix()}")
        return path


def formula_id(name: str) -> str:
    """The id of the formula that a number such as `1.39`, or a name, stands for."""
    return "eq-" + name.removeprefix("eq-").replace(".", "-")


def page_names(language: str) -> list[str]:
    """The pages of one language, or those of them that PRMLBOOK_PAGES names."""
    folder = DOCS / language
    names = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.md"))
    chosen = os.environ.get("PRMLBOOK_PAGES", "").replace(",", " ").split()
    return [name for name in names if not chosen or name.removesuffix(".md") in chosen]


def page_text(language: str, page: str) -> str:
    return read(DOCS / language / page)


def page_items(language: str, page: str) -> tuple[Item, ...]:
    return parse(page_text(language, page), language, page)


def items(language: str) -> list[Item]:
    return [item for page in page_names(language) for item in page_items(language, page)]


def formulas(language: str = "en") -> list[Formula]:
    """Every displayed formula of the book."""
    return [item for item in items(language) if isinstance(item, Formula)]


@lru_cache(maxsize=512)
def parse(text: str, language: str, page: str) -> tuple[Item, ...]:
    found: list[Item] = []
    lines = enumerate((line.strip() for line in text.split("\n")), start=1)
    for number, line in lines:
        place = f"docs/{language}/{page}:{number}"
        if fence := FENCE.match(line):
            next((closing for _, closing in lines if closing == fence[0]), None)
        elif "$$" in re.sub(r"`[^`]*`", "", line):
            found.append(_formula([line, *_block(lines)], language, page, number))
        elif re.match(r"::[a-z]", line):
            found.append(_directive([line, *_block(lines)], language, page, number))
        elif heading := HEADING.fullmatch(line):
            if not re.fullmatch(r"[\w.-]+", heading[3] or "", flags=re.ASCII):
                raise BookError(f"{place}: the heading needs an English id, such as {{#variance}}")
            found.append(
                Heading(
                    language=language,
                    page=page,
                    line=number,
                    last_line=number,
                    id=heading[3],
                    level=len(heading[1]),
                    title=heading[2],
                )
            )
    return tuple(found)


def _block(lines: Iterator[tuple[int, str]]) -> Iterator[str]:
    """The lines up to the next blank one."""
    for _, line in lines:
        if not line:
            return
        yield line


def _formula(block: list[str], language: str, page: str, line: int) -> Formula:
    place = f"docs/{language}/{page}:{line}"
    match = re.fullmatch(r"\$\$((?:(?!\$\$).)+)\$\$ *(?:\{(.*)\})?", "\n".join(block), re.DOTALL)
    if not match:
        raise BookError(
            f"{place}: a displayed formula is a block of its own, from $$ to $$, "
            "with a blank line after it and none inside"
        )
    tex, attributes = match[1], match[2] or ""
    if unknown := ATTRIBUTE.sub("", attributes).strip():
        raise BookError(f'{place}: expected #eq-…, name="…" or argued="…", not {unknown!r}')
    given = {m["key"] or "id": m["value"] or m["id"] for m in ATTRIBUTE.finditer(attributes)}
    numbers = TAG.findall(tex)
    if len(numbers) + ("id" in given) != 1:
        raise BookError(f"{place}: a displayed formula needs either one \\tag or one {{#eq-…}}")
    if numbers and "name" not in given:
        raise BookError(f'{place}: equation {numbers[0]} needs {{name="…"}} after its closing $$')
    return Formula(
        language=language,
        page=page,
        line=line,
        last_line=line + len(block) - 1,
        id=given.get("id") or formula_id(numbers[0]),
        tex=TAG.sub("", tex).strip(),
        number=numbers[0] if numbers else None,
        name=given.get("name"),
        argued=given.get("argued"),
    )


def _directive(block: list[str], language: str, page: str, line: int) -> Directive:
    place = f"docs/{language}/{page}:{line}"
    head = DIRECTIVE.fullmatch(block[0])
    if not head:
        raise BookError(f"{place}: expected '::kind target #id', not {block[0]!r}")
    fields: dict[str, str] = {}
    for text in block[1:]:
        if field := FIELD.fullmatch(text):
            fields[field[1]] = field[2]
        elif fields:
            fields[next(reversed(fields))] += " " + text
        else:
            raise BookError(f"{place}: expected 'name: value' or a blank line, not {text!r}")
    return Directive(
        language=language,
        page=page,
        line=line,
        last_line=line + len(block) - 1,
        id=head[3] or "",
        kind=head[1],
        target=head[2] or "",
        fields=fields,
    )
