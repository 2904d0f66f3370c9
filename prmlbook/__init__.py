"""Probability, curve fitting, decisions and information, in the notation of Bishop's PRML."""

from prmlbook._decision import decide, expected_loss
from prmlbook._density import Density
from prmlbook._discrete import Discrete

__all__ = ["Density", "Discrete", "decide", "expected_loss"]
