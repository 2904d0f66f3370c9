"""A page for each section with the statements of its exercises, and no hint or answer."""

import posixpath
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import urlsplit

from bookkit.render.context import Context
from bookkit.render.html import Element, el
from bookkit.source import Formula, Node, Page
from bookkit.source.book import BOOK_WIDE
from bookkit.source.exercises import Exercise, exercises, introduction

DIFFICULTIES = {1: ("easy", "쉬움"), 2: ("medium", "보통"), 3: ("hard", "어려움")}


def sheet_name(section: str) -> str:
    return f"problems/{section}"


def has_exercises(section: Page) -> bool:
    return any(exercises(section.body))


def sheet(section: Page, page: Context) -> Page:
    title, home = section.title.title, page.relative(section.name)
    opening = page.say(
        f"# Problem sheet: {title} {{#problems}}\n\n"
        f"{{.screen-only}}\nThis page has no hints or answers. They are in [the section]({home}).",
        f"# 문제지: {title} {{#problems}}\n\n"
        f"{{.screen-only}}\n이 페이지에는 힌트와 답이 없다. 힌트와 풀이는 [본문]({home})에 있다.",
    )
    blocks = list(page.blocks(opening))
    blocks += (_moved(block, section.name, page) for block in introduction(section.body))
    for exercise in exercises(section.body):
        blocks.append(replace(exercise.heading, item=replace(exercise.item, level=2)))
        blocks += (_moved(block, section.name, page) for block in exercise.statement)
        if cited := list(cited_formulas(exercise, page)):
            lead = page.say("From the text:", "본문의 식:")
            blocks += page.blocks("\n\n".join([f"{{.cited}}\n{lead}", *cited]))
    return Page(page.language, page.name, {"hide": ["toc"]}, Node("page", tuple(blocks)))


def difficulty_mark(exercise: Exercise, page: Context) -> Element | None:
    """An exercise still being written has none. It is the test suite that insists."""
    if not (rating := page.book.difficulty.get(exercise.id)):
        return None
    name = page.say(*DIFFICULTIES[rating])
    stars = "★" * rating + "☆" * (len(DIFFICULTIES) - rating)
    return el("span", stars, class_="difficulty", role="img", aria_label=name, title=name)


def cited_formulas(exercise: Exercise, page: Context) -> Iterator[str]:
    """Paper has no links, so each formula that the statement names is shown again."""
    nodes = [node for block in exercise.statement for node in block.walk()]
    shown = {node.item.id for node in nodes if node.item}
    shown |= {node.directive.target for node in nodes if node.kind == "directive"}
    anchors = (urlsplit(node.attrs["href"]).fragment for node in nodes if node.kind == "link")
    for anchor in dict.fromkeys(anchors):
        formula = page.book.targets(page.language).get(anchor)
        if isinstance(formula, Formula) and anchor not in shown:
            yield f"::recall {anchor}\nshow: result"


def _moved(node: Node, section: str, page: Context) -> Node:
    """The node with its links written from the sheet instead of from its section."""
    attrs = dict(node.attrs)
    url = urlsplit(attrs.get("href", ""))
    if (
        node.kind == "link"
        and not url.scheme
        and (url.path or not url.fragment.startswith(BOOK_WIDE))
    ):
        name = posixpath.join(posixpath.dirname(section), url.path) if url.path else section
        attrs["href"] = url._replace(path=page.relative(posixpath.normpath(name))).geturl()
    children = tuple(_moved(child, section, page) for child in node.children)
    return replace(node, children=children, attrs=attrs)
