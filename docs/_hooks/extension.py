"""The Python-Markdown extension that renders the book's formulas, directives and links."""

import re
from collections.abc import Callable
from itertools import pairwise
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor

from _hooks import source
from _hooks.book import Page
from _hooks.directives import DIRECTIVES, EXPANSIONS
from _hooks.equations import equation
from _hooks.project import BookError
from _hooks.source import Directive, Formula, Heading

PLACEHOLDER = re.compile(r"\x02block (\d+)\x03")


class BookExtension(Extension):
    def __init__(self, current_page: Callable[[], Page]) -> None:
        super().__init__()
        self.current_page = current_page

    def extendMarkdown(self, md: Markdown) -> None:
        blocks: list[Element] = []
        # Line numbers must still be the author's, so this runs before fences are set aside.
        md.preprocessors.register(_LiftBlocks(md, self.current_page, blocks), "book", 28)
        md.parser.blockprocessors.register(_PlaceBlocks(md, blocks), "book", 95)
        # After inline Markdown has made the links, and before MkDocs validates them.
        md.treeprocessors.register(_Connect(md, self.current_page), "book", 4)


class _LiftBlocks(Preprocessor):
    """Render formulas and directives before Markdown can mistake TeX for its own syntax."""

    def __init__(self, md: Markdown, page: Callable[[], Page], blocks: list[Element]) -> None:
        super().__init__(md)
        self.page, self.blocks = page, blocks

    def run(self, lines: list[str]) -> list[str]:
        page = self.page()
        page.raw = self.md.htmlStash.store
        for item in reversed(source.parse("\n".join(lines), page.book.language, page.name)):
            if isinstance(item, Heading):
                continue
            first = lines[item.line - 1]
            indent = first.removesuffix(first.lstrip())
            if isinstance(item, Directive) and item.kind in EXPANSIONS:
                replacement = EXPANSIONS[item.kind](item, page).split("\n")
            else:
                assert isinstance(item, Formula | Directive)
                self.blocks.append(_render(item, page))
                replacement = ["", f"\x02block {len(self.blocks) - 1}\x03"]
            lines[item.line - 1 : item.last_line] = [line and indent + line for line in replacement]
        return lines


def _render(item: Formula | Directive, page: Page) -> Element:
    if isinstance(item, Formula):
        return equation(item, page)
    if item.kind not in DIRECTIVES:
        raise BookError(f"{item.place}: ::{item.kind} is none of {sorted(DIRECTIVES)}")
    return DIRECTIVES[item.kind](item, page)


class _PlaceBlocks(BlockProcessor):
    def __init__(self, md: Markdown, blocks: list[Element]) -> None:
        super().__init__(md.parser)
        self.blocks = blocks

    def test(self, parent: Element, block: str) -> bool:
        return bool(PLACEHOLDER.fullmatch(block.strip("\n")))

    def run(self, parent: Element, blocks: list[str]) -> None:
        parent.append(self.blocks[int(PLACEHOLDER.findall(blocks.pop(0))[0])])


class _Connect(Treeprocessor):
    """Send each book-wide link to its page, and give each table its caption."""

    def __init__(self, md: Markdown, page: Callable[[], Page]) -> None:
        super().__init__(md)
        self.page = page

    def run(self, root: Element) -> None:
        page = self.page()
        for link in root.iter("a"):
            href = link.get("href", "")
            if href.startswith("#") and (target := page.book.targets.get(href[1:])):
                link.set("href", page.link(target.page, target.id))
        for parent in list(root.iter()):
            for holder, following in pairwise(list(parent)):
                if holder.attrib.pop("data-takes-next-table", None) is not None:
                    parent.remove(following)
                    holder.append(following)
