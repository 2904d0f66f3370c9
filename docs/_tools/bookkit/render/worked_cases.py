"""`::case`: a test's assumptions, the values that it gave, and each line of its formulas."""

import logging
import re
from collections.abc import Iterator, Mapping
from itertools import chain

from bookkit.compute.worked_cases import Evaluation, Point, Table, WorkedCase
from bookkit.render.check_pages import STATUS_NAMES
from bookkit.render.context import Context
from bookkit.render.displays import display
from bookkit.render.equations import status_sign
from bookkit.render.html import Content, Element, Tex, el
from bookkit.render.prose import render
from bookkit.source import BookError, Formula, Node
from bookkit.source.checks import Check
from bookkit.source.tex import TEXT

# For a relation that does not say that its sides are equal: what to look for in the values.
NOTES = {
    r"\propto": (
        r"The two sides of each $\propto$ have the same ratio at both points.",
        r"$\propto$ 양쪽의 비가 두 점에서 같다.",
    ),
    r"\iff": (
        r"The comparisons on the two sides of $\iff$ are both true or both false.",
        r"$\iff$ 양쪽의 부등식은 둘 다 참이거나 둘 다 거짓이다.",
    ),
}

log = logging.getLogger(__name__)


def worked_case(node: Node, page: Context) -> Element:
    section, _, test = node.directive.target.rpartition("/")
    case = page.results.cases[section.partition("/")[0]][section][test]
    description = page.book.descriptions[section].get(test)
    path = page.book.test_file(section).relative_to(page.book.root).as_posix()
    parts: list[Content] = []
    if description:
        assumptions = _words(description.assumptions[page.language], page)
        parts.append(el("p", _label(page.say("Assumptions", "가정")), assumptions))
    if case["failure"]:
        # A warning stops a strict build, and leaves a running server to show the draft.
        if page.language == "en":
            log.warning(f"{path}: {test} fails with {case['failure']}")
        failed = _label(page.say("This check fails", "이 검사는 실패한다"))
        parts.append(el("p", failed, el("code", case["failure"]), class_="case-failure"))
    symbols = description.symbols if description and not case["failure"] else {}
    if unknown := symbols.keys() - case["drawn"].keys():
        raise BookError(f"{path}: {test} draws no {min(unknown)} to show, as its checks.yml asks")
    common = _common(case, symbols)
    parts += _given(common, page.say("One case", "사례"), page)
    for check in page.book.tests_of(section)[test]:
        parts.append(_formula(check, case["evaluations"].get(check.formula), common, page))
    return el("div", parts, class_="case")


def _common(case: WorkedCase, symbols: Mapping[str, str]) -> Evaluation:
    """Each symbol with the first value that it has in any of the formulas."""
    common = Evaluation(bindings={}, tables={}, using=[], points=[])
    for argument, symbol in symbols.items():
        variables, value = case["drawn"][argument]
        is_column = symbol.startswith((r"\mathbf", r"\boldsymbol")) and value.startswith("(")
        transpose = r"^{\mathsf{T}}" * is_column
        common["bindings"][symbol + variables] = value + transpose
    for evaluation in case["evaluations"].values():
        common["bindings"] |= evaluation["bindings"] | common["bindings"]
        common["tables"] |= evaluation["tables"] | common["tables"]
        common["using"] += (each for each in evaluation["using"] if each not in common["using"])
    return common


def _given(given: Evaluation, label: str, page: Context) -> Iterator[Element]:
    if given["bindings"] or given["tables"]:
        yield el("p", _label(label), _bindings(given["bindings"]))
        yield from map(_table, given["tables"].values())
    if given["using"]:
        definitions = (_definition(*each, page) for each in given["using"])
        yield el("p", _label(page.say("Definitions used", "사용한 정의")), _listed(definitions))


def _definition(tex: str, head: str, page: Context) -> Content:
    """A link to a displayed definition. Any other is written out."""
    formula = next((f for f in page.book.formulas() if f.tex == tex), None)
    if not formula:
        return _translated(tex, page)
    words: list[Content] = [Tex(head, 0), f" ({formula.label})"]
    return el("a", words, href=page.link(formula.page, formula.id), class_="ref")


def _formula(check: Check, own: Evaluation | None, common: Evaluation, page: Context) -> Element:
    formula = page.book.targets(page.language)[check.formula]
    assert isinstance(formula, Formula)
    name = formula.name or page.say("See it in the text", "본문에서 보기")
    home = _words(f"({formula.label}) {name}", page)
    status: list[Content] = [status_sign(check.status), page.say(*STATUS_NAMES[check.status])]
    caption = el(
        "p",
        el("a", home, href=page.link(formula.page, formula.id)),
        el("span", status, class_="status", data_status=check.status),
        class_="index-where",
    )
    values = own and _values(own, common, page)
    return el("div", caption, display(formula, page), values, class_="index-entry")


def _values(own: Evaluation, common: Evaluation, page: Context) -> Iterator[Content]:
    changed = Evaluation(
        bindings={k: v for k, v in own["bindings"].items() if common["bindings"][k] != v},
        tables={k: v for k, v in own["tables"].items() if common["tables"][k] != v},
        using=[],
        points=[],
    )
    yield _given(changed, page.say("For this formula", "이 식에서는"), page)
    yield (_point(point, page) for point in own["points"])
    relations = {relation for point in own["points"] for relation, _, _ in point["lines"]}
    for relation in sorted(relations & NOTES.keys()):
        yield el("p", _words(page.say(*NOTES[relation]), page), class_="case-note")
    values = [value for point in own["points"] for _, _, value in point["lines"]]
    if "0" in values and any(re.search(r"10\^\{-1\d", value) for value in values):
        note = (
            "The tiny values are 0, apart from rounding.",
            "아주 작은 값은 0에 반올림 오차가 더해진 것이다.",
        )
        yield el("p", page.say(*note), class_="case-note")


def _point(point: Point, page: Context) -> Element:
    at = _bindings(point["at"])
    caption: list[Content] = [page.say("Values", "각 변의 값")]
    if point["at"]:
        caption = ["Values at ", at] if page.language == "en" else [at, "일 때 각 변의 값"]
    lines = (
        el(
            "div",
            el("dt", _translated(f"{{}} {relation} {side}" if relation else side, page)),
            el("dd", Tex(value, 0)),
            class_=None if relation else "case-start",
        )
        for relation, side, value in point["lines"]
    )
    return el("div", el("p", caption, class_="case-note"), el("dl", lines), class_="case-values")


def _translated(tex: str, page: Context) -> Tex:
    """The checker reads the English formulas, and a few of them have words as symbols."""
    if page.language != "en" and TEXT.search(tex):
        words: dict[str, str] = {}
        for pair in zip(*map(page.book.formulas, ("en", page.language)), strict=True):
            if set(TEXT.findall(tex)) <= set(TEXT.findall(pair[0].tex)):
                words = dict(zip(*(TEXT.findall(formula.tex) for formula in pair), strict=True))
        tex = TEXT.sub(lambda text: rf"\text{{{words.get(text[1], text[1])}}}", tex)
    return Tex(tex, 0)


def _bindings(bindings: Mapping[str, str]) -> Content:
    return _listed(Tex(f"{name} = {value}", 0) for name, value in bindings.items())


def _listed(items: Iterator[Content]) -> Content:
    return list(chain.from_iterable([el("span", i, class_="case-item"), " "] for i in items))


def _table(table: Table) -> Element:
    head, *rows = table
    return el(
        "table",
        el("thead", el("tr", (el("th", Tex(cell, 0)) for cell in head))),
        el("tbody", (el("tr", (el("td", Tex(cell, 0)) for cell in row)) for row in rows)),
    )


def _label(words: str) -> Content:
    return [el("b", words, class_="case-label"), " "]


def _words(markdown: str, page: Context) -> Content:
    return render(page.words(markdown), page)
