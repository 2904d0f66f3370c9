"""Check a reader's own derivation, line by line. It runs in a browser.

| Files | Job |
|---|---|
| `exercise`, `common`, `cases`, `draws` | what a section's `derivations.py` declares |
| `vocabulary`, `tokens`, `clauses`, `statements` | typed text to the sides of relations |
| `cursor`, `pieces`, `translation` | a side to strict TeX |
| `trials`, `quadrature`, `limits`, `names` | whether one link holds on the cases |
| `forms`, `goals` | whether the links so far reach a goal |
| `working`, `checking`, `messages` | one verdict a line, in the reader's language |
"""

from .cases import Example, Formula, example
from .checking import check, describe, read
from .draws import Draw, Points
from .exercise import Condition, Derivation, Goal, Name, Part, Words

__all__ = [
    "Condition",
    "Derivation",
    "Draw",
    "Example",
    "Formula",
    "Goal",
    "Name",
    "Part",
    "Points",
    "Words",
    "check",
    "describe",
    "example",
    "read",
]
