"""How much a line may ask for. Work is counted, not timed, so every device answers alike."""

from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction

import numpy as np

from ..checker.arithmetic import Grid, bits
from ..checker.errors import TooLarge
from ..checker.nodes import Value
from .messages import Unread

LINES = 60
CHARACTERS = 400
DEPTH = 12
STEPS = 80_000
DIGITS = 300
NODES = 150_000  # more than a double integral has, and fewer than a triple one
NODES_A_STEP = 1000  # numpy does about so many while Python does one step


def too_costly() -> Unread:
    return Unread("costly", steps=f"{STEPS:,}", digits=DIGITS)


@contextmanager
def contained() -> Iterator[None]:
    """Whatever goes wrong with one line is a message about it, and the next is still checked."""
    try:
        yield
    except Unread:
        raise
    except (TooLarge, OverflowError, RecursionError, MemoryError):
        raise too_costly() from None
    except Exception as error:
        raise Unread("fault", error=type(error).__name__) from error


class Meter:
    """Counts the work of one line, over all its cases."""

    def __init__(self) -> None:
        self.steps = 0

    def __call__(self, value: Value = None) -> None:
        self.steps += 1
        kind = type(value)
        if kind is int or kind is Fraction:
            if (size := bits(value)) > 64:
                self.steps += size // 16 if size * 0.301 < DIGITS else STEPS
        elif isinstance(value, Grid):
            size = value.values.size
            self.steps += 1 + size // NODES_A_STEP if size <= NODES else STEPS
        elif isinstance(value, np.ndarray):
            self.steps += 3 * value.size  # inverses and products of matrices go unseen
            for entry in value.flat:
                self(entry)
        if self.steps > STEPS:
            raise TooLarge("the line has used up its steps")
