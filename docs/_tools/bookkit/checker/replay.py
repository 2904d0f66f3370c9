"""Put a slipped formula to the same cases that a test put the true one to."""

import time
from enum import IntEnum
from statistics import mode

from .cases import chosen
from .claims import Case
from .errors import NotationError, WrongValue
from .mutants import Slip
from .notation import Step, steps

SECONDS_PER_SLIP = 10  # of processor time
ERRORS_PER_SLIP = 3


class Outcome(IntEnum):
    """In order of precedence, for a formula that several files check."""

    CAUGHT = 0
    BROKEN = 1
    UNCHANGED = 2
    SURVIVED = 3
    UNDECIDED = 4


class OutOfTime(Exception):
    pass


def sizes(cases: list[Case]) -> dict[str, int]:
    """The commonest value of each symbol that is a whole number in every case."""
    tables = [case.context.symbols for case in cases]
    names = (name for name in tables[0] if all(type(t.get(name)) is int for t in tables))
    return {name: mode(table[name] for table in tables) for name in names}


def replay(slip: Slip, true_steps: tuple[Step, ...], cases: list[Case]) -> Outcome:
    try:
        slipped = steps(slip.tex)
    except NotationError:
        return Outcome.BROKEN
    true = {step.claim for step in true_steps}
    if all(step.claim in true for step in slipped):
        return Outcome.UNCHANGED
    errors, silent = 0, {step.claim for step in slipped} - true
    deadline = time.process_time() + SECONDS_PER_SLIP

    def watchdog() -> None:
        if time.process_time() > deadline:
            raise OutOfTime

    # Hypothesis draws its plainest cases first, and those tell the least.
    for case in reversed(cases):
        case.context.watchdog = watchdog
        for _, step in chosen(slipped, case):
            try:
                if step.claim not in true and case.check(step.claim):
                    silent.discard(step.claim)
            except WrongValue:
                return Outcome.CAUGHT
            except OutOfTime:
                return Outcome.BROKEN if errors else Outcome.UNDECIDED
            except Exception:  # whatever it is, it would have failed the test
                errors += 1
        if errors >= ERRORS_PER_SLIP:
            break
    # A step that only ever conditions on the impossible fails its test as not evaluated.
    return Outcome.BROKEN if errors or silent else Outcome.SURVIVED
