"""Read a section's numbers and inline maths from its English page. README.md is the guide."""

from functools import cache, cached_property
from pathlib import Path

import numpy as np
import pytest

from bookkit.checker import prepare, verify
from bookkit.checker.cases import listed
from bookkit.checker.errors import WrongValue
from bookkit.checker.printed import (
    check_arithmetic,
    in_notation,
    is_closed,
    is_printed_as,
    show_decimal,
    value_of,
)
from bookkit.source import Page
from bookkit.source.numerals import spelt_value
from bookkit.source.phrases import Match, search
from bookkit.source.statements import Part, passages
from tests.identities.book import ROLES, find
from tests.identities.claims import Claim, claims_of
from tests.project import BOOK

APPROX = type(pytest.approx(0)).__base__


class Section:
    """A page, with the account of which of its claims the tests have checked."""

    def __init__(self, page: Page):
        self.page = page
        self.passages = passages(page)
        self.statements = [s for passage in self.passages for s in passage.statements]
        self.owner = {part: s for s in self.statements for part in s.sides + s.signs}
        self.checked: set[Claim] = set()
        self.reasons: dict[str, str] = {}
        self.parts_read: set[Part] = set()
        self.planted: dict[Part, str] = {}  # by the slips command
        self._matches = cache(lambda phrase: list(search(phrase, self.passages)))

    def says(self, phrase: str, *values) -> None:
        """Assert that the holes of the phrase print these values, wherever it occurs."""
        __tracebackhide__ = True
        for match in self._find(phrase):
            if len(values) != len(match.holes):
                raise TypeError(f"{phrase!r} has {len(match.holes)} holes for {len(values)} values")
            for hole, value in zip(match.holes, values, strict=True):
                if isinstance(hole, Part):
                    self._compare(hole, value)
                else:
                    self._compare_all(hole, value)
            self.checked |= self._filled(match)

    def reads(self, phrase: str):
        """The value in each hole: the givens of a case, for the test to compute from."""
        __tracebackhide__ = True
        first, *others = matches = self._find(phrase)
        values = [self._value(hole) for hole in first.holes]
        for match in others:
            if [self._value(hole) for hole in match.holes] != values:
                places = [self.owner[_parts(m)[0]].place for m in (first, match)]
                raise WrongValue(f"{phrase!r} reads differently at {' and '.join(places)}")
        self.checked.update(*map(self._filled, matches))
        return values[0] if len(values) == 1 else values

    def table(self, header: str, rows=None):
        """The numbers in the body of the table with this header. Given rows, compare them."""
        __tracebackhide__ = True
        found = [m.passage for m in self._find(header) if m.passage.inside("thead")]
        if len(found) != 1:
            raise LookupError(f"{self.page.path}: {len(found)} tables are headed {header!r}")
        body = [
            tuple(s.sides[0] for s in passage.statements if self._is_value(s))
            for passage in self.passages
            if passage.inside("tbody") and passage.inside("table") is found[0].inside("table")
        ]
        if rows is not None:
            if len(rows := list(rows)) != len(body):
                raise WrongValue(f"{self.page.path}: {header!r} has {len(body)} rows")
            for parts, row in zip(body, rows, strict=True):
                self._compare_all(parts, row)
        self.checked |= {Claim(self.owner[part]) for parts in body for part in parts}
        return [self._value(parts) for parts in body]

    def holds(self, phrase: str, /, *given, using=(), steps=(), **symbols) -> None:
        """Assert inline maths, with the bindings that `holds` takes for a display."""
        __tracebackhide__ = True
        definitions = [source if "=" in source else find(source).tex for source in listed(using)]
        case = prepare(*given, using=definitions, **ROLES | symbols)
        for match in self._find(phrase):
            for tex, claims in self._relations(match, steps):
                place = claims[0].statement.place
                if tex in definitions:
                    raise ValueError(f"{place}: {tex} cannot be checked against itself")
                if verify(tex, case, place):
                    self.checked.update(claims)

    def defines(self, *phrases: str) -> list[str]:
        """The page's own definitions in TeX, for `using=`."""
        __tracebackhide__ = True
        found = []
        for phrase in phrases:
            relations = [r for match in self._find(phrase) for r in self._relations(match, [1])]
            if len({"".join(tex.split()) for tex, _ in relations}) != 1:
                places = [claims[0].statement.place for _, claims in relations]
                raise WrongValue(f"{phrase!r} must give one definition, but differs at {places}")
            self.checked.update(*(claims for _, claims in relations))
            found.append(relations[0][0])
        return found

    def unchecked(self, phrase: str, reason: str) -> None:
        """List the holes of the phrase, or else the maths that it opens, as not checked."""
        self.reasons[phrase] = reason

    @cached_property
    def claims(self) -> list[Claim]:
        """All that must be checked or listed."""
        return [c for s in self.statements for c in claims_of(s) if c.needs_check]

    @property
    def listed(self) -> dict[Claim, str]:
        found = {}
        for phrase, reason in self.reasons.items():
            for match in self._find(phrase):
                statements = [self.owner[p] for p in _parts(match)] or [self._maths(match)]
                found |= {c: reason for s in statements for c in claims_of(s)}
        return {c: found[c] for c in self.claims if c in found and c not in self.checked}

    @property
    def unaccounted(self) -> list[Claim]:
        accounted = self.checked | self.listed.keys()
        return [claim for claim in self.claims if claim not in accounted]

    def check_arithmetic(self) -> None:
        __tracebackhide__ = True
        excused = self.listed
        for claim in self.claims:
            if claim.is_arithmetic and claim not in excused:
                left, right = map(self.tex, claim.sides)
                check_arithmetic(left, self.tex(claim.sign), right, claim.statement.place)
                self.checked.add(claim)

    def check_answers(self, solve) -> None:
        """A worked answer must state what answers.py computes, and a hint may state its slip."""
        __tracebackhide__ = True
        excused = {claim.statement for claim in self.listed}
        for passage in (passage for passage in self.passages if passage.problem):
            line = passage.within[-1]
            name = "answer" if line.attrs["name"] == "worked" else line.attrs["name"]
            if (value := solve(passage.problem.target).get(name)) is None:
                continue
            sides = (side for s in passage.statements if s not in excused for side in s.sides)
            for side in reversed(list(sides)):
                text = self._as_printed(side)
                if is_closed(text) and is_printed_as(value, text, self._is_rounded(side)):
                    self._compare(side, value)
                    if not self.owner[side].signs:
                        self.checked.add(Claim(self.owner[side]))
                    break
            else:
                if name == "answer":
                    place = f"{self.page.path}:{line.line}"
                    raise WrongValue(f"{place}: the working never reaches {show_decimal(value)}")

    def tex(self, part: Part) -> str:
        self.parts_read.add(part)
        return self.planted[part] if part in self.planted else self._as_printed(part)

    def _as_printed(self, part: Part) -> str:
        match self.owner[part].kind:
            case "word":
                return str(spelt_value(part.text))
            case "number":
                return part.text.replace(",", "").replace("−", "-").replace("%", r"\%")
        return part.text

    def _find(self, phrase: str) -> list[Match]:
        __tracebackhide__ = True
        if not (matches := self._matches(phrase)):
            raise LookupError(f"{self.page.path} does not say {phrase!r}")
        return matches

    def _is_value(self, statement) -> bool:
        return statement.kind != "word" and is_closed(statement.text) and not statement.signs

    def _is_rounded(self, side: Part) -> bool:
        signs = self.owner[side].signs
        return any(sign.end == side.start and sign.text == r"\approx" for sign in signs)

    def _closed(self, part: Part) -> str:
        if not is_closed(tex := self.tex(part)):
            raise ValueError(f"{self.owner[part].place}: {tex} is no number; check it with holds")
        return tex

    def _value(self, hole):
        if isinstance(hole, Part):
            return value_of(self._closed(hole))
        return [self._value(part) for part in hole]

    def _compare(self, part: Part, value) -> None:
        __tracebackhide__ = True
        tex = self._closed(part)
        if isinstance(value, APPROX):
            true, shown = np.array(value_of(tex), dtype=float) == value, value
        else:
            true, shown = is_printed_as(value, tex, self._is_rounded(part)), show_decimal(value)
        if not true:
            place = self.owner[part].place
            raise WrongValue(f"{place}: the page says {part.text}, but the test has {shown}")

    def _compare_all(self, parts: tuple[Part, ...], values) -> None:
        __tracebackhide__ = True
        if len(values := list(values)) != len(parts):
            place = self.owner[parts[0]].place if parts else self.page.path
            raise WrongValue(f"{place}: the page has {len(parts)} values, the test {len(values)}")
        for part, value in zip(parts, values, strict=True):
            self._compare(part, value)

    def _filled(self, match: Match) -> set[Claim]:
        """A hole in a relation accounts for a link only if the phrase names its other side."""
        return {
            claim
            for part in _parts(match)
            for claim in claims_of(self.owner[part])
            if part in claim.sides and all(map(match.covers, claim.sides))
            if not claim.is_arithmetic
        }

    def _maths(self, match: Match):
        """The maths in which the phrase ends, or which comes next."""
        maths = (s for s in match.passage.statements if s.kind == "maths" and s.end > match.end - 1)
        found = next(maths, None)
        if not found or match.passage.text[match.end : found.start].strip():
            words = match.passage.text[match.start : match.end + 30]
            place = f"{self.page.path}:{match.passage.within[-1].line}"
            raise LookupError(f"{place}: the phrase also matches {words!r}, and opens no maths")
        return found

    def _relations(self, match: Match, steps) -> list[tuple[str, list[Claim]]]:
        """What a phrase picks out: the links of a chain, one expression, or two that are equal."""
        sides = _parts(match) or self._maths(match).sides
        statement = self.owner[sides[0]]
        if match.holes or not statement.signs:
            claims = [Claim(self.owner[side]) for side in sides]
            if len(sides) > 2 or any(claim.statement.signs for claim in claims):
                raise ValueError(f"{statement.place}: holes take one or two whole expressions")
            return [(" = ".join(in_notation(self.tex(side)) for side in sides), claims)]
        relations = []
        for claim in claims_of(statement):
            if claim.index + 1 in steps or not (steps or claim.is_arithmetic):
                left, right = (in_notation(self.tex(side)) for side in claim.sides)
                relations.append((f"{left} {self.tex(claim.sign)} {right}", [claim]))
        if not relations:
            raise ValueError(f"{statement.place}: {statement.text} has no such link to check")
        return relations


def _parts(match: Match) -> list[Part]:
    return [p for hole in match.holes for p in (hole if isinstance(hole, tuple) else [hole])]


@cache
def section(test_file: str | Path) -> Section:
    """The section that a test file checks: `page = section(__file__)`."""
    for name in BOOK.manifest.sections:
        if BOOK.test_file(name) == Path(test_file).resolve():
            return Section(BOOK.page("en", name))
    raise LookupError(f"{test_file} is the test file of no section")
