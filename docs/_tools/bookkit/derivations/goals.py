"""Follow the true links of a derivation, and say when they reach a goal."""

import itertools
import math
from collections import defaultdict
from typing import NamedTuple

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


class Ends(NamedTuple):
    """The two sides of a link, with the lower first."""

    low: Form
    relation: str
    high: Form

    def matches(self, low: Form, high: Form) -> bool:
        """Whether two forms differ as these sides do, and are about as short."""
        spare = max(2, max(self.low.size, self.high.size) // 3)
        short = low.size + high.size <= self.low.size + self.high.size + spare
        gap = self.low.value - self.high.value
        if not gap:  # algebra alone gives the goal, and any other identity has the same gap
            return (low, high) == (self.low, self.high)
        return short and math.isclose(low.value - high.value, gap, rel_tol=1e-7)


class Progress:
    def __init__(self, goals: list[Goal], forms: Forms) -> None:
        self.forms = forms
        claims = [[read(tex)[0].claim for tex in (goal.tex, *goal.others)] for goal in goals]
        self.goals = [list(map(self._ends, versions)) for versions in claims]
        self.letters = [set.union(*map(letters, versions)) for versions in claims]
        self.reached: set[int] = set()
        # From each form, the forms that are equal to it or above it, and by which relation.
        self.above: dict[Form, set[tuple[str, Form]]] = defaultdict(set)
        self.steps: dict[frozenset[Form], set[str]] = {}  # and their letters, since the last slip

    def _ends(self, link: Node) -> Ends:
        left, relation, right = _upward(link)
        return Ends(self.forms.of(left), relation, self.forms.of(right))

    def interrupt(self) -> None:
        self.steps.clear()

    def count(self, link: Node) -> None:
        """Count a true link as a step, unless it only repeats its own side or an earlier step."""
        low, _, high = self._ends(link)
        if low != high and letters(link):
            self.steps[frozenset((low, high))] = letters(link)

    def stated_by(self, link: Node) -> list[int]:
        """The goals that a link says, in whichever arrangement."""
        low, relation, high = self._ends(link)
        pairs = [(low, high), (high, low)] if relation == "=" else [(low, high)]
        return [
            number
            for number, versions in enumerate(self.goals)
            if any(v.relation == relation and v.matches(*pair) for v in versions for pair in pairs)
        ]

    def add(self, link: Node) -> list[int]:
        """Take in a true link, and return the goals that it is the first to reach."""
        low, relation, high = self._ends(link)
        if relation not in "=≤<":
            return []
        self.above[low].add((relation, high))
        self.above[high] |= {("=", low)} if relation == "=" else set()
        if not (stated := self.stated_by(link)):
            self.count(link)
        left = [number for number in range(len(self.goals)) if number not in self.reached]
        chained = [number for number in left if any(map(self._is_chained, self.goals[number]))]
        found = [n for n in left if n in chained or (n in stated and self._is_prepared(n))]
        if chained:
            self.interrupt()  # those steps are spent, and say nothing for the next goal
        self.reached.update(found)
        return found

    def _is_prepared(self, number: int) -> bool:
        bearing = any(self.letters[number] & used for used in self.steps.values())
        return bearing and len(self.steps) >= STEPS_BEFORE

    def _is_chained(self, goal: Ends) -> bool:
        pairs = itertools.permutations(self.above, 2)
        return any(self._leads(*pair, goal.relation) for pair in pairs if goal.matches(*pair))

    def _leads(self, start: Form, end: Form, wanted: str) -> bool:
        """Whether links lead from one form to the other, through a third that is neither."""
        found = [(start, False, False)]  # a form; a strict link so far; a third form so far
        for form, strict, third in found:
            for relation, onward in self.above[form] if form != end else ():
                same = any(
                    onward.value == f.value and (f.lone or onward.size <= f.size)
                    for f in (start, end)
                )
                step = not same or (onward.cancels and onward != end)
                state = onward, strict or relation == "<", third or step
                if state not in found and onward != start and (relation == "=" or wanted != "="):
                    found.append(state)
        return (end, True, True) in found or (wanted != "<" and (end, False, True) in found)
