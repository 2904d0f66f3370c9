"""Values as the prose prints them: 13/5, 0.84, 36%, 19,502, (0, 1) and 1 : 199."""

import math
import re
from fractions import Fraction
from typing import Any

import numpy as np

from .arithmetic import entries, is_exact, lift
from .cases import prepare, verify
from .claims import FLOAT_TOLERANCE, show
from .errors import WrongValue
from .notation import expression
from .scope import Context, Scope

# All that may stand in an expression with no variable.
CONSTANT = re.compile(
    r"\\(?:begin|end)\{\w+\}|\\mathsf\{T\}|\\mathcal\{N\}(?=.*\\mid)|(?<![a-zA-Z\\])e(?![a-zA-Z_])"
    r"|\\(?:[dt]?frac|[dt]?binom|sqrt|ln|log|exp|sin|cos|tanh?|min|max|pi|Gamma|times|cdot|pm|mid"
    r"|left|right|[bB]igg?[lr]?|[lr](?:vert|ceil|floor))(?![a-zA-Z])"
)
NUMERAL = re.compile(r"\d+(?:\.(\d+))?(\\%)?(?: *\\times *10\^\{?(-?\d+)\}?)?")
PUNCTUATION = re.compile(
    r"\\(?:begin|end)\{\w+\}|\^\{\\mathsf\{T\}\}|\\pm|\\left|\\right|[-+(),&\\ ]"
)
SPELLINGS = [
    (r"smallmatrix", "pmatrix"),
    (r"([\d.]+)\\%", r"\\frac{\1}{100}"),
    (r"^([\d.]+) *: *([\d.]+)$", r"\1 / \2"),
    (r"^\\pm", ""),
    (r"^(-?[\d.]+) *\\pm *([\d.]+)$", r"(\1, \2)"),
    (r"^[^(\[]*,[^)\]]*$", lambda found: found[0] if "\\" in found[0] else f"({found[0]})"),
    (r"^\[([^\]]*,[^\]]*)\]$", r"(\1)"),
]


def is_closed(tex: str) -> bool:
    """Whether this has a value with nothing bound."""
    return bool(tex.strip()) and not re.search("[a-zA-Z]", CONSTANT.sub("", tex))


def in_notation(tex: str) -> str:
    """One side of inline maths, spelt as the grammar of displays knows it."""
    for pattern, replacement in SPELLINGS:
        tex = re.sub(pattern, replacement, tex.strip())  # type: ignore[call-overload]
    return tex


def value_of(tex: str) -> Any:
    """The exact value where there is one. A tuple or a matrix is a list."""
    value = Scope(Context()).value(expression(in_notation(tex)))
    return value.tolist() if isinstance(value, np.ndarray) else value


def is_printed_as(value: Any, tex: str, approximately: bool = False) -> bool:
    """Decimals and percentages are rounded, and whole numbers only after ≈. The rest is exact."""
    printed, value = lift(value_of(tex)), lift(value)
    if np.squeeze(printed).shape != np.squeeze(value).shape:
        return False
    errors = _rounding_errors(tex, approximately)
    if len(errors) != len(entries(printed)):
        errors = [Fraction(0)] * len(entries(printed))
    for a, b, error in zip(entries(printed), entries(value), errors, strict=True):
        noise = 0 if is_exact(a) and is_exact(b) else FLOAT_TOLERANCE * (abs(a) or 1e-3)
        if not abs(a - b) <= error + noise < math.inf:
            return False
    return True


def check_arithmetic(left: str, sign: str, right: str, place: str) -> None:
    """Raise unless a relation between two closed sides is true. Only ≈ may round."""
    if sign not in (r"\approx", r"\simeq"):
        verify(f"{in_notation(left)} {sign} {in_notation(right)}", prepare(), place)
        return
    rounded, other = (right, left) if _rounding_errors(right, True) else (left, right)
    if not is_printed_as(value := value_of(other), rounded, approximately=True):
        raise WrongValue(f"{place}: {other} is {show_decimal(value)}, which is not {rounded}")


def show_decimal(value: Any) -> str:
    value = lift(value)
    if isinstance(value, Fraction) and value.denominator > 1:
        return f"{value} = {float(value):.6g}"
    return show(value)


def _rounding_errors(tex: str, approximately: bool) -> list[Fraction]:
    """Half a unit in the last place of each numeral, if there is nothing but numerals."""
    tex = tex.replace("{,}", "")
    if PUNCTUATION.sub("", NUMERAL.sub("", tex)):
        return []
    return [
        Fraction(10) ** (int(power or 0) - len(places) - 2 * bool(percent)) / 2
        if places or percent or power or approximately
        else Fraction(0)
        for places, percent, power in NUMERAL.findall(tex)
    ]
