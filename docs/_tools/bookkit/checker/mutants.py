"""The slips that a typist could make in a formula, as edits of its TeX."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from lark import Token, Tree

from .layout import flatten
from .notation import GROUPS, syntax

SIZES = {"N", "M", "D", "K"}
REVERSED = {"<": ">", ">": "<", r"\le": r"\ge", r"\ge": r"\le", r"\leq": r"\geq", r"\geq": r"\leq"}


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


def slips(tex: str) -> list[Slip]:
    """Every slip of every kind, at every place where it fits. None is sampled or left out."""
    flat = flatten(tex)
    edits = (
        edit
        for tree in syntax(flat).iter_subtrees_topdown()
        for plant in PLANTS.get(tree.data, ())
        for edit in plant(tree, flat)
    )
    found: dict[str, Slip] = {}
    for kind, start, end, replacement in edits:
        slip = Slip(kind, flat, start, end, replacement)
        found.setdefault("".join(slip.tex.split()), slip)
    return list(found.values())


Edits = Iterator[tuple[str, int, int, str]]


def _span(item: Tree | Token) -> tuple[int, int]:
    place = item if isinstance(item, Token) else item.meta
    return place.start_pos, place.end_pos


def _atom(item: Tree | Token) -> Tree | Token:
    return item.children[0] if getattr(item, "data", "") == "scripted" else item


def _kind(item: Tree | Token) -> str:
    atom = _atom(item)
    return atom.type if isinstance(atom, Token) else str(atom.data)


def _signs(total: Tree, flat: str) -> Edits:
    for position, item in enumerate(total.children):
        if _kind(item) == "SIGN":
            flipped = "-" if item == "+" else "+" if position else ""
            yield "sign", *_span(item), flipped


def _terms(total: Tree, flat: str) -> Edits:
    items = total.children
    if sum(_kind(item) == "term" for item in items) > 1:
        for position, item in enumerate(items):
            if _kind(item) == "term":
                yield "term", _span(items[max(position - 1, 0)])[0], _span(item)[1], ""


def _exponents(power: Tree, flat: str) -> Edits:
    """Comes before `_constants` reaches the same number, and so names the slip."""
    start, end = _span(power.children[0])
    if flat[start:end].isdigit():
        yield "exponent", start, end, str(int(flat[start:end]) + 1)


def _constants(scripted: Tree, flat: str) -> Edits:
    atom = scripted.children[0]
    if _kind(atom) == "NUMBER":
        last_place = Decimal(1).scaleb(Decimal(atom).as_tuple().exponent)
        yield "constant", *_span(atom), f"{Decimal(atom) + last_place:f}"
    elif atom in SIZES:
        yield "size", *_span(atom), f"({atom} - 1)"


def _factors(term: Tree, flat: str) -> Edits:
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


def _is_sum(item: Tree) -> bool:
    return _atom(item) in (r"\sum", r"\prod")


def _brackets(scripted: Tree, flat: str) -> Edits:
    """Close a bracket one term early: (a - b)^2 becomes (a) - b^2."""
    group = scripted.children[0]
    if _kind(group) not in GROUPS:
        return
    chain = group.children[-1].children[-1]
    terms = chain.children[-1].children if chain.data == "chain" else []
    if len(terms) >= 3:
        start, inner_end, end = _span(terms[-2])[0], _span(terms[-1])[1], _span(group)[1]
        yield "bracket", start, end, f"{flat[inner_end:end].strip()} {flat[start:inner_end]}"


def _inequalities(chain: Tree, flat: str) -> Edits:
    for relation in chain.children[1::2]:
        if relation in REVERSED:
            yield "inequality", *_span(relation), REVERSED[relation]


PLANTS = {
    "sum": (_signs, _terms),
    "sup": (_exponents,),
    "scripted": (_constants, _brackets),
    "term": (_factors,),
    "chain": (_inequalities,),
}
