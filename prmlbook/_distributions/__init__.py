"""Probability distributions, one to a file."""
