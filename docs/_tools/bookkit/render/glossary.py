"""`::glossary`: the terms, in the order of the language's own alphabet."""

import re

from bookkit.render.context import Context
from bookkit.render.html import Content, Element, el
from bookkit.render.prose import render
from bookkit.source import Book, Node, other_language
from bookkit.source.glossary import Term


def glossary_table(node: Node, page: Context) -> Element:
    places = definitions(page.book, page.language)
    terms = sorted(page.book.glossary, key=lambda term: _key(page.say(term.english, term.korean)))
    names = page.say("Term|Korean|Other names, and notes", "용어|영어|다른 이름과 참고").split("|")
    head = el("thead", el("tr", (el("th", name) for name in names)))
    return el("table", head, el("tbody", (_row(term, places, page) for term in terms)))


def definitions(book: Book, language: str) -> dict[str, tuple[str, str]]:
    """The page and heading that first set each term in bold, by the term without its spaces."""
    places: dict[str, tuple[str, str]] = {}
    for section in book.manifest.sections:
        for term, heading in book.page(language, section).terms:
            places.setdefault(_key(term), (section, heading))
    return places


def _row(term: Term, places: dict[str, tuple[str, str]], page: Context) -> Element:
    names = {"en": (term.english, *term.english_other), "ko": (term.korean, *term.korean_other)}
    own, other = names[page.language], names[other_language(page.language)]
    place = next((places[key] for key in map(_key, own) if key in places), None)
    remarks: list[Content] = [", ".join(rest) for _, *rest in (own, other) if rest]
    if note := page.say(term.english_note, term.korean_note):
        remarks.append(el("small", render(page.words(note), page)))
    return el(
        "tr",
        el("td", el("a", own[0], href=page.link(*place)) if place else own[0], id=term.anchor),
        el("td", other[0], lang=other_language(page.language)),
        el("td", ([el("br") if index else None, part] for index, part in enumerate(remarks))),
    )


def _key(name: str) -> str:
    return re.sub(r"\(.*\)|\W", "", name.lower()).removesuffix("s")
