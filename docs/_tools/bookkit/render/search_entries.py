"""Cut a page into the things that a reader may search for."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from bookkit.compute.examples import Example
from bookkit.compute.results import RUNS_AN_EXAMPLE
from bookkit.render.live_figures import explorer_id
from bookkit.render.snippets import program_id
from bookkit.source import Directive, Formula, Heading, Node
from bookkit.source.syntax import KINDS

BOXES = ("solution", "question", "pitfall", "erratum", "note")
WORDS = ("text", "math", "code", "link", "em", "strong")

_LABEL = re.compile(rf"(?:(?:{'|'.join(KINDS)})\s)?(\d+(?:\.[XP]?\d+)+):?\s+")
_NUMBERED = re.compile(r"(?:fig|table)-(\d+)-(\d+)")
_SENTENCE = re.compile(r"(?:\$[^$]*\$|[^$])+?(?:[.?!]\s|$)")
_NAME_IN_CODE = re.compile(r"(?:(?<=def )|(?<=[\w)\]]\.))[A-Za-z]\w{2,}")
_DRAWING = re.compile(r"\b(?:plt|ax\w*|fig\w*)(?:\[[^\]]*\])?\.\w+")


@dataclass
class Entry:
    """One result. In `title`, `terms` and `text`, maths is TeX between dollar signs."""

    kind: str
    anchor: str
    title: str = ""
    number: str = ""
    text: str = ""
    formula: str = ""
    terms: list[str] = field(default_factory=list)
    label: str = ""  # of a formula without a number


def page_entries(blocks: Iterable[Node], examples: dict[str, Example]) -> list[Entry]:
    """The page itself, then its sections, equations, exercises and so on, in reading order."""
    reader = _Reader(examples)
    reader.read(blocks)
    for entry in reader.entries:
        entry.text = _tidy(entry.text)
    return reader.entries


class _Reader:
    """Walks a page, adding what it reads to the entry that it is inside."""

    def __init__(self, examples: dict[str, Example]) -> None:
        self.examples = examples
        self.current = Entry("page", "")
        self.entries = [self.current]

    def read(self, nodes: Iterable[Node]) -> None:
        previous = None
        for node in nodes:
            if isinstance(node.item, Heading):
                self._heading(node, node.item)
            elif isinstance(node.item, Formula):
                self._formula(node.item, previous)
            elif isinstance(node.item, Directive):
                self._directive(node, node.item, previous)
            elif node.attrs.get("class") == "optional-note":
                continue
            elif node.kind == "box":
                self._box(node)
            elif node.kind in WORDS:
                self._words(node)
            else:
                self.read(node.children)
                self.current.text += " "
            previous = node

    def _heading(self, node: Node, heading: Heading) -> None:
        title = _written(node.children)
        label = _LABEL.match(title)
        number, title = (label[1], title[label.end() :]) if label else ("", title)
        if heading.level == 1:
            self.current.number, self.current.title = number, title
            return
        kind = "exercise" if heading.id.startswith("ex-") else "section"
        if heading.id.startswith("prmlbook."):
            kind, title = "api", heading.id.removeprefix("prmlbook.")
        self.current = Entry(kind, heading.id, title, number)
        self.entries.append(self.current)

    def _formula(self, formula: Formula, previous: Node | None) -> None:
        name, number, tex = formula.name or "", formula.number or "", _tidy(formula.tex)
        entry = Entry("equation", formula.id, name, number, _lead_in(previous), tex)
        entry.label = "" if number else formula.label
        self.entries.append(entry)
        self.current.text += " … "

    def _directive(self, node: Node, directive: Directive, previous: Node | None) -> None:
        if directive.kind in RUNS_AN_EXAMPLE and directive.target:
            code = _DRAWING.sub("", self.examples[directive.target]["code"])
            if names := list(dict.fromkeys(_NAME_IN_CODE.findall(code))):
                anchor = program_id("example", directive.target)
                self.entries.append(Entry("example", anchor, text=_lead_in(previous), terms=names))
        if "caption" in directive.fields:
            kind = directive.kind if directive.kind in ("table", "explorer") else "figure"
            anchor = explorer_id(directive) if kind == "explorer" else directive.id
            number = ".".join(*_NUMBERED.findall(anchor) or [()])
            caption = _written(node.field("caption"))
            self.entries.append(Entry(kind, anchor, number=number, text=caption))

    def _box(self, node: Node) -> None:
        title, body = node.title, node.body
        outer, kind, anchor = self.current, node.attrs["kind"], node.attrs["id"]
        if kind == "hint":  # an excerpt would give it away
            return
        if kind == "solution":
            self.current = Entry(kind, anchor, outer.title, outer.number)
        elif kind in BOXES:
            self.current = Entry(kind, anchor, _written(title))
        if self.current is not outer:
            self.entries.append(self.current)
        self.read(body)
        self.current = outer

    def _words(self, node: Node) -> None:
        self.current.text += (words := _marked(node))
        # Bold that ends in a stop opens a paragraph; it defines nothing.
        if node.kind == "strong" and words[-1] not in ".:?!" and node.children[0].kind != "code":
            self.current.terms.append(_tidy(words))


def _marked(node: Node) -> str:
    if node.kind == "math":
        return f"${node.text}$"
    own = "" if node.kind == "html" else node.text.replace("$", "＄")
    return own + "".join(map(_marked, node.children))


def _written(nodes: Iterable[Node]) -> str:
    return _tidy("".join(map(_marked, nodes)))


def _lead_in(previous: Node | None) -> str:
    """The sentence that introduces a formula or an example."""
    if previous is None or previous.kind != "paragraph":
        return ""
    return "".join(_SENTENCE.findall(_written(previous.children))[-1:])


def _tidy(text: str) -> str:
    return " ".join(text.split())
