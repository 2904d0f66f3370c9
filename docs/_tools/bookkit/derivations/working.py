"""A reader's working so far, with its names and its chain, and the verdict on the next line."""

import itertools
from dataclasses import dataclass, field

from ..checker.arithmetic import is_zero
from ..checker.nodes import Node, Symbol, name_of, node, symbols_in, walk
from ..checker.notation import expression, read
from ..checker.writing import symbol_tex
from . import names
from .exercise import Condition, Derivation, Part
from .forms import Forms
from .goals import Progress
from .limits import STEPS, Meter, contained, too_costly
from .messages import Unread, say
from .scales import has_corner, tightened
from .statements import Chain, Side, Statement, relation_of
from .trials import DistantTrials, Outcome, Trials, has_constant
from .vocabulary import plain, vocabulary_of

ORDERS = ("<", "≤", ">", "≥")


@dataclass
class Verdict:
    word: str = "true"
    notes: list[str] = field(default_factory=list)
    span: tuple[int, int] | None = None
    given: list[list[str]] = field(default_factory=list)
    sides: list[list[str]] = field(default_factory=list)
    reached: list[int] = field(default_factory=list)
    defines: bool = False


@dataclass
class Link:
    left: Side
    relation: str
    right: Side

    @property
    def claim(self) -> Node:
        return node("relation", self.left.tree, self.relation, self.right.tree)

    @property
    def has_zero(self) -> bool:
        trees = (self.left.tree, self.right.tree)
        return any(tree.kind == "number" and is_zero(tree.parts[0]) for tree in trees)


def links(sides: list[Side], signs: list[str]) -> list[Link]:
    return list(map(Link, sides, map(relation_of, signs), sides[1:]))


class Refuted(Exception):
    def __init__(self, key: str, link: Link, outcome: Outcome) -> None:
        self.key, self.link, self.outcome = key, link, outcome


class Working:
    def __init__(self, derivation: Derivation, language: str) -> None:
        self.derivation, self.language = derivation, language
        self.vocabulary = vocabulary_of(derivation)
        self.meter = Meter()
        self.drawn: dict[tuple[Condition | Part | None, str], Trials] = {}
        self.names: dict[str, Node] = {}
        self.functions = set(self.vocabulary.functions)
        self.calls = set(self.vocabulary.calls)
        self.progress = Progress(derivation.targets, Forms(self.functions, self.calls, self.names))
        self.last: Side | None = None  # what a line that begins with a relation continues
        self.sound: tuple[Side, int] | None = None  # the chain's end, and its line, before a slip
        self.slipped = False
        self.defined: list[tuple[Node, Node]] = []
        # Built-in functions whose letters the reader may take, until a line has used them.
        self.spare = {name for name in ("psi", "sigma") if name not in self.vocabulary}
        self.part: Part | None = None  # once the reader has left the main part, and its goals
        self.supposed = False  # a line has set something to zero that is zero only at a solution

    def say(self, key: str, **details: object) -> str:
        symbols = ", ".join(f"${name.tex}$" for name in self.derivation.symbols)
        return say(key, self.language, symbols=symbols, **details)

    def judge(self, statement: Statement, *, continued: bool) -> Verdict:
        self.meter.steps = 0
        try:
            if statement.problem:
                raise statement.problem
            with contained():
                return self._verdict(statement, continued)
        except Unread as problem:
            span = problem.span or statement.place_of(plain(str(problem.details.get("name", ""))))
            note = self.say(problem.key, **problem.details)
            if problem.key != "only words":
                self._slip(
                    statement,
                    usable=problem.key in ("approximate", "rounded", "only there", "vanishes"),
                )
            return Verdict("unread", [note], span or statement.span, problem.given)
        finally:
            self.spare -= {token.text for token in statement.tokens}

    def _verdict(self, statement: Statement, continued: bool) -> Verdict:
        try:
            return self._confirm(statement, continued)
        except Refuted as refuted:
            self._slip(statement, usable=True)
            link, outcome = refuted.link, refuted.outcome
            pairs = zip((link.left.tex, link.right.tex), outcome.values, strict=False)
            sides = [[side, value] for side, value in pairs if side != value]
            note = self.say(refuted.key, variable=self._variable)
            return Verdict("false", [note], link.right.span, outcome.given, sides)

    def _slip(self, statement: Statement, *, usable: bool) -> None:
        """Later steps are judged from this line if it has a value, and else from the one before."""
        self.progress.interrupt()
        self.slipped = True
        chains = [chain for chain in statement.chains if chain.role not in ("where", "condition")]
        self.last = chains[-1].sides[-1] if usable and chains else None
        if not statement.continues:
            self.sound = (chains[-1].sides[0], statement.lines[0].number) if self.last else None
        if not statement.is_equation:
            self.sound = None

    def _confirm(self, statement: Statement, continued: bool) -> Verdict:
        if not statement.chains[1:] and (entered := self._enter(statement.chains[0])):
            return entered
        verdict, chains = Verdict(), statement.chains
        conditions = [
            link.claim
            for chain in chains
            if chain.role == "condition" and not chain.continues
            for link in links(chain.sides, chain.signs)
        ]
        pending: list[Link] = []
        last, sound = self.last, self.sound
        # "… where m = E[f]" names m before the rest is read.
        for chain in sorted(chains, key=lambda chain: chain.role != "where"):
            if chain.role == "condition":
                continue
            sides = chain.sides
            if chain.continues:
                if not (above := last or (sound and sound[0])):
                    raise Unread("nothing above")
                sides = [above, *sides]
            found = links(sides, chain.signs)
            if not found:
                self._start(
                    sides[0], allowed=continued or not (self.last or self.slipped or chains[1:])
                )
                verdict.notes.append(self.say("starts"))
            elif not chain.continues and not conditions and self._define(found[0], chain):
                verdict.defines = True
                found.pop(0)
                if not found and self.last and not continued:
                    continue  # a name given on the way leaves the chain in hand
            pending += found
            last = sides[-1]
        aside = verdict.defines and not pending and last is self.last
        try:
            self._follow(statement, pending, conditions, verdict)
        except Refuted:
            if not self._are_equivalent(statement, conditions, verdict):
                raise
        if not aside and last:
            self.last = last
            self.slipped &= statement.continues
            if not self.slipped:
                self.sound = last, statement.lines[-1].number
            elif not statement.is_equation:
                self.sound = None
        if verdict.defines:
            verdict.notes.insert(0, self.say("defines"))
        if any(line.has_reason for line in statement.lines):
            verdict.notes.append(self.say("reason"))
        return verdict

    def _trials(self, under: Condition | Part | None, kind: str = "ordinary") -> Trials:
        """A set of cases with the reader's names in force, drawn when a line first needs it."""
        if (under, kind) not in self.drawn:
            make, draw = {
                "ordinary": (Trials, self.derivation.examples),
                "extreme": (Trials, self.derivation.extremes),
                "distant": (DistantTrials, self.derivation.distant),
            }[kind]
            trials = self.drawn[under, kind] = make(draw(under), self.meter)
            for context, pair in itertools.product(trials.contexts, self.defined):
                names.define(context, *pair)
        return self.drawn[under, kind]

    @property
    def general(self) -> Trials:
        return self._trials(self.part)

    @property
    def _variable(self) -> str:
        """What a constant may not depend on."""
        return ", ".join(map(symbol_tex, self.general.probes[0].varying))

    def _enter(self, chain: Chain) -> Verdict | None:
        """Change to the cases of another part of the exercise, if the chain asks for one."""
        asked = chain.role == "name" and not chain.continues
        claims = [link.claim for link in links(chain.sides, chain.signs)] if asked else []
        for part in self.derivation.parts:
            if claims == [read(part.tex)[0].claim]:
                self.part, self.last, self.sound = part, None, None
                return Verdict(
                    notes=[self.say("part", words=part.words.of(self.language))], defines=True
                )
        return None

    def _start(self, side: Side, *, allowed: bool) -> None:
        if not allowed:
            raise Unread("no relation", side.span)
        self.general.judge(node("relation", side.tree, "=", side.tree))

    def _define(self, link: Link, chain: Chain) -> bool:
        """Take the link as a definition, if one of its sides is a name that is free."""
        context, asked = self.general.contexts[0], chain.role in ("name", "where")
        orders = [(link.left, link.right), (link.right, link.left)][: 1 if chain.signs[1:] else 2]
        for name, body in orders if link.relation == "=" else ():
            head = names.head_of(name.tree)
            spare = self.spare if name is link.left and head not in symbols_in(body.tree) else ()
            if head is None or not names.is_new(name.tree, context, spare):
                continue
            # μ_MLE is more likely a slip for μ_ML than a new name.
            if plain(head.stem) in self.vocabulary and not (asked or names.is_deliberate(head)):
                raise Unread("unknown", name.span)
            self._vet(name.tree, head, body)
            for trials in self.drawn.values():
                for each in trials.contexts:
                    names.define(each, name.tree, body.tree)
            if name.tree.kind == "either":
                self.functions.add(head.stem)
                self.calls.add(name.tree.parts[1])
            self.defined.append((name.tree, body.tree))
            self.names[name_of(name.tree) or head.name] = body.tree
            return True
        if chain.role == "name" and names.head_of(link.left.tree):
            try:
                self._test(link, [])
            except Refuted:
                raise Unread("in force", link.left.span) from None
        return False

    def _vet(self, name: Node, head: Symbol, body: Side) -> None:
        """A definition needs a value, though its own parameters and subscripts have none yet."""
        if head in symbols_in(body.tree):
            raise Unread("unknown", body.span)
        own = {part.name for part in symbols_in(name)}
        try:
            self.general.judge(node("relation", body.tree, "=", body.tree))
        except Unread as problem:
            if problem.details.get("name") not in own and problem.key != "no value":
                raise

    def _follow(
        self, statement: Statement, pending: list[Link], conditions: list[Node], verdict: Verdict
    ) -> None:
        if not pending:
            return
        recovered = statement.continues and self.slipped and self.last is None
        results = []
        for link in pending:
            try:
                results.append(self._test(link, conditions))
            except Refuted as refuted:
                # After a slip, a line may be right because it returns to the true chain.
                if results or not (statement.continues and self.slipped and self.sound):
                    raise
                try:
                    results.append(
                        self._test(Link(self.sound[0], link.relation, link.right), conditions)
                    )
                except Refuted:
                    raise refuted from None
                recovered = True
        count = min(count for count, _ in results)
        if there := next((condition for _, condition in results if condition), None):
            words = there.words.of(self.language)
            verdict.notes.append(self.say("true there", condition=words, count=count))
        else:
            verdict.notes.append(self.say("true" if count > 1 else "true once", count=count))
        if any(has_constant(link.claim) for link in pending):
            verdict.notes.append(self.say("up to a constant", variable=self._variable))
        if recovered and self.sound:
            side, line = self.sound
            verdict.notes.append(self.say("recovers", side=side.tex, line=line))
            if self.last:
                verdict.notes.append(self.say("leaps"))
            self.slipped = False
        elif statement.continues and self.slipped:
            verdict.notes.append(self.say("after slip"))
            return
        if self.part:
            return
        for link in pending[recovered:]:
            if conditions:  # it is a step towards a goal, but no link of a chain to one
                self.progress.count(link.claim)
            else:
                verdict.reached += self.progress.add(link.claim)
        stated = {number for link in pending for number in self.progress.stated_by(link.claim)}
        if verdict.reached or (stated - self.progress.reached and not conditions):
            verdict.notes.append(self.say("reached" if verdict.reached else "stated"))

    def _test(self, link: Link, conditions: list[Node]) -> tuple[int, Condition | None]:
        """In how many cases the link holds, and the condition that it needs. Or else raise."""
        self._refuse_vague(link)
        self._refuse_example(link, conditions)
        outcome = self._widened(self.general.judge(link.claim, conditions), link, conditions)
        # A condition that picks out a case or two would make any fact about them look true.
        fewest = 3 if conditions else 1
        if outcome.holds and outcome.count >= min(fewest, self.derivation.count):
            return outcome.count, None
        solutions = () if self.part else self.derivation.conditions
        for condition in solutions if link.relation == "=" else ():
            if count := self._count_there(link, conditions, condition, outcome.holds):
                return count, condition
        solution = solutions[-1] if solutions and self.supposed else None
        if solution and link.relation in ORDERS:  # such as the sign of a second derivative
            trials = self._trials(solution)
            there = self._widened(
                trials.attempt(link.claim, conditions), link, conditions, solution
            )
            # Sides that are equal at the solution would pass in either direction.
            if there.holds and not trials.attempt(Link(link.left, "=", link.right).claim).holds:
                return there.count, solution
        if outcome.holds:
            raise Unread("constant" if has_constant(link.claim) else "no case")
        if link.relation == "=" and "derivative" in (link.left.tree.kind, link.right.tree.kind):
            turned = expression(rf"({link.left.tex})^{{\mathsf{{T}}}}")
            if self.general.attempt(node("relation", turned, "=", link.right.tree)).holds:
                raise Unread("layout")
        rounded = Link(link.left, "≈", link.right)
        if (
            link.relation == "="
            and _places(link.right.tree) > 1
            and self.general.judge(rounded.claim).holds
        ):
            raise Unread("rounded", link.right.span)
        if solution:  # the reader means the solution, so a counter-example from there says more
            there = self._trials(solution).attempt(link.claim, conditions)
            outcome = there if there.values else outcome
        raise Refuted("varies" if has_constant(link.claim) else "false", link, outcome)

    def _widened(
        self, outcome: Outcome, link: Link, conditions: list[Node], under: Condition | None = None
    ) -> Outcome:
        """A false equation fails almost anywhere. An inequality, or a line with a condition or
        a corner, may fail only at an extreme."""
        if not (outcome.holds and self.derivation.count > 1):
            return outcome
        needed = conditions or link.relation in (*ORDERS, "≠")
        sets = [self._trials(under or self.part, "extreme")] if needed else []
        # A solution may have to be searched for, which is too slow for so many cases.
        if (needed or has_corner(link.claim)) and not under:
            sets.append(self._trials(self.part, "distant"))
        for trials in sets:
            further = trials.search(link.claim, conditions)
            if not further.holds:
                return further
            outcome.count += further.count
        if link.relation in ORDERS and symbols_in(link.claim):
            self._refuse_loose(link.claim, conditions, [self._trials(under or self.part), *sets])
        return outcome

    def _refuse_loose(self, claim: Node, conditions: list[Node], sets: list[Trials]) -> None:
        """N ≤ 100 holds only because its constant is large, and no case comes near it."""

        def holds(other: Node) -> bool:
            return all(trials.search(other, conditions).holds for trials in sets)

        for nearer, one in tightened(claim):
            if holds(nearer) and not holds(one):
                raise Unread("loose")
            if self.meter.steps > STEPS:  # a search that has run out of steps refutes nothing
                raise too_costly()

    def _count_there(
        self, link: Link, conditions: list[Node], condition: Condition, asked: bool
    ) -> int:
        """In how many cases at a solution the link holds, if the reader means it to hold there."""
        trials = self._trials(condition)
        there = trials.attempt(link.claim, conditions)
        if not there.holds:
            return 0
        if not (asked or link.has_zero or self.progress.stated_by(link.claim)):
            if not there.nonzero:
                return 0  # every wrong multiple of a derivative is zero at the solution too
            words = condition.words.of(self.language)
            parts = {part for part in walk(link.claim) if part.kind != "number"}
            for part in sorted(parts, key=lambda part: len(list(walk(part)))):
                zero = node("relation", part, "=", node("number", 0))
                if trials.attempt(zero).holds and not self.general.attempt(zero).holds:
                    raise Unread("vanishes", condition=words)
            if not (self.supposed or condition.stated):
                raise Unread("only there", condition=words)
        self.supposed = True
        return there.count

    def _refuse_vague(self, link: Link) -> None:
        if link.relation == "≈" and not _places(link.right.tree):
            raise Unread("approximate")
        if has_constant(link.claim) and not self.general.probes[0].varying:
            raise Unread("constant")
        # With v = σ², a formula in σ would seem not to depend on v.
        context = self.general.contexts[0]
        for part in walk(link.claim):
            if part.kind == "derivative" and part.parts[0] and name_of(part.parts[0]) in self.names:
                variable, body = part.parts
                inner = [
                    t
                    for t in names.closure([body], context)
                    if t is not self.names[name_of(variable)]
                ]
                used = {symbol for tree in inner for symbol in symbols_in(tree)}
                if not symbols_in(variable) <= used or used & symbols_in(
                    self.names[name_of(variable)]
                ):
                    raise Unread("named variable")

    def _refuse_example(self, link: Link, conditions: list[Node]) -> None:
        """A matrix of plain numbers, for a quantity that varies, is from one worked example."""
        if conditions or link.relation not in "=≈":
            return
        for numbers, other in itertools.permutations((link.left, link.right)):
            if _is_numerical_matrix(numbers.tree) and self.general.varies(other.tree):
                raise Unread("one example", numbers.span)

    def _are_equivalent(
        self, statement: Statement, conditions: list[Node], verdict: Verdict
    ) -> bool:
        """Inequalities joined by ⇔ need not be true, if they are true in the same cases."""
        chains = [chain for chain in statement.chains if chain.role not in ("where", "condition")]
        joined = chains[1:] and all(chain.role == "equivalent" for chain in chains[1:])
        if not joined or any(chain.continues or set(chain.signs) <= {"="} for chain in chains):
            return False
        counts = []
        for pair in itertools.pairwise(links(chain.sides, chain.signs) for chain in chains):
            claim = node("iff", *(tuple(link.claim for link in side) for side in pair))
            outcome = self.general.judge(claim, conditions)
            if not outcome.holds:
                raise Refuted("not equivalent", pair[1][-1], outcome)
            if not (outcome.held and outcome.count):
                return False
            counts.append(outcome.count)
            for side in pair:
                self.progress.count(side[0].claim)
        verdict.notes.append(self.say("equivalent", count=min(counts)))
        return True


def _is_numerical_matrix(tree: Node) -> bool:
    """Whether it is a matrix or a vector of numbers. One of zeros is a general claim."""
    kinds = {part.kind for part in walk(tree)}
    numbers = [part.parts[0] for part in walk(tree) if part.kind in ("number", "decimal")]
    lettered = {symbol.name for symbol in symbols_in(tree)} - {"bold_0"}
    return bool(kinds & {"matrix", "row"}) and any(numbers) and not lettered


def _places(tree: Node) -> int:
    """The decimal places of a plain number, with or without a sign."""
    if tree.kind == "add" and len(tree.parts) == 1:
        tree = tree.parts[0][1]
    return tree.parts[1] if tree.kind == "decimal" else 0
