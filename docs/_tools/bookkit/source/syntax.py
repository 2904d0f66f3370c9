"""The book's Markdown: CommonMark, with boxes, formulas, directives and numbered references."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.attrs import attrs_block_plugin, attrs_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

INLINE_MATHS = re.compile(r"(?<![\\$])\$(?![\s$])((?:\\.|[^$\\])+?)(?<!\s)\$")
BLOCKS = {"formula": re.compile(r"\$\$"), "directive": re.compile(r"::[a-z]")}
KINDS = {
    "Figure": "fig",
    "그림": "fig",
    "Table": "table",
    "표": "table",
    "Exercise": "ex",
    "연습문제": "ex",
    "Extra exercise": "ex",
    "추가 문제": "ex",
    "Programming task": "ex",
    "프로그래밍 과제": "ex",
}
# A reference may be followed by a remark in brackets, but not by a link's target.
REFERENCE = re.compile(
    r"\[(?:\((?P<equation>\d+\.\d+|eq-[a-z0-9-]+)\)"
    rf"|(?P<kind>{'|'.join(KINDS)})\s(?P<number>\d+\.[XP]?\d+))\]"
    r"(?!\([\w./-]*(?:\.md|#))"
)


def _block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A formula or a directive runs to the next blank line, and Markdown leaves it alone."""

    def line(number: int) -> str:
        return state.src[state.bMarks[number] : state.eMarks[number]].strip()

    kind = next((kind for kind, opening in BLOCKS.items() if opening.match(line(start))), None)
    if kind and not silent:
        state.line = next((n for n in range(start, end) if state.isEmpty(n)), end)
        token = state.push(kind, "", 0)
        token.content = "\n".join(map(line, range(start, state.line)))
        token.map = [start, state.line]
    return bool(kind)


def _maths(state: StateInline, silent: bool) -> bool:
    if not (match := INLINE_MATHS.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("math", "", 0).content = match[1]
    state.pos = match.end()
    return True


def _reference(state: StateInline, silent: bool) -> bool:
    if not (match := REFERENCE.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        prefix = "eq" if match["equation"] else KINDS[match["kind"]]
        number = (match["equation"] or match["number"]).removeprefix("eq-").lower()
        link = state.push("link_open", "a", 1)
        link.attrs = {"href": f"#{prefix}-{number.replace('.', '-')}", "class": "ref"}
        state.push("text", "", 0).content = match[0][1:-1]
        state.push("link_close", "a", -1)
    state.pos = match.end()
    return True


def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark").enable("table")
    # Code is always fenced, and the only HTML is a tag among words, such as <kbd>.
    parser.disable(["code", "html_block", "lheading", "image", "hr"])
    parser.use(front_matter_plugin).use(admon_plugin).use(attrs_block_plugin)
    parser.use(attrs_plugin, after=("link_close",))
    parser.block.ruler.before("table", "book", _block, {"alt": ["paragraph", "list"]})
    parser.inline.ruler.before("escape", "maths", _maths)
    parser.inline.ruler.before("link", "reference", _reference)
    return parser


PARSER = _parser()
