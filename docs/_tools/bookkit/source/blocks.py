"""Read a heading, a displayed formula or a directive from its lines.

The site and the formula checks both get their TeX from here, which is why the formula
shown is the formula tested.
"""

import re
from collections.abc import Iterator
from typing import TypedDict

from bookkit.source.files import BookError
from bookkit.source.nodes import Directive, Formula, Heading, formula_id, section_folder

HEADING = re.compile(r"(.*?) +\{ *#([A-Za-z0-9_.-]+) *\}")
DIRECTIVE = re.compile(r"::([a-z]+)(?: +([\w./-]+))?(?: +#([a-z0-9-]+))?")
FIELD = re.compile(r"([a-z][a-zA-Z0-9_]*): *(.*)")
TAG = re.compile(r"\s*\\tag\{(\d+\.\d+)\}")
ATTRIBUTE = re.compile(
    r'#(?P<id>eq-[a-z0-9-]+)|(?P<field>name|argued)="(?P<value>[^"]+)"|\b(?P<key>key)\b'
)
NAMES_A_PROGRAM = ("example", "figure", "table", "explorer", "answer")
LONE_BLOCK = (
    "a displayed formula is a block of its own, from $$ to $$, "
    "with a blank line after it and none inside"
)


class Where(TypedDict):
    language: str
    page: str
    line: int


def fault(where: Where, message: str) -> BookError:
    return BookError(f"docs/{where['language']}/{where['page']}:{where['line']}: {message}")


def heading(text: str, level: int, optional: bool, where: Where) -> Heading:
    match = HEADING.fullmatch(text)
    if not match:
        raise fault(where, "the heading needs an English id, such as {#variance}")
    return Heading(**where, id=match[2], level=level, title=match[1], optional=optional)


def formula(text: str, labels: Iterator[str], where: Where) -> Formula:
    match = re.fullmatch(r"\$\$((?:(?!\$\$).)+)\$\$ *(?:\{(.*)\})?", text, re.DOTALL)
    if not match:
        raise fault(where, LONE_BLOCK)
    tex, attributes = match[1], match[2] or ""
    if unknown := ATTRIBUTE.sub("", attributes).strip():
        raise fault(where, f'expected #eq-…, name="…", argued="…" or key, not {unknown!r}')
    given = {
        m["field"] or m["key"] or "id": m["value"] or m["id"]
        for m in ATTRIBUTE.finditer(attributes)
    }
    numbers = TAG.findall(tex)
    if len(numbers) + ("id" in given) != 1:
        raise fault(where, "a displayed formula needs either one \\tag or one {#eq-…}")
    if numbers and "name" not in given:
        raise fault(where, f'equation {numbers[0]} needs {{name="…"}} after its closing $$')
    return Formula(
        **where,
        id=given.get("id") or formula_id(numbers[0]),
        tex=TAG.sub("", tex).strip(),
        number=numbers[0] if numbers else None,
        name=given.get("name"),
        argued=given.get("argued"),
        key="key" in given,
        label=numbers[0] if numbers else next(labels),
    )


def directive(text: str, where: Where) -> tuple[Directive, dict[str, int]]:
    """The directive, and the line on which each of its fields starts."""
    first, *rest = text.split("\n")
    head = DIRECTIVE.fullmatch(first)
    if not head:
        raise fault(where, f"expected '::kind target #id', not {first!r}")
    fields: dict[str, str] = {}
    starts: dict[str, int] = {}
    for number, line in enumerate(rest, start=where["line"] + 1):
        if field := FIELD.fullmatch(line):
            fields[field[1]], starts[field[1]] = field[2], number
        elif fields:
            fields[next(reversed(fields))] += " " + line
        else:
            raise fault(where, f"expected 'name: value' or a blank line, not {line!r}")
    kind, target = head[1], head[2] or ""
    if kind in NAMES_A_PROGRAM and target and "/" not in target:
        target = f"{section_folder(where['page'])}/{target}"
    return Directive(**where, id=head[3] or "", kind=kind, target=target, fields=fields), starts
