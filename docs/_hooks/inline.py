"""Markdown within a line: `$maths$`, and references such as `[(1.39)]` or `[그림 1.4]`."""

import re
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.util import AtomicString

INLINE_MATHS = r"(?<![\\$])\$(?![\s$])((?:\\.|[^$\\])+?)(?<!\s)\$"
KINDS = {
    "Figure": "fig",
    "그림": "fig",
    "Table": "table",
    "표": "table",
    "Exercise": "ex",
    "연습문제": "ex",
}
# A reference may be followed by a remark in brackets, but not by a link's target.
REFERENCE = (
    rf"\[(?:\((?P<equation>\d+\.\d+)\)|(?P<kind>{'|'.join(KINDS)})\s(?P<number>\d+\.\d+))\]"
    r"(?!\([\w./-]*(?:\.md|#))"
)


def maths(tex: str, *, display: bool = False) -> Element:
    """A formula that `typeset` will replace once the page is otherwise finished."""
    span = Element("span", {"class": "math math-display" if display else "math"})
    span.text = AtomicString(tex)
    return span


class InlineMaths(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        # After code spans, and before backslashes are read as escapes.
        md.inlinePatterns.register(_Maths(INLINE_MATHS), "maths", 185)
        md.inlinePatterns.register(_Reference(REFERENCE), "numbered-reference", 175)
        md.ESCAPED_CHARS.append("$")


class _Maths(InlineProcessor):
    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element, int, int]:  # type: ignore[override]
        return maths(m[1]), m.start(), m.end()


class _Reference(InlineProcessor):
    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element, int, int]:  # type: ignore[override]
        prefix, number = ("eq", m["equation"]) if m["equation"] else (KINDS[m["kind"]], m["number"])
        link = Element("a", {"href": f"#{prefix}-{number.replace('.', '-')}", "class": "ref"})
        link.text = AtomicString(m[0][1:-1])
        return link, m.start(), m.end()
