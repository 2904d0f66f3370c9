"""Read a whole text into statements. A statement may run over several lines."""

import contextlib
import itertools
import re
from dataclasses import dataclass, field, replace
from functools import reduce

from ..checker.errors import NotationError
from ..checker.nodes import Node
from ..checker.notation import RELATIONS as STRICT_RELATIONS
from ..checker.notation import expression
from .clauses import OPERATORS, PROSE, RELATIONS, Clause, clauses, mathematics
from .indices import with_ranges
from .limits import CHARACTERS, DEPTH, LINES, contained
from .matrices import is_in_matrix, with_cells
from .messages import Unread
from .own_letters import extended, with_letter_d
from .spellings import respelt
from .tokens import MATRIX, Token, depth_change, tokens
from .translation import Translator
from .vocabulary import Vocabulary

INEQUALITIES = {"<", ">", r"\le", r"\ge", r"\ne", r"\approx", r"\propto"}
JOINTS = {"implied": r" \implies ", "equivalent": r" \iff "}


@dataclass(frozen=True)
class Side:
    tex: str
    tree: Node
    span: tuple[int, int] | None


@dataclass
class Chain:
    """Sides with relations between them. One that continues the line above lacks its first."""

    role: str
    sides: list[Side]
    signs: list[str]  # in TeX

    @property
    def continues(self) -> bool:
        return len(self.signs) == len(self.sides)

    @property
    def tex(self) -> str:
        parts = ["{}"] * self.continues + [side.tex for side in self.sides]
        return parts[0] + "".join(f" {s} {p}" for s, p in zip(self.signs, parts[1:], strict=True))


def relation_of(sign: str) -> str:
    """The checker's name for a relation in TeX."""
    return STRICT_RELATIONS.get(sign[1:], sign)


@dataclass
class Line:
    number: int
    start: int  # its place in the whole text, from which all spans count
    end: int
    tokens: list[Token]
    has_reason: bool = False
    problem: Unread | None = None


@dataclass
class Statement:
    lines: list[Line]
    vocabulary: Vocabulary  # with the reader's own letters, up to this statement
    chains: list[Chain] = field(default_factory=list)
    problem: Unread | None = None

    @property
    def tokens(self) -> list[Token]:
        return [token for line in self.lines for token in line.tokens]

    @property
    def is_equation(self) -> bool:
        return not any(token.text in INEQUALITIES for token in self.tokens)

    @property
    def continues(self) -> bool:
        """Whether it begins with a relation, after any words such as "so"."""
        kinds = (token.kind for token in self.tokens if token.kind not in (*PROSE, "implies"))
        return next(kinds, "") in RELATIONS

    @property
    def span(self) -> tuple[int, int] | None:
        return (found[0].start, found[-1].end) if (found := self.tokens) else None

    def place_of(self, letter: str) -> tuple[int, int] | None:
        return next((token.span for token in self.tokens if token.text == letter), None)

    def tex_of(self, line: Line) -> str | None:
        """One line's part of the statement, or all of it if that part cannot stand alone."""
        if self.lines[1:] and self.tex:
            with contextlib.suppress(Unread), contained():
                sign = "+" if line.tokens[0].text == "+" else ""
                alone = Statement([line], self.vocabulary)
                alone.chains = _chains(alone)
                tex = alone.tex or ""
                return tex if tex.startswith(sign) else f"{sign} {tex}"
        return self.tex

    @property
    def tex(self) -> str | None:
        written = ""
        for chain in self.chains:
            joint = JOINTS.get(chain.role, r", \quad " * bool(written))
            condition = chain.role == "condition"
            written += rf" \quad ({chain.tex}) \quad " if condition else joint + chain.tex
        return written.replace(r"\quad , \quad", r"\quad").strip() or None


def statements(text: str, vocabulary: Vocabulary) -> list[Statement]:
    found: list[Statement] = []
    lines = _lines(text, vocabulary)
    for line, below in itertools.zip_longest(lines, lines[1:]):
        if found and _runs_on(found[-1], line) and not _opens_chain(found[-1], line, below):
            found[-1].lines.append(line)
        else:
            found.append(Statement([line], vocabulary, problem=line.problem))
    for statement in found:
        try:
            if not statement.problem:
                with contained():
                    vocabulary = reduce(extended, clauses(statement.tokens), vocabulary)
                    statement.vocabulary = vocabulary
                    statement.chains = _chains(statement)
        except Unread as problem:
            statement.problem = problem
    return found


def _lines(text: str, vocabulary: Vocabulary) -> list[Line]:
    found: list[Line] = []
    start, broken = 0, False
    for number, typed in enumerate(text.split("\n"), 1):
        line = Line(number, start, start + len(typed), [])
        start = line.end + 1
        if not typed.strip():
            continue
        if len(found) >= LINES:
            line.problem = Unread("many lines", most=LINES)
        elif len(typed) > CHARACTERS:
            line.problem = Unread("long", (line.start + CHARACTERS, line.end), most=CHARACTERS)
        else:
            every = tokens(typed, vocabulary, line.start)
            if all(token.kind in ("break", "stop") for token in every):
                broken |= bool(every)
                continue
            new_row, broken = broken or every[0].kind == "break", every[-1].kind == "break"
            line.tokens = mathematics(every)
            line.has_reason = len(line.tokens) < len(every)
            while line.tokens and line.tokens[-1].kind in ("break", "stop", "comma"):
                line.tokens.pop()
            while line.tokens and line.tokens[0].kind == "break":
                line.tokens.pop(0)
            if all(token.kind in (*PROSE, "colon", "comma") for token in line.tokens):
                line.problem = Unread("only words")
            elif new_row:
                line.tokens[0] = replace(line.tokens[0], after="semicolon")
        found.append(line)
    return found


def _runs_on(above: Statement, line: Line) -> bool:
    """Whether a line is the rest of the expression, or of the equivalence, above it."""
    if above.problem or line.problem or line.end - above.lines[0].start > 3 * CHARACTERS:
        return False
    first, last = line.tokens[0], above.tokens[-1]
    if is_in_matrix(above.tokens) or (first.text == last.text == MATRIX and not first.after):
        return True
    if first.kind == "iff":
        return not above.is_equation and not Statement([line], above.vocabulary).is_equation
    if first.kind in RELATIONS:
        return False
    relates = Clause("", line.tokens).has(*RELATIONS)
    if last.kind in (*OPERATORS, *RELATIONS):
        return last.kind in OPERATORS or not relates or line.tokens[-1].kind in RELATIONS
    if sum(map(depth_change, above.tokens)) > 0:
        return not relates
    return first.kind in OPERATORS and (first.text != "-" or not relates)


def _opens_chain(above: Statement, line: Line, below: Line | None) -> bool:
    """Whether the minus that opens a line is the sign of a new chain's first term.

    The line above is complete, the line below continues this one, and a reader who puts spaces
    round = has put none round this minus.
    """
    minus, *rest = line.tokens
    if minus.text != "-" or minus.start > line.start or not rest or rest[0].gap:
        return False
    unfinished = above.tokens[-1].kind in (*OPERATORS, *RELATIONS)
    if unfinished or sum(map(depth_change, above.tokens)) > 0 or minus.after:
        return False
    spaced = any(token.kind in RELATIONS and token.gap for token in above.tokens)
    spaced |= above.continues and bool(above.tokens[1].gap)
    return spaced and below is not None and Statement([below], above.vocabulary).continues


def _chains(statement: Statement) -> list[Chain]:
    parts, vocabulary = clauses(statement.tokens), statement.vocabulary
    if any(vocabulary.is_only_bold(token.text) for token in statement.tokens):
        for clause in parts:  # the condition of a line about vectors is about vectors too
            if clause.role == "condition":
                clause.tokens = [replace(t, bold=t.kind == "letter") for t in clause.tokens]
    found = [_chain(clause, vocabulary) for clause in parts]
    for premise, result in itertools.pairwise(found):  # n != m => …
        plain = all(side.tree.kind in ("symbol", "number") for side in premise.sides)
        if (
            result.role == "implied"
            and plain
            and "=" not in premise.signs
            and not premise.continues
        ):
            premise.role = "condition"
    if not found or all(chain.role == "condition" for chain in found):
        raise Unread("only words")
    return found


def _chain(clause: Clause, vocabulary: Vocabulary) -> Chain:
    chain = Chain(clause.role, [], [])
    line = with_letter_d(with_cells(respelt(clause.tokens)), vocabulary)
    translator = Translator(line, vocabulary)
    if translator.peek().kind not in RELATIONS:
        chain.sides.append(_side(translator))
    while translator.peek().kind != "end":
        sign = translator.need(*RELATIONS)
        if sign.kind == "define":
            chain.role = "name"
        chain.signs.append("=" if sign.kind == "define" else sign.text)
        chain.sides.append(_side(translator))
    return chain


def _side(translator: Translator) -> Side:
    start = translator.peek().start
    tex = re.sub(" +", " ", translator.sum())
    span = start, translator.line[translator.at - 1].end
    # Runs of signs, slashes and powers nest without any bracket being typed.
    if max(itertools.accumulate((c in "({") - (c in ")}") for c in tex)) > 2 * DEPTH:
        raise Unread("deep", span, most=DEPTH)
    try:
        return Side(tex, with_ranges(expression(tex), translator.vocabulary), span)
    except NotationError:
        raise Unread("notation", span) from None
