"""How each `::directive` is printed. One that is missing here stops the build."""

from collections.abc import Callable

from bookkit.render.glossary import sorted_terms
from bookkit.render.pdf import displays, exercises, programs
from bookkit.render.pdf.document import Section
from bookkit.render.pdf.markup import Code, call
from bookkit.render.pdf.words import markdown
from bookkit.source import Node


def glossary(node: Node, section: Section) -> Code:
    language = section.page.language
    entries = (
        call(
            "term",
            markdown(section.say(term.english[0], term.korean[0]), section),
            markdown(section.say(term.korean[0], term.english[0]), section),
            markdown(f"{term.definition[language]} {term.note[language]}".strip(), section),
            section.document.target(term.page, term.section),
            section.anchor(term.anchor),
        )
        for term in sorted_terms(section.page)
    )
    return call("glossary", *entries)


DIRECTIVES: dict[str, Callable[[Node, Section], Code]] = {
    "recall": displays.recalled,
    "example": programs.example,
    "figure": programs.figure,
    "table": programs.table,
    "explorer": programs.still,
    "answer": exercises.short_problem,
    "glossary": glossary,
}
