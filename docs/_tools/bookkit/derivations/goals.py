"""Follow the true links of a derivation, and say when they reach a goal."""

import itertools
import math
from collections import defaultdict
from dataclasses import dataclass, field

from ..checker.nodes import Node
from ..checker.notation import read
from .exercise import Goal
from .forms import Form, Forms, letters

# A goal that is stated outright counts as derived after so many true steps.
STEPS_BEFORE = 2


def _upward(link: Node) -> tuple[Node, str, Node]:
    left, relation, right = link.parts
    turned = {"≥": "≤", ">": "<"}.get(relation)
    return (right, turned, left) if turned else (left, relation, right)


@dataclass
class Progress:
    goals: list[Goal]
    forms: Forms
    reached: set[int] = field(default_factory=set)
    # From each form, the forms that are equal to it or above it, and by which relation.
    above: dict[Form, set[tuple[str, Form]]] = field(default_factory=lambda: defaultdict(set))
    steps: dict[frozenset[Form], set[str]] = field(default_factory=dict)  # since the last slip

    def interrupt(self) -> None:
        self.steps.clear()

    def count(self, link: Node) -> None:
        """Count a true link as a step, unless it only repeats its own side or an earlier step."""
        if len(sides := frozenset(map(self.forms.of, link.parts[::2]))) == 2 and letters(link):
            self.steps[sides] = letters(link)

    def stated_by(self, link: Node) -> list[int]:
        """The goals that a link says, in whichever arrangement."""
        left, relation, right = _upward(link)
        a, b = self.forms.of(left), self.forms.of(right)
        pairs = [(a, b), (b, a)] if relation == "=" else [(a, b)]
        return [
            number
            for number in range(len(self.goals))
            if relation == self._goal(number)[1] and self._ends(number, pairs)
        ]

    def add(self, link: Node) -> list[int]:
        """Take in a true link, and return the goals that it is the first to reach."""
        left, relation, right = _upward(link)
        if relation not in "=≤<":
            return []
        a, b = self.forms.of(left), self.forms.of(right)
        self.above[a].add((relation, b))
        self.above[b] |= {("=", a)} if relation == "=" else set()
        stated = self.stated_by(link)
        if not stated:
            self.count(link)
        open_goals = [number for number in range(len(self.goals)) if number not in self.reached]
        chained = [number for number in open_goals if self._is_chained(number)]
        found = [n for n in open_goals if n in chained or (n in stated and self._is_prepared(n))]
        if chained:
            self.interrupt()  # those steps are spent, and say nothing for the next goal
        self.reached.update(found)
        return found

    def _goal(self, number: int) -> tuple[Node, str, Node]:
        return _upward(read(self.goals[number].tex)[0].claim)

    def _is_prepared(self, number: int) -> bool:
        wanted = set.union(*map(letters, self._goal(number)[::2]))
        return len(self.steps) >= STEPS_BEFORE and any(wanted & s for s in self.steps.values())

    def _ends(self, number: int, pairs: list[tuple[Form, Form]]) -> list[tuple[Form, Form]]:
        """The pairs that differ as the goal's sides do, and are about as short."""
        left, right = map(self.forms.of, self._goal(number)[::2])
        longest = left.size + right.size + max(2, max(left.size, right.size) // 3)
        return [
            (a, b)
            for a, b in pairs
            if a.size + b.size <= longest
            and math.isclose(a.value - b.value, left.value - right.value, rel_tol=1e-7)
        ]

    def _is_chained(self, number: int) -> bool:
        """Whether links lead from one end to the other, through a form that is neither."""
        wanted = self._goal(number)[1]
        for start, end in self._ends(number, list(itertools.permutations(self.above, 2))):
            found = [(start, False, False)]  # a form; a strict link so far; a middle so far
            for form, strict, middle in found:
                for relation, following in self.above[form]:
                    is_end = following.value in (
                        start.value,
                        end.value,
                    ) and following.size <= 2 + max(
                        f.size for f in (start, end) if f.value == following.value
                    )
                    state = following, strict or relation == "<", middle or not is_end
                    if (
                        state not in found
                        and form != end
                        and following != start
                        and (relation == "=" or wanted != "=")
                    ):
                        found.append(state)
            if (end, True, True) in found or (wanted != "<" and (end, False, True) in found):
                return True
        return False
