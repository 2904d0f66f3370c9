"""What an exercise declares, so that a reader's lines can be checked."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from .cases import Example
from .draws import DISTANT, WIDE, Draw

Cases: TypeAlias = Callable[[Draw], Example]
DISTANT_CASES = 20


class Words(NamedTuple):
    """Plain text, with inline maths between dollar signs."""

    en: str
    ko: str

    def of(self, language: str) -> str:
        return self._asdict()[language]


class Name(NamedTuple):
    """Symbols in force, as strict TeX with commas between them, and their meaning."""

    tex: str
    en: str
    ko: str

    @property
    def typed(self) -> str:
        text = re.sub(r"\\(?:math[a-z]+|boldsymbol|operatorname)\{([^{}]*)\}", r"\1", self.tex)
        text = re.sub(r"\\(?:wide)?(hat|tilde|bar)\{([^{}]*)\}", r"\2_\1", text)
        text = re.sub(r"\{(\w+)\}", r"\1", text.replace(r"^{\star}", "^*"))
        return text.replace(r" \mid ", "|").replace(r" \| ", "||").replace("\\", "")


@dataclass(frozen=True)
class Goal:
    """One relation in strict TeX. Where the exercise says "find", `shown` stands in its place."""

    tex: str
    shown: str = ""
    others: Sequence[str] = ()  # other forms in which a reader may reach it


@dataclass(frozen=True)
class Condition:
    """Cases at a solution, for lines such as "the derivative is zero" that hold only there."""

    words: Words  # completes "It holds where …" and "… 때 성립한다"
    cases: Cases
    stated: bool = False  # the exercise imposes it, so the reader need not


@dataclass(frozen=True)
class Part:
    """A part of the exercise with other assumptions, which the reader enters with `let <tex>`."""

    tex: str
    words: Words  # a sentence that states them
    cases: Cases


@dataclass(frozen=True, eq=False)
class Derivation:
    symbols: Sequence[Name]
    assumptions: Words
    goals: Sequence[Goal | str]
    start: str
    cases: Cases
    count: int = 12
    conditions: Sequence[Condition] = ()  # the weakest first
    parts: Sequence[Part] = ()
    aliases: Mapping[str, str] = field(default_factory=dict)  # other words for a symbol

    @property
    def targets(self) -> list[Goal]:
        return [Goal(goal) if isinstance(goal, str) else goal for goal in self.goals]

    def examples(self, under: Condition | Part | None = None) -> list[Example]:
        """Fresh cases, the same each time, with the simplest first."""
        cases = under.cases if under else self.cases
        return [cases(Draw(number)) for number in range(self.count)]

    def extremes(self, under: Condition | Part | None = None) -> list[Example]:
        """More cases. A false inequality may fail only at an extreme, or at a solution."""
        cases = under.cases if under else self.cases
        solutions = () if under else self.conditions
        return [
            *(condition.cases(Draw(number)) for condition in solutions for number in range(2)),
            *(cases(Draw(number)) for number in range(WIDE, WIDE + max(12, 2 * self.count))),
        ]

    def distant(self, under: Condition | Part | None = None) -> list[Example]:
        """Cases whose quantities are very large or very small."""
        cases = under.cases if under else self.cases
        return [cases(Draw(number)) for number in range(DISTANT, DISTANT + DISTANT_CASES)]
