"""Evaluate the formulas that the book displays. ../README.md is the guide."""

from .book import definition, exact, holds, numeric
from .calls import vectorised
from .models import Density, Joint
from .ranges import Each, Interval, Line, Space
from .scope import from_zero

__all__ = [
    "Density",
    "Each",
    "Interval",
    "Joint",
    "Line",
    "Space",
    "definition",
    "exact",
    "from_zero",
    "holds",
    "numeric",
    "vectorised",
]
