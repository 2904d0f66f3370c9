"""A place in a line of tokens: what comes next, and what a letter there stands for."""

import itertools
from dataclasses import dataclass, field, replace

from .messages import Unread
from .pieces import letter_tex
from .tokens import Token, depth_change
from .vocabulary import Vocabulary

STARTS = {
    *("number", "letter", "function", "functional", "big", "integral", "nabla", "infinity"),
    *("root", "enclosing", "binary", "accent", "open", "limit", "dots", "other"),
    *("distribution", "postfix", "hyperbolic"),
}
# What ends a denominator or the argument of a function that has no brackets.
OPERATORS = {"function", "hyperbolic", "big", "integral", "nabla", "d"}
INDICES = set("ijklmn")


@dataclass
class Cursor:
    line: list[Token]
    vocabulary: Vocabulary
    at: int = 0
    depth: int = 0
    enclosing: str = ""  # the kind of bar that is open inside the innermost bracket
    letters: list[str] = field(default_factory=list)  # each letter read so far
    summed: list[str] = field(default_factory=list)  # the indices that sums have taken
    unindexed: int = 0  # how many of the enclosing sums name no index

    def peek(self, ahead: int = 0) -> Token:
        if self.at + ahead < len(self.line):
            return self.line[self.at + ahead]
        return Token("end", "", *self.line[-1].span, 1)

    def take(self, *kinds: str) -> Token | None:
        if (token := self.peek()).kind not in kinds:
            return None
        self.at += 1
        return token

    def need(self, *kinds: str) -> Token:
        if token := self.take(*kinds):
            return token
        token = self.peek()
        problems = {"end": "unfinished", "close": "bracket", "d": "differential"}
        problems |= dict.fromkeys(("other", "aside"), "sign")
        known = token.kind in ("dots", "limit", "word")
        raise Unread(token.kind if known else problems.get(token.kind, "unexpected"), token.span)

    def level(self) -> list[Token]:
        """The tokens from here to the end of the bracket, without those of inner brackets."""
        found, depth = [], 0
        for token in self.line[self.at :]:
            if not depth:
                found.append(token)
            if (depth := depth + depth_change(token)) < 0:
                break
        return found

    def starts_factor(self) -> bool:
        kind = self.peek().kind
        if kind in ("bar", "bars"):
            # An odd bar is that of a condition, and the others come in pairs.
            inside_norm = (self.enclosing, kind) == ("bars", "bar")
            later = sum(token.kind == kind for token in self.level())
            return (inside_norm or not self.enclosing) and later % 2 == 0
        return kind in STARTS or (kind == "d" and self.is_derivative())

    def continues_run(self) -> bool:
        return self.starts_factor() and self.peek().kind not in OPERATORS

    def is_derivative(self) -> bool:
        """Whether the d here begins `d…/d…`, and is no differential."""
        level = self.level()[1:]
        for token, after in itertools.pairwise(level):
            if token.kind == "over":
                return after.kind == "d"
            if token.kind in ("d", "sign", "relation", "integral", "times"):
                break
        return False

    def take_star(self) -> bool:
        for kinds in (["star"], ["times"], ["open", "star", "close"], ["open", "times", "close"]):
            if [self.peek(n + 1).kind for n in range(len(kinds))] == kinds:
                self.at += 1 + len(kinds)
                return True
        return False

    def is_gaussian(self) -> bool:
        if ("N", False) not in self.vocabulary.styles or (
            "cal" in self.vocabulary.styles["N", False]
            and len(self.vocabulary.styles["N", False]) == 1
        ):
            return True
        marks = self.marks()
        return "comma" in marks and bool({"mid", "bar", "semicolon"} & set(marks))

    def is_functional(self, name: str) -> bool:
        """Whether a letter in force, such as the E of E_D, stands here as in E[x] or E_x[x]."""
        vocabulary = self.vocabulary
        if name in vocabulary.alone or name not in vocabulary.functionals:
            return False
        if self.peek().kind == "sub":
            return self.peek(1 + (self.peek(1).kind == "open")).text in vocabulary.random
        return self.peek().kind in ("open", "sup")

    def marks(self) -> list[str]:
        """The kinds of token directly inside the bracket that opens here."""
        return [token.kind for token in replace(self, at=self.at + 1).level()]

    def has_condition(self) -> bool:
        """Whether a bracket opens here that is parted as in `(x | a, b)`."""
        marks = self.marks() if self.peek().kind == "open" else []
        return marks.count("bar") % 2 == 1 or "mid" in marks or "semicolon" in marks

    def is_imaginary(self) -> bool:
        """Whether an i is the imaginary unit: it counts nothing, and stands among phases."""
        if not self.vocabulary.is_free("i") or "i" in self.vocabulary.counters:
            return False
        texts = [token.text for token in self.line if token.kind != "open"]
        counts = ("_", "i") in itertools.pairwise(texts)
        return not counts and not {"e", "exp", "sin", "Re", "Im"}.isdisjoint(texts)

    def is_index(self, name: str, token: Token) -> bool:
        """Whether a subscript was typed without its underscore, as in `w0`, `Aij` or `muN`."""
        takes = self.vocabulary.indices.get(name)
        if token.kind == "number" and takes == 0:
            raise Unread("digit", token.span)
        if token.kind == "letter" and (name, token.text) in self.vocabulary.subscripted:
            return True
        counter = token.kind == "letter" and token.text in self.vocabulary.counters
        return token.kind == "number" or bool(takes and counter and token.text in "ijkmn")

    def is_spare_index(self, letter: str) -> bool:
        return letter in INDICES and self.vocabulary.is_free(letter)

    def has_two_indices(self) -> bool:
        """Whether a subscript such as `_ij` or `_{n,m}` comes next."""
        if self.peek().kind != "sub":
            return False
        pair = [self.peek(1), self.peek(2)]
        if self.peek(1).kind == "open":
            pair = [t for t in replace(self, at=self.at + 2).level()[:-1] if t.kind != "comma"]
        elif pair[1].gap:
            return False
        return len(pair) == 2 and all(token.text in INDICES for token in pair)

    def name(self, token: Token) -> str:
        """The letter in force that a typed one stands for."""
        text, vocabulary = token.text, self.vocabulary
        if text in vocabulary:
            return text
        if text.lower() in vocabulary.random or (text == "P" and "p" in vocabulary.functions):
            return text.lower()
        if text == "delta" and (vocabulary.indices.get("I") == 2 or self.has_two_indices()):
            return "I"
        return "Gamma" if text == "gamma" and self.peek().kind == "open" else text

    def spelt(self, token: Token, *, indexed: bool) -> str:
        name = self.name(token)
        self.letters.append(name)
        if (name in self.vocabulary.labels and name not in self.vocabulary) or name == "const":
            return rf"\mathrm{{{name}}}"
        if name == "i" and self.is_imaginary():
            return r"\mathrm{i}"
        if name == "I" and not indexed and self.is_identity():
            return r"\mathbf{I}"
        bold = token.bold or any(self.vocabulary.is_only_bold(t.text) for t in self.line)
        style = self.vocabulary.style(name, indexed=indexed, bold=bold)
        command = {"bold": "boldsymbol" if name[1:] else "mathbf", "cal": "mathcal"}.get(style)
        return rf"\{command}{{{letter_tex(name)}}}" if command else letter_tex(name)

    def is_identity(self) -> bool:
        return self.vocabulary.has_vectors and self.vocabulary.is_free("I")

    def takes_prime(self, name: str) -> bool:
        """Whether a prime belongs to the name, and is no transpose."""
        vocabulary = self.vocabulary
        return name not in vocabulary or name in vocabulary.functions | vocabulary.primed
