"""The problem sheets: every exercise by section, with no hint, solution or answer."""

from collections.abc import Iterator

from bookkit.render.pdf import front
from bookkit.render.pdf.blocks import blocks
from bookkit.render.pdf.directives import DIRECTIVES
from bookkit.render.pdf.document import Document, Section
from bookkit.render.pdf.exercises import statement
from bookkit.render.pdf.markup import Code, call, join
from bookkit.render.pdf.textbook import chapter_title, section_title
from bookkit.render.pdf.words import markdown
from bookkit.render.problem_sheets import cited_formulas
from bookkit.source.exercises import exercises, introduction

ABOUT = (
    "These sheets hold every exercise of the book, with no hints or answers. Numbers of sections "
    "(§), equations, figures and tables are those of the book.",
    "이 문제지에는 책의 모든 연습문제가 힌트와 답 없이 실려 있다. 절(§), 식, 그림, 표의 번호는 "
    "책의 번호이다.",
)
TASKS = (
    "In a programming task, write the body of the function without calling `prmlbook`. The check "
    "under it prints “not yet” for each case that fails. You have finished when every line says "
    "“ok”.",
    "프로그래밍 과제에서는 `prmlbook`을 호출하지 않고 함수의 본문을 작성한다. 함수 아래의 검사 "
    "코드는 통과하지 못한 경우마다 “not yet”을 출력한다. 모든 줄이 “ok”로 시작하면 완성이다.",
)


def problems(document: Document) -> Code:
    home = Section(document, "index.md", DIRECTIVES)
    name, book = home.say("Problem sheets", "문제지"), front.title(home)
    notes = front.notes(home, ABOUT, front.LABELS, TASKS, front.CREDIT)
    opening = call("sheets-opening", name, markdown(book, home), front.edition(home), notes)
    chapters = []
    for chapter in home.page.book.manifest.chapters:
        sections = (Section(document, name, DIRECTIVES) for name in chapter.pages)
        if sheets := [part for section in sections for part in _sheet(section)]:
            chapters.append(join([call("heading", chapter_title(chapter, home)), *sheets]))
    parts = [opening, *chapters[:1], *(join([call("pagebreak"), rest]) for rest in chapters[1:])]
    title = f"{name}: {book}"
    return call("volume", join(parts), title=title, language=document.language, handout=True)


def _sheet(section: Section) -> Iterator[Code]:
    for index, exercise in enumerate(exercises(section.body())):
        parts = [statement(exercise, section)]
        if not index:
            yield call("heading", section_title(section), level=2)
            parts.insert(0, blocks(introduction(section.body()), section))
        if cited := list(cited_formulas(exercise, section.page)):
            lead = "{.cited}\n" + section.say("From the text:", "본문의 식:")
            recalled = section.page.blocks("\n\n".join([lead, *cited]))
            parts.append(blocks(recalled, section))
        yield call("on-one-page", join(parts))
