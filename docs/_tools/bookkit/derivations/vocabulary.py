"""How the plain letters that a reader types are spelt in one exercise."""

import re
from dataclasses import dataclass, field
from functools import cache

from ..checker.distributions import DISTRIBUTIONS
from ..checker.models import Model
from ..checker.nodes import Node, Symbol, name_of, squared, symbols_in, walk
from ..checker.notation import expression
from ..checker.ranges import Each
from .draws import Draw
from .exercise import Derivation

LABEL = re.compile(r"\\mathrm\{(\w+)\}")


def plain(name: str) -> str:
    """The letter of a Python name, under its styles and without its subscripts."""
    return re.sub("^((hat|tilde|bar|bold|cal)_)+", "", name).partition("_")[0]


@dataclass
class Vocabulary:
    styles: dict[tuple[str, bool], set[str]] = field(default_factory=dict)  # by (letter, indexed)
    indices: dict[str, int] = field(default_factory=dict)  # how many subscripts a letter takes
    functions: set[str] = field(default_factory=lambda: {"Gamma"})
    primed: set[str] = field(default_factory=set)  # S, where S' is a name and no transpose
    calls: set[Node] = field(default_factory=set)  # f(x), for which f alone may stand
    alone: set[str] = field(default_factory=set)  # letters in force with no subscript or accent
    functionals: set[str] = field(default_factory=set)  # E, where there are expectations
    labels: set[str] = field(default_factory=set)  # such as ML, in upright type
    words: dict[str, str] = field(default_factory=dict)  # the name that a whole word stands for
    random: set[str] = field(default_factory=set)  # variables that may be typed as capitals
    counters: set[str] = field(default_factory=set)  # what a sum without limits may run over
    # The declared indices of a list, by its letter, its number of subscripts and the place.
    counted: dict[tuple[str, int, int], set[str]] = field(default_factory=dict)
    subscripted: set[tuple[str, str]] = field(default_factory=set)  # such as (mu, N) and (w, ML)
    stepped: set[str] = field(default_factory=set)  # θ, where θ^(N) is a name and no power
    own: set[str] = field(default_factory=set)  # the letters that the reader has named so far

    def __contains__(self, letter: str) -> bool:
        return letter in self.indices

    @property
    def has_vectors(self) -> bool:
        return any("bold" in styles for styles in self.styles.values())

    def is_free(self, letter: str) -> bool:
        return letter not in self and letter not in self.own

    def most_subscripts(self, letter: str) -> int:
        matrix = self.is_only_bold(letter) and letter[0].isupper()
        return self.indices.get(letter, 2) or 2 * matrix

    def is_only_bold(self, letter: str) -> bool:
        return self.styles.get((letter, False)) == {"bold"}

    def style(self, letter: str, *, indexed: bool, bold: bool) -> str:
        """ "bold", "cal" or "". `bold` settles a letter that is both a number and a vector."""
        found = self.styles.get((letter, indexed))
        if found is None:
            return "cal" if "cal" in self.styles.get((letter, not indexed), ()) else ""
        return "bold" if bold and "bold" in found else min(found)

    def add(self, symbol: Symbol) -> None:
        letter = plain(symbol.stem)
        style = symbol.letter.removesuffix(letter).removesuffix("_")
        self.styles.setdefault((letter, bool(symbol.indices)), set()).add(style)
        self.indices[letter] = max(self.indices.get(letter, 0), len(symbol.indices))
        for place, index in enumerate(symbol.indices):
            self.counted.setdefault((letter, len(symbol.indices), place), set()).add(name_of(index))
        if (label := symbol.name.removeprefix(f"{symbol.stem}_")).isupper():
            self.subscripted.add((letter, label))
        self.alone |= {letter} if symbol.name == symbol.letter else set()
        self.primed |= {letter} if symbol.primes else set()
        self.stepped |= {letter} if symbol.base.endswith("_step") else set()


@cache
def vocabulary_of(derivation: Derivation) -> Vocabulary:
    found = Vocabulary()
    for name in derivation.symbols:
        tree = expression(f"({name.tex})")
        for symbol in symbols_in(tree):
            if not symbol.upright and symbol.name not in DISTRIBUTIONS:
                found.add(symbol)
        calls = {part for part in walk(tree) if part.kind == "call"}
        heads = [squared(call.parts[0]) or call.parts[0] for call in calls]
        heads = [head for head in heads if name_of(head) != "cal_W"]  # W may be a matrix too
        found.calls |= {call for call in calls if name_of(call.parts[0]) not in ("p", "cal_N")}
        found.functions |= {plain(head.stem) for head in heads if isinstance(head, Symbol)}
        functionals = [part.parts[0] for part in walk(tree) if part.kind == "functional"]
        found.functionals |= {head.removeprefix("bb_") for head in functionals}
        found.labels |= set(LABEL.findall(name.tex)) - {"H", "I", "KL"}
    found.words = {
        word: label for label in found.labels if label[1:] for word in (label, label.lower())
    }
    found.words |= derivation.aliases
    context = derivation.cases(Draw(0)).case.context
    if isinstance(model := context.symbols.get("p"), Model):
        found.random = set(map(plain, model.ranges))
        found.functions.add("p")
        found.functionals.add("E")
    found.counters = {name for name, span in context.ranges.items() if isinstance(span, Each)}
    return found
