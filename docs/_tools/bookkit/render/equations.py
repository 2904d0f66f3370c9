"""A displayed formula, with its number and the mark that says how it was checked."""

from dataclasses import replace

from bookkit.render.check_pages import STATUS_NAMES, check_page_name
from bookkit.render.context import Context
from bookkit.render.displays import display
from bookkit.render.html import Element, el
from bookkit.render.labels import label_from
from bookkit.source import BookError, Formula, Node
from bookkit.source.tex import without_working

# A numerical check gets a tick too: ≈ beside an equation would read as "roughly true".
SIGNS = {"exact": "✓", "numeric": "✓", "definition": "≡", "argued": "¶"}


def equation(node: Node, page: Context) -> Element:
    assert isinstance(node.item, Formula)
    return _equation(node.item, node.item.id, page)


def recalled(node: Node, page: Context) -> Element:
    """`::recall eq-1-39`: show again a formula whose home is elsewhere.

    With `show: result`, a long chain of equalities is cut down to its two ends.
    """
    directive = node.directive
    formula = page.book.targets(page.language).get(directive.target)
    if not isinstance(formula, Formula):
        raise BookError(f"{directive.place}: there is no formula #{directive.target}")
    if directive.fields.get("show") == "result":
        formula = replace(formula, tex=without_working(formula.tex))
    page.recalled[formula.id] += 1
    again = f"-{page.recalled[formula.id]}" if page.recalled[formula.id] > 1 else ""
    return _equation(formula, f"recalled-{formula.id}{again}", page)


def _equation(formula: Formula, anchor: str, page: Context) -> Element:
    home = page.link(formula.page, formula.id)
    ours = page.say("Our label, not Bishop's number", "비숍의 식 번호가 아닌 이 책의 표시")
    label = el(
        "a",
        f"({label_from(formula, page)})",
        class_="equation-number" if formula.number else "equation-number own-label",
        href=home,
        title=None if formula.number else ours,
    )
    return el(
        "div",
        display(formula, page),
        el("span", label, status_mark(formula, page), class_="equation-margin"),
        class_="equation key" if formula.key else "equation",
        id=anchor,
        data_name=formula.name,
        data_number=formula.number,
        data_label=formula.label,
    )


def status_sign(status: str) -> Element:
    return el("span", SIGNS[status], class_="status-sign", aria_hidden="true")


def status_mark(formula: Formula, page: Context, *, in_words: bool = False) -> Element | None:
    """A link to the formula's check, or to the reason why it has none.

    A formula still being written has no mark. It is the test suite that insists on one.
    """
    if formula.argued:
        status, href = "argued", page.link("checks.md", f"why-{formula.id}")
    elif checks := page.book.checks.get(formula.id):
        status = checks[0].status
        href = page.link(check_page_name(page.book, checks[0].section), checks[0].function)
    else:
        return None
    name = page.say(*STATUS_NAMES[status])
    label = f"{name}: {formula.argued or page.say('see a worked case', '계산 사례 보기')}"
    return el(
        "a",
        status_sign(status),
        name if in_words else None,
        class_="status",
        data_status=status,
        href=href,
        title=label,
        aria_label=None if in_words else label,
    )
