"""Probability, curve fitting, decisions and information, in the notation of Bishop's PRML."""

__all__ = []
