"""Evaluate formulas written in TeX. tests/identities/README.md is the guide.

It needs only numpy and Lark, and knows no book, so that a browser can run it.
"""

from .calls import vectorised
from .cases import prepare, verify
from .claims import Case
from .models import Density, Joint
from .ranges import Each, Interval, Line, PositiveDefinite, Simplex, Space
from .scope import from_zero

__all__ = [
    "Case",
    "Density",
    "Each",
    "Interval",
    "Joint",
    "Line",
    "PositiveDefinite",
    "Simplex",
    "Space",
    "from_zero",
    "prepare",
    "vectorised",
    "verify",
]
