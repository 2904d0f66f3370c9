"""Refuse a page whose two languages differ in anything but their words."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import zip_longest

from bookkit.source.files import BookError
from bookkit.source.nodes import Directive, Formula, Heading, Item, Node, Page
from bookkit.source.numerals import COUNTS, DIGITS, PARTS, SPELT, spelt_value
from bookkit.source.statements import WORDS, word_blocks
from bookkit.source.tex import TEXT, without_text

NUMBER = re.compile(rf"((?<![^\s(])[-−])?({DIGITS})([%만억]?)")
MYRIADS = {"만": 10**4, "억": 10**8}
# A symbol, with its marks and arguments. One language may repeat it where the other says "it".
_SYMBOL = r"(?:\\[a-zA-Z]+\{\\?[a-zA-Z]+\}|\\?[a-zA-Z]+)(?:_(?:\w|\{(?:[^{}]|\{\w*\})*\}))?"
NAME = re.compile(rf"\${_SYMBOL}'*(?:\^\{{\\star\}})?(?:\([a-z]\))?\$")
# Words for which the other language may write a digit: a cubic is 3차.
OTHER_WORDS = {
    1: "first once single unit linear line winner winning 한 하나 첫",
    2: "second both double doubled doubling quadratic binary plane 두 둘",
    3: "cubic 세 셋",
    4: "quartic 네 넷",
    5: "다섯",
    6: "여섯",
    10: "열",
}
SPELLINGS = {
    **{word: [str(n)] for word, n in COUNTS.items()},
    **{word: [str(n)] for n, words in OTHER_WORDS.items() for word in words.split()},
    **{word: ["1", str(n), f"$1/{n}$", str(1 / n)] for word, n in PARTS.items()},  # 4분의 1
}


@dataclass
class Content:
    """What a block of words must share with its translation."""

    place: str
    items: Counter[str] = field(default_factory=Counter)  # maths, numbers and references
    spelt: Counter[str] = field(default_factory=Counter)

    def surplus(self, other: "Content") -> list[str]:
        return list((self.items - other.items - other.spelt).elements())


def check_agreement(*pages: Page) -> None:
    for pair in zip_longest(*(page.items for page in pages)):
        if _invariant(pair[0]) != _invariant(pair[1]):
            sides = (
                f"  {item.place if item else page.path}: {_invariant(item)}"
                for page, item in zip(pages, pair, strict=True)
            )
            raise BookError(f"{pages[0].name}: the two languages differ\n" + "\n".join(sides))
    if differences := _differences(*pages):
        raise BookError(f"{pages[0].name}: the two languages differ\n" + "\n\n".join(differences))


def _invariant(item: Item | None) -> str:
    """What must not change in translation."""
    match item:
        case Formula():
            cited = sorted(set(re.findall(r"\d+\.\d+", " ".join(TEXT.findall(item.tex)))))
            kind = "key " * item.key + "argued " * bool(item.argued) + "formula"
            return f"{kind} #{item.id}: {item.skeleton}" + (f", citing {cited}" if cited else "")
        case Directive():
            return f"::{item.kind} {item.target} #{item.id} with {sorted(item.fields)}"
        case Heading():
            return "optional " * item.optional + f"heading of level {item.level} #{item.id}"
    return "nothing more"


def _differences(first: Page, second: Page) -> list[str]:
    """Compare the words under each heading block by block, in any order within a block."""
    found = []
    for one, other in zip(_by_heading(first), _by_heading(second), strict=True):
        if len(one) != len(other):
            one, other = [_together(one)], [_together(other)]
        for a, b in zip(one, other, strict=True):
            extra = a.surplus(b), b.surplus(a)
            shared = a.items & b.items
            added = all(i in shared or _may_be_added(i) for i in extra[0] + extra[1])
            # A slip puts one thing for another, so an addition may stand on one side only.
            if all(extra) or not added:
                sides = zip((a, b), extra, strict=True)
                found.append(
                    "\n".join(f"  {c.place}: {', '.join(e) or 'no counterpart'}" for c, e in sides)
                )
    return found


def _together(blocks: list[Content]) -> Content:
    """All that is under a heading as one block, for languages that break it up differently."""
    whole = Content(f"{blocks[0].place} and below")
    for block in blocks:
        whole.items += block.items
        whole.spelt += block.spelt
    return whole


def _may_be_added(item: str) -> bool:
    """Whether one language may have it alone. Korean needs 0 for "vanishes" and "non-negative"."""
    return item == "0" or bool(NAME.fullmatch(item))


def _by_heading(page: Page) -> list[list[Content]]:
    groups: list[list[Content]] = [[]]
    for *_, block in word_blocks(page.body):
        if block.kind == "heading":
            groups.append([])
        groups[-1].append(_content(block, page))
    return groups


def _content(block: Node, page: Page) -> Content:
    nodes = [node for child in block.children if child.kind in WORDS for node in child.walk()]
    content = Content(f"{page.path}:{nodes[0].line}")
    for node in nodes:
        if node.kind == "math":
            content.items[f"${''.join(without_text(node.text).split())}$"] += 1
        elif node.kind == "link":
            content.items[f"a link to {node.attrs['href']}"] += 1
        elif node.kind == "text":
            content.items.update(_number(*match) for match in NUMBER.findall(node.text))
            for word in re.findall(r"\w+", node.text.lower()):
                content.spelt.update(SPELLINGS.get(word.removesuffix("s").removesuffix("fold"), ()))
            phrases = (phrase for phrase in re.findall(SPELT, node.text) if " " in phrase)
            content.spelt.update(str(spelt_value(phrase)) for phrase in phrases)
    return content


def _number(sign: str, digits: str, unit: str) -> str:
    digits = digits.replace(",", "")
    if unit in MYRIADS:  # 20만 is 200,000, but 1만 남는다 is "only 1 remains"
        scaled = digits.isdigit() and digits.endswith("0")
        digits, unit = str(int(digits) * MYRIADS[unit]) if scaled else digits, ""
    return ("-" if sign else "") + digits + unit
