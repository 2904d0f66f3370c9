"""Turn Markdown into the tree of a page."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import count

from markdown_it.token import Token

from bookkit.source import blocks
from bookkit.source.blocks import Where
from bookkit.source.files import load_yaml
from bookkit.source.nodes import Directive, Node, Page
from bookkit.source.syntax import PARSER

LEAVES = {"code_inline": "code", "html_inline": "html", "hardbreak": "break", "math": "math"}
CURLY = {'"': "“”", "'": "‘’"}
UNCLOSED_BOLD = "this ** opens or closes nothing; put punctuation such as a bracket outside it"


@lru_cache(maxsize=1024)
def parse(text: str, language: str, name: str) -> Page:
    tokens = PARSER.parse(text)
    meta = {}
    if tokens and tokens[0].type == "front_matter":
        meta = load_yaml(tokens.pop(0).content, f"docs/{language}/{name}: the front matter")
    children = _Reader(language, name).blocks(iter(tokens))
    return Page(language, name, meta, Node("page", children))


def parse_words(text: str, language: str, name: str, line: int = 0) -> tuple[Node, ...]:
    """A line of Markdown that holds no blocks, such as a title."""
    reader = _Reader(language, name)
    reader.line = line
    return reader.text(text)


class _Reader:
    def __init__(self, language: str, page: str) -> None:
        self.language, self.page = language, page
        self.line = 0
        self.heading = ""
        self.boxes: Counter[str] = Counter()
        self.labels = (f"F{n}" for n in count(1))
        self.previous = " "  # the character before, which decides the way a quotation mark curls

    @property
    def where(self) -> Where:
        return {"language": self.language, "page": self.page, "line": self.line}

    def blocks(self, tokens: Iterator[Token]) -> tuple[Node, ...]:
        """The nodes up to the token that closes their parent."""
        nodes: list[Node] = []
        for token in tokens:
            if token.nesting < 0:
                break
            self.line = token.map[0] + 1 if token.map else self.line
            if token.type == "inline":
                self.previous = " "
                nodes += self.words(iter(token.children or ()))
                continue
            node = self.block(token, tokens)
            if node.kind == "table" and nodes and _captions_next_table(nodes[-1]):
                node = replace(nodes[-1], children=(*nodes.pop().children, node))
            nodes += node.children if token.hidden else [node]  # as in a list with no blank lines
        return tuple(nodes)

    def block(self, token: Token, tokens: Iterator[Token]) -> Node:
        kind, line = token.type.removesuffix("_open"), self.line
        match kind:
            case "heading":
                level, optional = int(token.tag[1]), token.attrs.get("class") == "optional"
                heading = blocks.heading(next(tokens).content, level, optional, self.where)
                next(tokens)
                self.heading = heading.id
                return Node(kind, self.text(heading.title), line=line, item=heading)
            case "formula":
                formula = blocks.formula(token.content, self.labels, self.where)
                return Node(kind, line=line, item=formula)
            case "directive":
                return self.directive(token.content)
            case "fence":
                return Node("listing", (), token.content, {"language": token.info}, line)
            case "admonition":
                attrs = {"kind": token.meta["tag"], "id": self.box_id(token.meta["tag"])}
                if token.markup.startswith("?"):
                    attrs["folded"] = ""
                return Node("box", self.blocks(tokens), attrs=attrs, line=line)
        kind = "title" if kind == "admonition_title" else kind
        return Node(kind, self.blocks(tokens), attrs=_attributes(token), line=line)

    def directive(self, text: str) -> Node:
        directive, starts = blocks.directive(text, self.where)
        fields = []
        for name, value in directive.fields.items():
            self.line = starts[name]
            fields.append(Node("field", self.text(value), attrs={"name": name}, line=self.line))
        attrs = {"id": self.box_id("solution")} if directive.kind == "answer" else {}
        return Node("directive", tuple(fields), attrs=attrs, line=directive.line, item=directive)

    def box_id(self, kind: str) -> str:
        """Such as `ex-1-5-solution`, or `bias-pitfall-2` for the second under one heading."""
        name = f"{self.heading}-{kind}"
        self.boxes[name] += 1
        return name if self.boxes[name] == 1 else f"{name}-{self.boxes[name]}"

    def text(self, markdown: str) -> tuple[Node, ...]:
        self.previous = " "
        return self.words(iter(PARSER.parseInline(markdown)[0].children or ()))

    def words(self, tokens: Iterator[Token]) -> tuple[Node, ...]:
        nodes = []
        for token in tokens:
            line = self.line
            if token.nesting < 0:
                break
            if token.nesting > 0:
                kind = token.type.removesuffix("_open")
                nodes.append(Node(kind, self.words(tokens), attrs=_attributes(token), line=line))
            elif token.type in LEAVES:
                nodes.append(Node(LEAVES[token.type], text=token.content, line=line))
                self.previous = "x"
            elif text := "\n" if token.type == "softbreak" else token.content:
                nodes.append(Node("text", text=self.typographic(text), line=line))
            self.line += token.type.endswith("break")
        return tuple(nodes)

    def typographic(self, text: str) -> str:
        if "$$" in text or "**" in text:
            raise blocks.fault(self.where, blocks.LONE_BLOCK if "$$" in text else UNCLOSED_BOLD)

        # The parser's own rule leaves a quotation mark straight before a Korean particle.
        def curl(mark: re.Match[str]) -> str:
            before = text[mark.start() - 1] if mark.start() else self.previous
            return CURLY[mark[0]][not (before.isspace() or before in "([")]

        curled = re.sub("[\"']", curl, text)
        self.previous = text[-1]
        return curled


def _attributes(token: Token) -> dict[str, str]:
    return {name: str(value) for name, value in token.attrs.items()}


def _captions_next_table(node: Node) -> bool:
    return isinstance(node.item, Directive) and node.item.kind == "table" and not node.item.target
