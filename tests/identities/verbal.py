"""Check what a page states in words, such as "the derivative of A is B"."""

import re

from bookkit.checker import prepare, verify
from bookkit.checker.cases import listed
from bookkit.checker.notation import expression
from bookkit.checker.printed import in_notation
from bookkit.checker.scope import Scope
from bookkit.source.phrases import search
from tests.identities.book import find
from tests.identities.claims import claims_of
from tests.identities.section import Section

DIFFERENTIAL = re.compile(r"\\mathrm\{d\}(\\?[a-zA-Z]+)")


def evaluate(tex: str, /, *given, using=(), **symbols):
    """The value of an expression, for a check that goes on to compute with it."""
    return Scope(_case(*given, using=using, **symbols).context).value(expression(tex))


def value_on(page: Section, phrase: str, /, *given, **symbols):
    """The value of the expression in the phrase's hole, or of the definition that it opens."""
    (tex,) = page.defines(phrase)
    return evaluate(tex.split(" = ")[-1], *given, **symbols)


def means(page: Section, phrase: str, claim: str, /, *given, using=(), per="", **symbols) -> None:
    """Assert the claim, with the phrase's holes in place of #1, #2 and so on.

    A `{*}` becomes a vector. With `per="z"`, a differential dx on the page is read as dx/dz.
    """
    __tracebackhide__ = True
    case = _case(*given, using=using, **symbols)
    if not (matches := list(search(phrase, page.passages))):
        raise LookupError(f"{page.page.path} does not say {phrase!r}")
    for match in matches:
        tex = claim
        for number, hole in enumerate(match.holes, 1):
            if f"#{number}" not in claim:
                raise TypeError(f"{claim!r} does not use hole {number} of {phrase!r}")
            parts = hole if isinstance(hole, tuple) else (hole,)
            text = ", ".join(in_notation(page.tex(part)) for part in parts)
            if per:
                text = DIFFERENTIAL.sub(lambda d: rf"(\frac{{{d[0]}}}{{\mathrm{{d}}{per}}})", text)
            if isinstance(hole, tuple):
                text = rf"({text})^{{\mathsf{{T}}}}"
            elif not re.fullmatch(r"[\d.]+", text):  # ≈ rounds only to a bare number
                text = rf"\{{{text}\}}"
            tex = tex.replace(f"#{number}", text)
            links = (link for part in parts for link in claims_of(page.owner[part]))
            read = (link for link in links if all(map(match.covers, link.sides)))
            page.checked.update(link for link in read if not link.is_arithmetic)
        verify(tex, case, page.owner[parts[0]].place)


def _case(*given, using, **symbols):
    definitions = [source if "=" in source else find(source).tex for source in listed(using)]
    return prepare(*given, using=definitions, **symbols)
