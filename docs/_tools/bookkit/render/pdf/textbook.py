"""The whole book: front matter, each chapter with its solutions, notation and glossary."""

from collections.abc import Iterator

from bookkit.render.pdf import front
from bookkit.render.pdf.blocks import blocks, heading
from bookkit.render.pdf.directives import DIRECTIVES
from bookkit.render.pdf.document import Document, Section
from bookkit.render.pdf.exercises import HELP, with_exercises
from bookkit.render.pdf.markup import Code, call, join
from bookkit.render.pdf.words import markdown
from bookkit.source.manifest import Chapter

# Of the pages outside the chapters, the others are about the website.
AT_THE_BACK = ("notation.md", "glossary.md")


def textbook(document: Document) -> Code:
    home = Section(document, "index.md", DIRECTIVES)
    manifest = home.page.book.manifest
    parts = [call("contents", home.say("Contents", "차례"))]
    for chapter in manifest.chapters:
        parts += _chapter(chapter, home)
    for name in (name for name in manifest.pages if name in AT_THE_BACK):
        section = Section(document, name, DIRECTIVES)
        title, *rest = section.body().children
        parts += [heading(title, section, deeper=0), blocks(rest, section)]
    body = join([front.title_pages(home), *parts])
    return call("volume", body, title=front.title(home), language=document.language)


def chapter_title(chapter: Chapter, home: Section) -> str:
    return f"{chapter.number}. {chapter.title[home.page.language]}"


def section_title(section: Section) -> Code:
    return markdown(
        section.page.book.page(section.page.language, section.name).title.title, section
    )


def _chapter(chapter: Chapter, home: Section) -> Iterator[Code]:
    document, language = home.document, home.page.language
    sections = {name: Section(document, name, DIRECTIVES) for name in chapter.pages}
    parts = [
        (
            markdown(part.title[language], home),
            markdown(part.summary[language], home),
            document.target(part.pages[0]),
        )
        for part in chapter.parts
    ]
    yield call("chapter-opening", chapter_title(chapter, home), parts)
    for section in sections.values():
        yield call("section", join(with_exercises(section.body(), section)))
    for kind, (_, title) in HELP.items():
        groups = [
            (section_title(s), s.put_off[kind]) for s in sections.values() if kind in s.put_off
        ]
        if groups:
            yield call("gathered", home.say(*title), groups)
