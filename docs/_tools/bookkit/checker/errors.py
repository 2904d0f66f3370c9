"""The ways in which a check can fail."""


class NotationError(Exception):
    """The TeX is not in the book's notation."""


class EvaluationError(Exception):
    """The formula has no value under the test's bindings."""


class Unbound(EvaluationError):
    """A symbol stands for nothing."""

    def __init__(self, name: str, message: str) -> None:
        super().__init__(message)
        self.name = name


class ShapeError(EvaluationError):
    """Numbers, vectors and matrices meet in a way that has no meaning."""


class NoRange(EvaluationError):
    """A sum does not say what it runs over."""


class TooLarge(EvaluationError):
    """The value would take too much time or memory."""


class WrongValue(AssertionError):
    """Both sides have values, and the relation between them is false."""
