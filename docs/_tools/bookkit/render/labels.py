"""What a formula is called. One without Bishop's number has a label of its page, such as F3."""

from dataclasses import replace

from bookkit.render.context import Context
from bookkit.source import Formula, Node


def label_from(formula: Formula, page: Context) -> str:
    """`1.39` or `F3`; from another page, `1.2.6 F3`."""
    if formula.number or formula.page == page.name:
        return formula.label
    title = page.book.page(page.language, formula.page).title.title
    return f"{title.split()[0] if title[0].isdigit() else title.partition(':')[0]} {formula.label}"


def with_labels(node: Node, page: Context) -> Node:
    """The node, with each reference such as `[(eq-variance-scaled)]` showing its label."""
    if node.attrs.get("class") == "ref" and node.plain.startswith("(eq-"):
        formula = page.book.targets(page.language).get(node.plain[1:-1])
        if isinstance(formula, Formula):  # otherwise it is reported as a broken link
            return replace(node, children=(Node("text", text=f"({label_from(formula, page)})"),))
    if not node.children:
        return node
    return replace(node, children=tuple(with_labels(child, page) for child in node.children))
