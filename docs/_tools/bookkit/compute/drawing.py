"""A picture in SVG, in the two forms that the book needs."""

import re
from typing import TypedDict
from xml.sax.saxutils import quoteattr

# The colours of book.mplstyle, which the stylesheet adjusts for each colour scheme.
THEMED = {
    "#000000": "currentColor",
    "#ffffff": "var(--paper)",
    "#0072b2": "var(--plot-0)",
    "#d55e00": "var(--plot-1)",
    "#009e73": "var(--plot-2)",
    "#7f7f7f": "var(--plot-7)",
}


class Drawing(TypedDict):
    attributes: dict[str, str]  # of the svg element
    themed: str  # its content, in the colours of the page
    plain: str  # and in fixed colours, since only browsers know var(…)


def in_page_colours(plain: str) -> str:
    """Only a style can hold var(…), so colours are written as `fill:#0072b2`."""
    return re.sub(r"(?<=:)#[0-9a-f]{6}", lambda colour: THEMED.get(colour[0], colour[0]), plain)


def standalone(drawing: Drawing) -> str:
    """A file of its own. A page supplies the background; a file needs one."""
    attributes = {"xmlns": "http://www.w3.org/2000/svg"} | drawing["attributes"]
    written = " ".join(f"{name}={quoteattr(value)}" for name, value in attributes.items())
    return f'<svg {written}><rect width="100%" height="100%" fill="#fff"/>{drawing["plain"]}</svg>'
