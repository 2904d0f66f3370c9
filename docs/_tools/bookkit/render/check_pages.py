"""A page for each section's test file, so that a reader can open a formula's test."""

from itertools import groupby

from bookkit.render.context import Context
from bookkit.source import Book, Formula, read
from bookkit.source.checks import Check

STATUS_NAMES = {
    "exact": ("Checked exactly", "정확한 계산으로 검사함"),
    "numeric": ("Checked numerically", "수치 계산으로 검사함"),
    "definition": ("Definition", "정의"),
    "argued": ("Argued in prose", "본문에서 논증함"),
}
# The capitals and apostrophes that the name of a Python function cannot carry.
NAMES = "library's numpy's scipy's Bayes Gaussian Gaussians Jensen's Kraft's Stirling's RMS"
SPELLINGS = {word.lower().replace("'", ""): word for word in NAMES.split()}


def check_page_name(book: Book, section: str) -> str:
    return f"checks/{book.manifest.public_name(section)}"


def checks_in(book: Book, section: str) -> list[Check]:
    found = (c for checks in book.checks.values() for c in checks if c.section == section)
    shown = (check for check in found if check.formula in book.targets("en"))
    return sorted(shown, key=lambda check: check.lines.start)


def check_page(section: str, page: Context) -> str:
    """The Markdown: the file in order, cut before and after each test of a formula."""
    path = page.book.test_file(section)
    lines, shown, parts = read(path).split("\n"), 0, []
    for span, group in groupby(checks_in(page.book, section), key=lambda check: check.lines):
        checks = list(group)
        parts += [
            _fenced(lines[shown : span.start]),
            f"## {_sentence(checks[0].function)} {{#{checks[0].function}}}",
            " · ".join(_mention(check, page) for check in checks),
            _fenced(lines[span.start : span.stop]),
        ]
        shown = span.stop
    name, guide = path.relative_to(page.book.root).as_posix(), page.relative("checks.md")
    introduction = page.say(
        f"This is from `{name}`. Each test supplies the symbols, and the checker evaluates the "
        f"formula as the page prints it. See [what a check shows]({guide}).",
        f"`{name}`의 내용이다. 테스트는 기호의 값만 주고, 검사기가 본문에 실린 수식을 그대로 "
        f"계산한다. [검사로 알 수 있는 것]({guide})도 함께 보자.",
    )
    title = page.book.page(page.language, section).title.title
    heading = f"# {page.say('Tests', '테스트')}: {title} {{#tests}}"
    return "\n\n".join([heading, introduction, *parts])


def _sentence(test_name: str) -> str:
    words = " ".join(SPELLINGS.get(word, word) for word in test_name.split("_")[1:])
    return words[0].upper() + words[1:]


def _mention(check: Check, page: Context) -> str:
    formula = page.book.targets(page.language)[check.formula]
    assert isinstance(formula, Formula)
    label = f"({formula.number})" if formula.number else formula.id.removeprefix("eq-")
    return f"[{label}](#{formula.id}) {page.say(*STATUS_NAMES[check.status]).lower()}"


def _fenced(lines: list[str]) -> str:
    code = "\n".join(lines).strip("\n")
    return code and f"```python\n{code}\n```"
