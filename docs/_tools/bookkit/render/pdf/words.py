"""The words of a paragraph, with its formulas and links."""

import re
from collections.abc import Iterable, Iterator

from bookkit.render.pdf.document import Section
from bookkit.render.pdf.markup import Code, call, join
from bookkit.render.prose import destination
from bookkit.source import BookError, Node
from bookkit.source.statements import split_chain
from bookkit.source.tex import SHORT

# Typst would break Korean after any syllable, so each word goes in a box.
KOREAN_WORD = re.compile(r"([^ ]*[가-힣][^ ]*)")
# A line may end before a bracket that follows one. Together they are long enough to loosen a line.
BEFORE_A_BRACKET = re.compile(r"(?<=[가-힣])(?=\()")
NAMES_A_FORMULA = re.compile(r"(?<![가-힣])식\s\Z")  # stays with the number that follows
NO_BREAK, MAY_BREAK = Code("sym.wj"), Code("sym.zws")
TALL = re.compile(r"\\(?:begin|dfrac|underbrace|overbrace)\b")
SPANNING = re.compile(r"\\(?:begin|left|not|\w+style)\b")  # may reach over a relation
COMMAND = re.compile(r"\\[a-zA-Z]+")
SHORT_RELATION = 16  # characters of TeX, such as M = 9, that stay on one line
SHORT_CODE = 18  # characters, which are wider than those of TeX
LONG = 40  # characters in a word or a formula, below which it cannot be wider than the page


def words(nodes: Iterable[Node], section: Section) -> Code:
    parts: list[str] = []
    touching, before, ending = False, "", ""
    for node in nodes:
        if node.kind == "link" and NAMES_A_FORMULA.search(before):
            parts[-1] = "\N{NO-BREAK SPACE}"
        written = node.text if node.kind == "text" else "x"
        # A particle or a bracket stays with the formula or the reference that it touches.
        may_part = written[:1].isspace() or BEFORE_A_BRACKET.search(ending + written[:1])
        if touching and not may_part:
            parts.append(NO_BREAK)
        parts += _word(node, section)
        touching = node.kind != "break" and not written[-1:].isspace()
        before, ending = written, node.plain[-1:]
    return join(parts)


def markdown(text: str, section: Section) -> Code:
    return words(section.page.words(text), section)


def _word(node: Node, section: Section) -> Iterator[str]:
    match node.kind:
        case "text":
            for run in BEFORE_A_BRACKET.split(node.text.replace("\n", " ")):
                for index, piece in enumerate(KOREAN_WORD.split(run)):
                    yield call("box", piece) if index % 2 else piece
        case "math":
            yield from _formula(node, section)
        case "code":
            yield _unbroken(call("raw", node.text), node, SHORT_CODE)
        case "em" | "strong":
            yield call("emph" if node.kind == "em" else "strong", words(node.children, section))
        case "link":
            yield _link(node, section)
        case "break":
            yield call("linebreak")
        case "html" if re.fullmatch(r"<br */?>", node.text):
            yield call("linebreak")
        case "html" if anchor := re.fullmatch(r'<span id="([\w-]+)">', node.text):
            yield call("mark", section.anchor(anchor[1]))
        case "html" if re.fullmatch(r"</?kbd>|</span>|<!--.*-->", node.text, re.DOTALL):
            return
        case _:
            what = node.text or node.kind
            raise BookError(f"{section.place(node)}: the PDF has no form for {what}")
    pieces = node.text.split() if node.kind in ("text", "code") else [node.text]
    if any(len(piece) > LONG for piece in pieces):
        yield call("within-margin", section.place(node))


def _formula(node: Node, section: Section) -> Iterator[Code]:
    """A line may end after a relation, as in TeX, but not inside a short side or its brackets."""
    is_whole = len(node.text) <= SHORT_RELATION or SPANNING.search(node.text)
    chain = [node.text] if is_whole else split_chain(node.text)
    sides = [f"{side}{sign} {{}}" for side, sign in zip(chain[:-1:2], chain[1::2], strict=True)]
    for index, tex in enumerate([*sides, chain[-1]]):
        if index:
            yield MAY_BREAK
        code = section.document.maths(tex, section.place(node))
        if TALL.search(tex):
            yield call("tall", code)
        else:
            yield call("box", code) if len(COMMAND.sub("x", tex)) <= SHORT else code


def _unbroken(code: Code, node: Node, longest: int = SHORT) -> Code:
    """A short piece of code or reference is not parted at the end of a line."""
    return call("box", code) if len(node.plain) <= longest else code


def _link(node: Node, section: Section) -> Code:
    """Paper cannot follow a link, so one that gives no number gets a page or a section."""
    shown, to = words(node.children, section), destination(node, section.page)
    if not to:
        return call("refer", node.attrs["href"], shown)
    target = section.document.target(to.page, to.anchor)
    if re.search(r"\d\.[XP]?\d|F\d", node.plain):
        return _unbroken(call("refer", target, shown), node)
    book, home = section.page.book, None
    if to.page in book.manifest.sections:
        title = book.page(section.page.language, to.page).title.title
        home = f"§{title.split()[0]}" if title[0].isdigit() else None
    return call("refer-with-place", target, shown, home)
