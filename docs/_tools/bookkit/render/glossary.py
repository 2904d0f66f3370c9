"""`::glossary`: the terms, in the order of the language's own alphabet."""

import re

from bookkit.render.context import Context
from bookkit.render.html import Element, el
from bookkit.render.prose import render
from bookkit.source import Node, other_language
from bookkit.source.glossary import Term


def glossary_list(node: Node, page: Context) -> Element:
    return el("dl", (_entry(term, page) for term in sorted_terms(page)), class_="glossary")


def sorted_terms(page: Context) -> list[Term]:
    def key(term: Term) -> str:
        return re.sub(r"\W", "", page.say(term.english[0], term.korean[0]).lower())

    return sorted(page.book.glossary, key=key)


def _entry(term: Term, page: Context) -> Element:
    names = {"en": term.english[0], "ko": term.korean[0]}
    other, note = other_language(page.language), term.note[page.language]
    related = (words for words in page.book.synonyms if words.see == term.english[0])
    heading = el(
        "dt",
        (el("span", id=words.anchor) for words in related),
        el("a", names[page.language], href=page.link(term.page, term.section)),
        " ",
        el("span", names[other], lang=other),
    )
    definition = el(
        "dd",
        render(page.words(term.definition[page.language]), page),
        [" ", el("small", render(page.words(note), page))] if note else None,
    )
    return el("div", heading, definition, id=term.anchor)
