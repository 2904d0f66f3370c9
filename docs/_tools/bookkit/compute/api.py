"""Read the signatures and docstrings of the library."""

from functools import cache
from pathlib import Path
from typing import Any, TypedDict


class Documented(TypedDict):
    path: str
    kind: str  # module, class, function, property, classmethod or attribute
    parameters: str  # in their brackets; empty for what is not called
    text: str  # Markdown
    members: list["Documented"]


def document(init_file: Path, target: str) -> Documented:
    return _documented(_package(init_file.parent)[target.partition(".")[2]], target)


@cache
def _package(folder: Path) -> Any:
    import griffe  # only workers need it

    return griffe.load(folder.name, search_paths=[folder.parent], docstring_parser="google")


def _documented(thing: Any, path: str) -> Documented:
    members = thing.all_members if thing.is_class or thing.is_module else {}
    shown = [
        member
        for name, member in members.items()
        if (name == "__call__" or not name.startswith("_"))
        and not member.is_imported
        and member.docstring
    ]
    kinds = sorted(thing.labels & {"property", "classmethod"}) or [thing.kind.value]
    return {
        "path": path,
        "kind": kinds[0],
        "parameters": _parameters(thing) if thing.is_class or thing.is_function else "",
        "text": "\n\n".join(map(_section, thing.docstring.parsed)),
        # Properties first, and each kind in the order of the source.
        "members": [
            _documented(member, f"{path}.{member.name}")
            for member in sorted(shown, key=lambda member: member.is_function)
        ],
    }


def _parameters(thing: Any) -> str:
    written: list[str] = []
    for parameter in thing.parameters:
        stars = {"var_positional": "*", "var_keyword": "**"}.get(parameter.kind.name, "")
        if parameter.kind.name == "keyword_only" and not any(w[0] == "*" for w in written):
            written.append("*")
        if parameter.name not in ("self", "cls"):
            default = "" if stars or parameter.default is None else f"={parameter.default}"
            written.append(f"{stars}{parameter.name}{default}")
    return f"({', '.join(written)})"


def _section(section: Any) -> str:
    kind = section.kind.value
    if kind == "text":
        return section.value
    if kind == "admonition":
        return f"*{section.title}.* {section.value.description}"
    if kind == "examples":
        parts = (
            f"```pycon\n{text}\n```" if part.value == "examples" else text
            for part, text in section.value
        )
        return "\n\n".join(["{.doc-section-title}\nExamples", *parts])
    entries = []
    for entry in section.value:
        name = getattr(entry, "name", "")
        words = [name and f"**`{name}`**", entry.annotation and f"`{entry.annotation}`"]
        description = " ".join(entry.description.split())
        entries.append(f"- {' '.join(filter(None, words))}: {description}")
    return f"{{.doc-section-title}}\n{kind.capitalize()}\n\n" + "\n".join(entries)
