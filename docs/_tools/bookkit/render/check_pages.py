"""A page for each section's checks, which the marks beside its formulas open."""

import ast
import re
import textwrap
from collections.abc import Iterator

from bookkit.render.context import Context
from bookkit.source import Book, read

STATUS_NAMES = {
    "exact": ("Checked exactly", "정확한 계산으로 검사함"),
    "numeric": ("Checked numerically", "수치 계산으로 검사함"),
    "definition": ("Definition", "정의"),
    "argued": ("Argued in prose", "본문에서 논증함"),
}


def check_page_name(book: Book, section: str) -> str:
    return f"checks/{book.manifest.public_name(section)}"


def check_page(section: str, page: Context) -> str:
    """The Markdown: each test's title, its worked case and its code, and then their helpers."""
    book, guide = page.book, page.relative("checks.md")
    title = book.page(page.language, section).title.title
    parts = [
        f"# {page.say('Checks', '수식 검사')}: {title} {{#tests}}",
        page.say(
            "A test gives values to the symbols, and a program then computes every line of the "
            "formula as the book prints it. Most tests try many cases. One case of each is shown "
            f"here, with decimals rounded. See [what a check shows]({guide}).",
            "테스트가 기호에 값을 주면 프로그램이 본문에 실린 수식을 한 줄씩 그대로 계산한다. "
            "대부분의 테스트는 여러 사례를 계산하며, 여기에는 그중 하나씩을 실었다. 소수는 "
            f"반올림한 값이다. [검사로 알 수 있는 것]({guide})도 함께 보자.",
        ),
    ]
    lines = read(book.test_file(section)).split("\n")
    more = page.say(
        "The other names in it are defined under [shared code](#shared-code).",
        "여기에 나오는 다른 이름은 [공통 코드](#shared-code)에 정의되어 있다.",
    )
    for test, (check, *_) in book.tests_of(section).items():
        # A test that is still being written has no words. It is the test suite that insists.
        description = book.descriptions[section].get(test)
        code = _fenced("\n".join(lines[check.lines.start : check.lines.stop]))
        parts += [
            f"## {description.title[page.language] if description else f'`{test}`'} {{#{test}}}",
            f"::case {section}/{test}",
            _folded(page.say("The test", "테스트 코드"), f"{code}\n\n{more}"),
        ]
    parts.append(f"## {page.say('Shared code', '공통 코드')} {{#shared-code}}")
    parts += (_folded(f"`{name}`", _fenced(code)) for name, code in _shared(book, section, lines))
    return "\n\n".join(parts)


def _shared(book: Book, section: str, lines: list[str]) -> Iterator[tuple[str, str]]:
    """What the tests need from their own file, and the files beside it that they import."""
    path = book.test_file(section)
    code, imported, end = "", [], 0
    tests = book.tests_of(section)
    for node in (
        node for node in book.check_code(section) if getattr(node, "name", "") not in tests
    ):
        start = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])]) - 1
        gap, end = "\n" * (start > end), node.end_lineno or 0
        code += gap + "\n".join(lines[start:end]) + "\n"
        if isinstance(node, ast.ImportFrom) and node.module:
            imported += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    yield path.relative_to(book.root).as_posix(), code.strip()
    for name in dict.fromkeys(module.replace(".", "/") + ".py" for module in imported):
        if name.startswith("tests/") and (book.root / name).is_file():
            yield name, read(book.root / name).strip()


def _fenced(code: str) -> str:
    return f"```python\n{code}\n```"


def _folded(title: str, body: str) -> str:
    # Two blank lines would end the box.
    return f'??? test "{title}"\n' + textwrap.indent(re.sub(r"\n{3,}", "\n\n", body), "    ")
