"""Refuse a page whose two languages differ in anything but their words."""

from itertools import zip_longest

from bookkit.source.files import BookError
from bookkit.source.nodes import Directive, Formula, Heading, Item, Page


def check_agreement(*pages: Page) -> None:
    for pair in zip_longest(*(page.items for page in pages)):
        if _invariant(pair[0]) != _invariant(pair[1]):
            sides = (
                f"  {item.place if item else page.path}: {_invariant(item)}"
                for page, item in zip(pages, pair, strict=True)
            )
            raise BookError(f"{pages[0].name}: the two languages differ\n" + "\n".join(sides))


def _invariant(item: Item | None) -> str:
    """What must not change in translation."""
    match item:
        case Formula():
            return f"{'argued ' if item.argued else ''}formula #{item.id}: {item.skeleton}"
        case Directive():
            return f"::{item.kind} {item.target} #{item.id} with {sorted(item.fields)}"
        case Heading():
            return f"heading of level {item.level} #{item.id}"
    return "nothing more"
