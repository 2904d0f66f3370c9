"""The slips that a typist or an author could make in a formula, as edits of its TeX."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from itertools import chain as joined
from itertools import pairwise

from lark import Token

from .distributions import DISTRIBUTIONS
from .layout import flatten
from .nodes import python_name
from .notation import GROUPS, Syntax, syntax

SIZES = {"N", "M", "D", "K"}
REVERSED = {"<": ">", ">": "<", r"\le": r"\ge", r"\ge": r"\le", r"\leq": r"\geq", r"\geq": r"\leq"}
STRICT = {r"\le": "<", r"\leq": "<", r"\ge": ">", r"\geq": ">"}
# Each claims more than the page does, so the cases must show that the difference matters.
STRONGER = STRICT | {r"\approx": "=", r"\simeq": "=", r"\propto": "="}
OPPOSITES = {"=": r"\ne", r"\ne": "=", r"\neq": "=", r"\text{and}": r"\text{ or }"}
PARTS = {r"\operatorname{Re}": r"\operatorname{Im}", r"\operatorname{Im}": r"\operatorname{Re}"}
ACCENT = re.compile(r"\\(?:widetilde|tilde|widehat|hat|overline|bar)\{(.*)\}")
LABEL = re.compile(r"\\(?:mathrm|text)\{[^{}]*\}")


@dataclass(frozen=True)
class Slip:
    kind: str
    original: str
    start: int
    end: int
    replacement: str

    @property
    def tex(self) -> str:
        return f"{self.original[: self.start]} {self.replacement} {self.original[self.end :]}"

    def __str__(self) -> str:
        before, after = self.original[: self.start], self.original[self.end :]
        old = self.original[self.start : self.end]
        return f"{self.kind}: {before[-35:]}⟦{old} → {self.replacement}⟧{after[:35]}"


def slips(tex: str, sizes: Mapping[str, int] | None = None) -> list[Slip]:
    """Every slip of every kind, at every place where it fits. None is sampled or left out.

    `sizes` holds one value that the checks give to each letter such as D, to put in its place.
    """
    flat = flatten(tex)
    trees = list(syntax(flat).iter_subtrees_topdown())
    edits = joined(
        *(plant(tree, flat) for tree in trees for plant in PLANTS.get(tree.data, ())),
        _special_cases(trees, sizes or {}),
        _other_indices(trees),
    )
    found: dict[str, Slip] = {}
    for kind, start, end, replacement in edits:
        slip = Slip(kind, flat, start, end, replacement)
        found.setdefault("".join(slip.tex.split()), slip)
    return list(found.values())


Edits = Iterator[tuple[str, int, int, str]]


def _span(item: Syntax) -> tuple[int, int]:
    place: Syntax = item if isinstance(item, Token) else item.meta
    return place.start_pos, place.end_pos


def _atom(item: Syntax) -> Syntax:
    return item.children[0] if getattr(item, "data", "") == "scripted" else item


def _kind(item: Syntax) -> str:
    atom = _atom(item)
    return atom.type if isinstance(atom, Token) else str(atom.data)


def _signs(total: Syntax, flat: str) -> Edits:
    for position, item in enumerate(total.children):
        if _kind(item) == "SIGN":
            flipped = "-" if item == "+" else "+" if position else ""
            yield "sign", *_span(item), flipped


def _terms(total: Syntax, flat: str) -> Edits:
    items = total.children
    if sum(_kind(item) == "term" for item in items) > 1:
        for position, item in enumerate(items):
            if _kind(item) == "term":
                yield "term", _span(items[max(position - 1, 0)])[0], _span(item)[1], ""


def _exponents(power: Syntax, flat: str) -> Edits:
    """Comes before `_constants` reaches the same number, and so names the slip."""
    start, end = _span(power.children[0])
    if flat[start:end].isdigit():
        yield "exponent", start, end, str(int(flat[start:end]) + 1)


def _constants(scripted: Syntax, flat: str) -> Edits:
    atom = scripted.children[0]
    if _kind(atom) == "NUMBER":
        last_place = Decimal(1).scaleb(-len(atom.partition(".")[2]))
        yield "constant", *_span(atom), f"{Decimal(atom) + last_place:f}"
    elif atom in SIZES:
        yield "size", *_span(atom), f"{{{atom} - 1}}"


def _factors(term: Syntax, flat: str) -> Edits:
    factors: list[list] = []
    for item in term.children:
        # p(x), E[x] and ln x go as a whole. With a(b + c) that drops both factors at once.
        previous = factors[-1][-1] if factors else None
        applied = previous is not None and (
            (_kind(previous) == "SYMBOL" and _kind(item) in ("round", "square"))
            or (_kind(previous) == "OPERATOR" and not _is_sum(previous))
            or _kind(previous) in ("TIMES", "OVER")
        )
        factors += [[]] if not applied else []
        factors[-1].append(item)
    for position, factor in enumerate(factors if factors[1:] else []):
        start, end = _span(factor[0])[0], _span(factor[-1])[1]
        if position == 0 and _kind(factors[1][0]) == "TIMES":
            end = _span(factors[1][0])[1]
        yield "sum" if _is_sum(factor[0]) else "factor", start, end, ""


def _is_sum(item: Syntax) -> bool:
    return _atom(item) in (r"\sum", r"\prod")


def _brackets(scripted: Syntax, flat: str) -> Edits:
    """Close a bracket one term early: (a - b)^2 becomes (a) - b^2."""
    group = scripted.children[0]
    if _kind(group) not in GROUPS:
        return
    chain = group.children[-1].children[-1]
    terms = chain.children[-1].children if chain.data == "chain" else []
    if len(terms) >= 3:
        start, inner_end, end = _span(terms[-2])[0], _span(terms[-1])[1], _span(group)[1]
        yield "bracket", start, end, f"{flat[inner_end:end].strip()} {flat[start:inner_end]}"


def _relations(chain: Syntax, flat: str) -> Edits:
    for relation in chain.children[1::2]:
        if relation in REVERSED:
            yield "inequality", *_span(relation), REVERSED[relation]
        if relation in STRONGER:
            yield "relation", *_span(relation), STRONGER[relation]


def _boundaries(statement: Syntax, flat: str) -> Edits:
    """On one side of an equivalence, ≤ for < is false too."""
    for chain in statement.children if statement.children[1:] else []:
        for relation in chain.children[1::2]:
            if relation in ("<", ">"):
                yield "relation", *_span(relation), r"\le" if relation == "<" else r"\ge"


def _arguments(term: Syntax, flat: str) -> Edits:
    """Write atan2(x, y) for atan2(y, x), and one part of a complex number for the other."""
    for head, item in pairwise(term.children):
        name = _atom(head) if _kind(head) == "OPERATOR" else ""
        if name in PARTS:
            yield "swap", *_span(name), PARTS[name]
        elif name == r"\operatorname{atan2}" and _kind(item) in GROUPS:
            arguments = _atom(item).children[0]
            parts = [flat[slice(*_span(part))] for part in arguments.children]
            yield "swap", *_span(arguments), ", ".join(reversed(parts))


def _conjugates(conjugate: Syntax, flat: str) -> Edits:
    yield "mark", *_span(conjugate), f"({flat[slice(*_span(conjugate.children[0]))]})"


def _equalities(condition: Syntax, flat: str) -> Edits:
    """Turn round the test of a case. `_relations` does so for its inequalities."""
    for item in condition.children:
        for token in item.children[1::2] if _kind(item) == "chain" else [item]:
            if isinstance(token, Token) and (other := OPPOSITES.get(token.replace(" ", ""))):
                yield "condition", *_span(token), other


def _conditions(term: Syntax, flat: str) -> Edits:
    """Forget one condition or the last few, or read p(a | b) as p(b | a)."""
    for head, item in pairwise(term.children):
        group = _atom(item)
        if _kind(group) not in ("round", "square") or not group.children[1:]:
            continue
        left, right = group.children
        (start, middle), (given, end) = _span(left), _span(right)
        yield "swap", start, end, flat[given:end] + flat[middle:given] + flat[start:middle]
        if _atom(head) == r"\mathcal{N}" or r"\|" in flat[middle:given]:
            continue  # these are parameters, not conditions
        parts = [flat[slice(*_span(part))] for part in right.children]
        if _kind(head) == "SYMBOL" and python_name(_atom(head)) in DISTRIBUTIONS:
            for n in range(len(parts) - 1):
                swapped = [*parts[:n], parts[n + 1], parts[n], *parts[n + 2 :]]
                yield "swap", given, end, ", ".join(swapped)
            continue
        for n in range(len(parts)):
            for kept in (parts[:n] + parts[n + 1 :], parts[:n]):
                yield "condition", middle, end, rf" \mid {', '.join(kept)}" if kept else ""


def _marks(scripted: Syntax, flat: str) -> Edits:
    """Drop a subscript, a label, a star or an accent, or swap two subscripts."""
    atom, *scripts = scripted.children
    if _kind(atom) != "SYMBOL":
        return
    if accent := ACCENT.fullmatch(atom):
        yield "mark", *_span(atom), accent[1]
    for script in scripts:
        start, end = _span(script)
        inside = flat[start + 2 : end - 1].strip()
        if _kind(script) == "STAR" or LABEL.fullmatch(inside):
            yield "mark", start, end, ""
        elif _kind(script) == "sub":
            yield "subscript", start, end, ""
            if len(inside) == 2 and inside.isalnum():
                yield "subscript", start + 2, end - 1, inside[::-1]
            elif script.children[1:]:  # μ_{a|b}
                before, after = (flat[slice(*_span(side))] for side in script.children)
                yield "swap", start + 2, end - 1, rf"{after} \mid {before}"


def _other_indices(trees: list[Syntax]) -> Edits:
    """Write j for i, where the formula has both as subscripts."""
    letters = [
        token
        for tree in trees
        if tree.data == "scripted" and _kind(tree) == "SYMBOL"
        for script in tree.children
        if _kind(script) == "sub"
        for token in script.scan_values(lambda token: token in tuple("ijklmn"))
    ]
    for letter in letters:
        for other in sorted(set(letters) - {letter}):
            yield "subscript", *_span(letter), str(other)


def _special_cases(trees: list[Syntax], sizes: Mapping[str, int]) -> Edits:
    """3/2 for D/2 survives if only D = 3 is tried."""
    for tree in trees:
        if tree.data == "scripted" and _kind(tree) == "SYMBOL":
            letter, *scripts = tree.children
            if letter in sizes and "sub" not in map(_kind, scripts):
                yield "special case", *_span(letter), f"{{{sizes[letter]}}}"


PLANTS = {
    "sum": (_signs, _terms),
    "sup": (_exponents,),
    "scripted": (_constants, _brackets, _marks),
    "term": (_factors, _conditions, _arguments),
    "conjugate": (_conjugates,),
    "chain": (_relations,),
    "condition": (_equalities,),
    "statement": (_boundaries,),
}
