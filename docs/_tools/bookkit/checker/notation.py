"""Read TeX into steps, each a relation between two trees."""

import re
from collections import deque
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, TypeAlias

from lark import Lark, Token, Tree, UnexpectedInput

from .errors import NotationError
from .layout import flatten
from .nodes import Node, Symbol, name_of, node, python_name, symbol

# A Tree or a Token of Lark. The grammar fixes which, in a way that types cannot follow.
Syntax: TypeAlias = Any
PARSER = Lark.open("grammar.lark", rel_to=__file__, parser="lalr", propagate_positions=True)
RELATIONS = {
    **{"equiv": "=", "ne": "≠", "neq": "≠", "propto": "∝", "approx": "≈", "simeq": "≈", "in": "∈"},
    **{"le": "≤", "leq": "≤", "leqslant": "≤", "ge": "≥", "geq": "≥", "geqslant": "≥"},
}
BIG = {"sum", "prod", "min", "max", "argmin", "argmax"}
FUNCTIONALS = {"bb_E", "var", "cov", "mode", "H", "I", "KL"}
GROUPS = {"round", "square", "curly"}


@dataclass(frozen=True)
class Step:
    """One relation of a chain, one equivalence, or an expression that stands alone."""

    claim: Node
    text: str
    statement: int


@lru_cache(maxsize=64)  # `tracing` reads a formula again, for the text of its sides
def syntax(flat: str) -> Syntax:
    try:
        return PARSER.parse(flat)
    except UnexpectedInput as error:
        at = error.pos_in_stream or 0
        raise NotationError(f"unknown notation at ▶ in {flat[:at]}▶{flat[at:]}") from None


@cache
def read(tex: str) -> tuple[Step, ...]:
    return steps(flatten(tex))


def steps(flat: str) -> tuple[Step, ...]:
    def text(first: Syntax, last: Syntax) -> str:
        return flat[first.meta.start_pos : last.meta.end_pos]

    found = []
    for number, statement in enumerate(syntax(flat).children):
        chains = statement.children
        if len(chains) == 2:
            claim = node("iff", *(_links(chain) for chain in chains))
            found.append(Step(claim, text(*chains), number))
            continue
        sides = chains[0].children[::2]
        if len(sides) == 1:
            found.append(Step(_build(sides[0]), text(sides[0], sides[0]), number))
        for link, left, right in zip(_links(chains[0]), sides, sides[1:], strict=False):
            found.append(Step(link, text(left, right), number))
    return tuple(found)


def expression(tex: str) -> Node:
    first, *others = read(tex)
    if others or first.claim.kind in ("relation", "iff"):
        raise NotationError(f"expected one expression, not {tex}")
    return first.claim


def _links(chain: Syntax) -> tuple[Node, ...]:
    sides = [_build(side) for side in chain.children[::2]]
    signs = [RELATIONS.get(sign[1:], str(sign)) for sign in chain.children[1::2]]
    return tuple(node("relation", *link) for link in zip(sides, signs, sides[1:], strict=False))


def _build(tree: Syntax) -> Node:
    if isinstance(tree, Token):
        return _leaf(tree)
    children = tree.children
    match tree.data:
        case "chain":
            links = _links(tree) if children[1:] else [_build(children[0])]
            return links[0] if len(links) == 1 else node("all", *links)
        case "outcome":
            outcome = node("constant", str(children[-1]))
            return node("relation", _build(children[0]), "=", outcome) if children[1:] else outcome
        case "sum":
            signed = children if isinstance(children[0], Token) else ["+", *children]
            terms = tuple(zip(map(str, signed[::2]), map(_build, signed[1::2]), strict=True))
            return terms[0][1] if len(terms) == 1 and terms[0][0] == "+" else node("add", *terms)
        case "term":
            return _product(deque(children))
        case "scripted":
            return _product(deque([tree]))
        case "round" | "square" | "curly":
            left, right = _arguments(tree)
            if right:
                raise NotationError("a condition must follow a function, such as p")
            return left[0] if len(left) == 1 else node("row", *left)
        case "braces":
            return _build(children[0])
        case "ceiling" | "floor" | "conjugate":
            return node("function", str(tree.data), _build(children[0]))
        case "root":
            order = _build(children[0]) if children[1:] else node("number", 2)
            return node("power", _build(children[-1]), node("fraction", node("number", 1), order))
        case "matrix":
            return node("matrix", *(tuple(map(_build, row.children)) for row in children))
        case "cases":
            cases = [(_build(case.children[0]), _condition(case)) for case in children]
            if any(condition is None for _, condition in cases[:-1]):
                raise NotationError("only the last case may be the one for otherwise")
            return node("cases", *cases)
        case "integral":
            limits, body, *variables = children
            lower, upper = _limits(limits.children)
            result = _build(body)
            for variable in variables:
                result = node("integral", _build(variable), lower, upper, result)
            return result
    return node(str(tree.data), *map(_build, children))


def _condition(case: Syntax) -> Node | None:
    """When a case applies; None stands for otherwise."""
    if not case.children[1:]:
        return None
    items = case.children[1].children
    chains = [_links(item) for item in items if _kind(item) == "chain"]
    if not all(chains) or any(link.parts[1] in "∝≈∈" for links in chains for link in links):
        raise NotationError("a case needs a condition made of equations and inequalities")
    kinds = set(map(_kind, items))
    if kinds >= {"AND", "OR"}:
        raise NotationError("a condition with both and and or has two readings; split the case")
    condition = node("any" if "OR" in kinds else "all", *(node("all", *links) for links in chains))
    return node("every", _build(items[-1]), condition) if "scripted" in kinds else condition


def _leaf(token: Token) -> Node:
    if token.type == "NUMBER":
        places = len(token.partition(".")[2])
        if not places and token.startswith("0") and token != "0":  # as in A_{01}
            return node("digits", *(node("number", int(digit)) for digit in token))
        return node("decimal", Fraction(token), places) if places else node("number", int(token))
    if token.type == "INFINITY":
        return node("constant", float("inf"))
    return _letter(token)


def _letter(token: Token) -> Symbol:
    name = python_name(token)
    return symbol(name, name, (), 0, bool(re.match(r"\\(mathrm|mathbb|text|operatorname)", token)))


def _arguments(group: Syntax) -> tuple[tuple[Node, ...], tuple[Node, ...]]:
    """What stands before and after the bar of a bracket or a subscript."""
    left, *right = (tuple(map(_build, part.children)) for part in group.children)
    return left, right[0] if right else ()


def _kind(item: Syntax) -> str:
    return item.type if isinstance(item, Token) else str(item.data)


def _core(items: deque[Syntax]) -> str:
    """The kind of the next item, under its scripts."""
    if not items:
        return ""
    return _kind(items[0].children[0] if _kind(items[0]) == "scripted" else items[0])


def _limits(scripts: list[Syntax]) -> tuple[tuple[Node, ...], Node | None]:
    kinds = [_kind(script) for script in scripts]
    if kinds not in ([], ["sub"], ["sup"], ["sub", "sup"], ["sup", "sub"]):
        raise NotationError("an operator takes one subscript and one superscript at most")
    found = dict(zip(kinds, scripts, strict=True))
    lower = _subscript(found["sub"]) if "sub" in found else ()
    return lower, _build(found["sup"].children[0]) if "sup" in found else None


def _subscript(sub: Syntax) -> tuple[Node, ...]:
    left, right = _arguments(sub)
    if right:
        raise NotationError("only a symbol's subscript may hold a bar")
    return left


def _times(factors: list[Node]) -> Node:
    if not factors:
        raise NotationError("an operator has nothing to act on")
    return factors[0] if len(factors) == 1 else node("product", *factors)


def _product(items: deque[Syntax]) -> Node:
    """All that is left of a term."""
    factors: list[Node] = []
    while items:
        if _core(items) == "TIMES":
            items.popleft()
        elif _core(items) == "OVER":
            items.popleft()
            above, below = _times(factors), _run(items)
            # β/2π is β/(2π) by convention, but 1/2 x is as often meant for x/2.
            if below[1:] and above.kind == below[0].kind == "number":
                raise NotationError("1 / 2 x may be 1 / (2 x) or (1 / 2) x; add brackets")
            factors = [node("fraction", above, _times(below))]
        else:
            factors.append(_factor(items))
    return _times(factors)


def _run(items: deque[Syntax]) -> list[Node]:
    """One factor, and those after it up to the next operator."""
    if _core(items) in ("", "TIMES", "OVER"):
        raise NotationError("an operator has nothing to act on")
    factors = [_factor(items)]
    while _core(items) not in ("", "TIMES", "OVER", "OPERATOR", "integral", "derivative"):
        factors.append(_factor(items))
    return factors


def _is_numeral(items: deque[Syntax]) -> bool:
    """Whether a number, or a fraction of two numbers, comes next."""
    if _core(items) == "fraction":
        return all(_build(part).kind == "number" for part in items[0].children[0].children)
    return _core(items) == "NUMBER"


def _in_brackets(sup: Syntax) -> bool:
    r"""Whether a superscript is one pair of round brackets, as in `w^{(\tau)}`."""
    inner = sup
    while isinstance(inner, Tree) and inner.data != "round" and len(inner.children) == 1:
        if inner.data == "braces":
            return False
        inner = inner.children[0]
    return _kind(inner) == "round"


def _factor(items: deque[Syntax]) -> Node:
    kind, item = _core(items), items.popleft()
    if kind == "integral":
        return _build(item)
    atom, *scripts = item.children
    if kind == "OPERATOR":
        return _operator(re.sub(r"\\(operatorname)?|[*{} ]", "", atom), scripts, items)
    if kind == "derivative":
        return _decorate(_derivative(atom, items), scripts)
    if kind == "NUMBER" and not scripts and _is_numeral(items):
        raise NotationError(rf"{atom} stands beside another number; put \cdot or + between them")
    if kind != "SYMBOL":
        return _decorate(_build(atom), scripts)
    head = _symbol(_letter(atom), scripts)
    if _core(items) not in ("round", "square"):
        return head
    group, *after = items[0].children
    if isinstance(head, Symbol) and head.upright and head.base in FUNCTIONALS:
        items.popleft()
        return _decorate(node("functional", head.base, head.indices, *_arguments(group)), after)
    if not isinstance(head.parts[0] if head.kind == "power" else head, Symbol):
        return head
    # Only the bindings can tell f(x)^2 from a(b + c)^2, so both readings are kept.
    items.popleft()
    left, right = _arguments(group)
    if _kind(group) == "square":
        applied = node("functional", f"{name_of(head)}[…]", (), left, right)
    else:
        applied = node("call", head, left, right)
    applied = _decorate(applied, after)
    return applied if right else node("either", head, applied, _decorate(_build(group), after))


def _operator(name: str, scripts: list[Syntax], items: deque[Syntax]) -> Node:
    lower, upper = _limits(scripts)
    if name == "nabla":
        if upper:
            raise NotationError(r"a power of ∇ may be a Hessian or a Laplacian; write \nabla\nabla")
        return node("derivative", lower[0] if lower else None, _product(items))
    if name in BIG and lower:
        return node("big", name, lower, upper, _product(items))
    if name in ("min", "max") and _core(items) in GROUPS:
        group, *after = items.popleft().children
        return _decorate(node("extreme", name, *_arguments(group)[0]), after)
    if name in ("atan2", "diag") and _core(items) in GROUPS and not scripts:
        group, *after = items.popleft().children
        if _arguments(group)[1]:
            raise NotationError(f"{name} takes no condition")
        return _decorate(node("function", name, *_arguments(group)[0]), after)
    if name in BIG or bool(lower) != (name == "log"):
        raise NotationError(f"{name} needs a subscript" if not lower else f"{name} has a subscript")
    for sup in (script for script in scripts if _kind(script) == "sup"):
        if _in_brackets(sup) or (upper and upper.kind == "add" and upper.parts[0][0] == "-"):
            raise NotationError(
                f"this superscript on {name} may be a power, an inverse or a derivative; "
                rf"write ({name} x)^{{-1}} for a power, and name an inverse, such as \arcsin"
            )
    after = []
    if _core(items) in GROUPS:
        group, *after = items.popleft().children
        operand = _build(group)
        if name in ("ln", "log"):  # ln (N - 1)! is the logarithm of the factorial
            if "sup" in map(_kind, after):
                raise NotationError(f"{name} (a)^b may be {name} (a^b) or ({name} a)^b; write one")
            operand, after = _decorate(operand, after), []
    else:
        operand = _times(_run(items))
    result = _decorate(node("function", name, operand, *lower), after)
    return node("power", result, upper) if upper else result


def _derivative(tree: Syntax, items: deque[Syntax]) -> Node:
    order, body, *below = tree.children
    wanted = _build(order.children[0]) if order else node("number", 1)
    variables = [_build(variable) for variable in below]
    if order and len(variables) == 1 and variables[0].kind == "power":
        variable, power = variables[0].parts
        variables = [variable] * (power.parts[0] if power.kind == "number" else 0)
    if wanted is not node("number", len(variables)) or not all(map(name_of, variables)):
        raise NotationError("a derivative needs as many variables as its order")
    result = _build(body) if body else _product(items)
    for variable in variables:
        result = node("derivative", variable, result)
    return result


def _indices(sub: Syntax) -> list[Node]:
    """`_{ij}` and `_{i, j}` both hold two indices."""
    found: list[Node] = []
    for index in _subscript(sub):
        adjacent = index.kind == "product" and index.parts[0].kind == "symbol"
        found += index.parts if adjacent or index.kind == "digits" else [index]
    return found


def _symbol(letter: Symbol, scripts: list[Syntax]) -> Node:
    """Stars, primes, subscripts, labels and a step's number belong to the name; the rest acts."""
    base, primes, others = letter.base, 0, []
    indices: list[Node] = []
    step: list[Node] = []
    for script in scripts:
        kind = _kind(script)
        if kind == "STAR":
            base += "_dagger" if "dagger" in script else "_star"
        elif kind == "PRIME":
            primes += 1
        elif kind == "sub" and script.children[1:]:  # μ_{a|b}
            sides = (symbol("", "", side).name for side in _arguments(script))
            base += "_given".join(sides)
        elif kind == "sub":
            marks = _indices(script)
            base += "".join(f"_{name_of(mark)}" for mark in marks if _is_label(mark))
            indices += [mark for mark in marks if not _is_label(mark)]
        elif kind == "sup" and _is_label(mark := _build(script.children[0])):
            base += f"_{name_of(mark)}"
        elif kind == "sup" and _in_brackets(script):
            step.append(mark)
        else:
            others.append(script)
    base += "_step" * len(step)
    return _decorate(symbol(letter.stem, base, (*step, *indices), primes, letter.upright), others)


def _is_label(mark: Node) -> bool:
    return isinstance(mark, Symbol) and mark.upright


def _decorate(tree: Node, scripts: list[Syntax]) -> Node:
    for position, script in enumerate(scripts):
        match _kind(script):
            case "sub" if _indices(script)[0].kind == "relation":
                return node("at", tree, *_limits(scripts[position:]))
            case "sub":
                tree = node("element", tree, *_indices(script))
            case "sup":
                tree = node("power", tree, _build(script.children[0]))
            case "TRANSPOSE" | "FACTORIAL" as kind:
                tree = node("function", kind.lower(), tree)
            case _:
                raise NotationError(f"{script} must follow a symbol")
    return tree
