"""Keep only what a reader needs of matplotlib's SVG. Figures are much of a page's weight."""

import re
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from bookkit.compute.drawing import Drawing, in_page_colours

XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
PATH_COMMAND = re.compile(r"([MLQCz])([^MLQCz]*)")
NUMBER = re.compile(r"-?[\d.]+")
MOVE = re.compile(r"(translate|rotate)\([^)]*\)")
NO_TURN = re.compile(r"rotate\(-?0( [^)]*)?\)")


def compact(svg: str, id_prefix: str) -> Drawing:
    """`id_prefix` keeps the ids apart from those of other figures on the page."""
    root = ElementTree.fromstring(svg)
    for element in root.iter():
        element.tag, element.tail = element.tag.rpartition("}")[2], None
        element.text = element.text if element.tag in ("text", "tspan") else None
    for parent in root.iter():
        parent[:] = [child for child in parent if child.tag not in ("metadata", "style")]
    _shorten_ids(root, id_prefix)
    for element in root.iter():
        _shorten_geometry(element)
        _drop_font(element)
    _unwrap_groups(root)
    plain = _content(root)
    attributes = {name: root.attrib[name] for name in ("width", "height", "viewBox")}
    attributes |= {"font-family": "sans-serif", "stroke-linejoin": "round"}
    return {"attributes": attributes, "themed": in_page_colours(plain), "plain": plain}


def _shorten_ids(root: Element, prefix: str) -> None:
    short: dict[str, str] = {}
    for element in root.iter():
        if (name := element.attrib.pop("id", None)) and element.tag != "g":
            element.set("id", short.setdefault(f"#{name}", f"#{prefix}{len(short)}")[1:])
    for element in root.iter():
        if link := element.attrib.pop(XLINK_HREF, None):
            element.set("href", short.get(link, link))
        for name, value in element.items():
            if "url(#" in value:
                element.set(name, re.sub(r"(?<=url\()#[^)]+", lambda m: short[m[0]], value))


def _shorten_geometry(element: Element) -> None:
    for name in ("x", "y"):
        if name in element.attrib:
            element.set(name, _rounded(element.attrib[name]))
    if transform := element.attrib.pop("transform", None):
        moves = MOVE.sub(lambda move: _rounded(move[0]), NO_TURN.sub("", transform)).strip()
        element.attrib |= {"transform": moves} if moves else {}
    if "d" in element.attrib:
        # A glyph is drawn 6400 units high, and then scaled down.
        digits = -1 if element.get("transform", "").startswith("scale") else 1
        element.set("d", _relative_path(element.attrib["d"], digits))


def _rounded(numbers: str) -> str:
    return NUMBER.sub(lambda number: f"{round(float(number[0]), 1):zg}", numbers)


def _relative_path(outline: str, digits: int) -> str:
    """Small relative steps compress to half the size."""
    steps: list[str] = []
    here = start = [0.0, 0.0]
    for command, numbers in PATH_COMMAND.findall(outline):
        points = [round(float(number), digits) for number in numbers.split()]
        offsets = (f"{value - here[i % 2]:zg}" for i, value in enumerate(points))
        steps.append(command.lower() + " ".join(offsets))
        here = start if command == "z" else points[-2:]
        start = here if command == "M" else start
    return "".join(steps).replace(" -", "-")


def _drop_font(element: Element) -> None:
    """Text takes the font of the page."""
    if style := element.get("style"):
        rules = (map(str.strip, rule.split(":", 1)) for rule in style.split(";") if rule.strip())
        kept = (f"{k}:{v}" for k, v in rules if k != "font-family")
        element.set("style", ";".join(kept))


def _unwrap_groups(parent: Element) -> None:
    children: list[Element] = []
    for child in parent:
        _unwrap_groups(child)
        children += list(child) if child.tag == "g" and not child.attrib else [child]
    parent[:] = children


def _content(root: Element) -> str:
    return "".join(ElementTree.tostring(child, encoding="unicode") for child in root)
