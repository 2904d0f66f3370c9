"""Curve fitting: the equations of the book, as code."""
