"""The ways in which a check can fail."""


class NotationError(Exception):
    """The TeX is not in the book's notation."""


class EvaluationError(Exception):
    """The formula has no value under the test's bindings."""


class WrongValue(AssertionError):
    """Both sides have values, and the relation between them is false."""
