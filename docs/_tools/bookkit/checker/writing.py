"""Write a test's symbols and values in TeX, as the page would."""

import itertools
import math
import re
from collections import Counter
from fractions import Fraction
from numbers import Rational, Real

import numpy as np

from .arithmetic import Row, entries
from .calls import parameters
from .nodes import Value
from .polynomials import Polynomial, expand
from .ranges import Interval

ACCENTS = {"tilde": "widetilde", "hat": "widehat", "bar": "bar", "cal": "mathcal", "bb": "mathbb"}
GREEK = re.compile(
    r"(?i)alpha|beta|gamma|delta|epsilon|zeta|eta|theta|kappa|lambda|mu|nu|xi|pi|rho|sigma|tau"
    r"|phi|chi|psi|omega|ell"
)
ENDINGS = {"star": r"^{\star}", "dagger": r"^{\dagger}", "sq": "^{2}", "prime": "'"}
WORDS = {"given": r"\mid", "plus": "+", "minus": "-"}
DIGITS, DIGITS_IN_ARRAYS = 6, 4
LONGEST_VECTOR = 15
UNREADABLE = re.compile(r"\d{20}|nan")


def symbol_tex(name: str, source: str = "") -> str:
    """The TeX of a Python name. One name has several spellings, so take that of the source."""
    words = name.rstrip("_").split("_")
    styles = list(itertools.takewhile(lambda word: word in (*ACCENTS, "bold"), words[:-1]))
    letter, *rest = words[len(styles) :]
    ending = "".join(ENDINGS.get(word, "") for word in rest)
    rest = [word for word in rest if word not in ENDINGS]
    if "step" in rest:
        at = rest.index("step")
        rest, step = rest[:at], _in_italics(rest[at + 1 :]) or r"\cdot"
        stepped = f"^{{({step})}}"
        ending = ending.replace("^", "{}^")  # TeX refuses two superscripts
    else:
        stepped = ""
    label = _in_italics(rest) if WORDS.keys() & rest else ",".join(map(_word, rest))
    labels = [
        f"_{{{label}}}",
        rf"_{{\mathrm{{{label}}}}}",
        rf"^{{\mathrm{{{label}}}}}",
        f" {label}",
        f"_{{{_in_italics(rest)}}}",
    ]
    spellings = [
        _styled(base, styles) + script + stepped + ending
        for base in (_word(letter), rf"\mathrm{{{letter}}}", rf"\var{letter}")
        for script in (labels if label else [""])
    ]
    return max([s for s in spellings if s in source] or spellings[:1], key=len)


def _in_italics(words: list[str]) -> str:
    """A subscript such as the ab of Σ_ab, N - 1, or a | b."""
    return " ".join(WORDS.get(w) or (_word(w) if GREEK.fullmatch(w) else w) for w in words)


def _word(word: str) -> str:
    if GREEK.fullmatch(word):
        return "\\" + word
    return word if len(word) == 1 or word.isdigit() else rf"\mathrm{{{word}}}"


def _styled(tex: str, styles: list[str]) -> str:
    for style in reversed(styles):
        bold = "boldsymbol" if GREEK.fullmatch(tex[1:]) else "mathbf"
        tex = rf"\{ACCENTS.get(style, bold)}{{{tex}}}"
    return tex


def is_bold(tex: str) -> bool:
    """A bold symbol is a column vector or a matrix. A plain one with many values is a list."""
    return r"\mathbf" in tex or r"\boldsymbol" in tex


def binding_tex(name: str, value: Value) -> tuple[str, str] | None:
    """The two sides of `name = value`, or None for a value that has no short formula."""
    if callable(value):
        body = expand(value)
        if not any(isinstance(e, Polynomial) and any(e.terms) for e in entries(body)):
            return None
        name, value = f"{name}({', '.join(map(symbol_tex, parameters(value)))})", body
    written = value_tex(value, column=is_bold(name))
    return (name, written) if written and not UNREADABLE.search(written) else None


def value_tex(value: Value, digits: int = DIGITS, *, column: bool = True) -> str | None:
    """Fractions stay fractions, and floats are rounded."""
    match value:
        case str():
            return _word(value)
        case Rational():
            return str(value)
        case Real():
            return _decimal(float(value), digits)
        case complex():
            real, size = _decimal(value.real, digits), _decimal(abs(value.imag), digits)
            return rf"{real} {'-' if value.imag < 0 else '+'} {size}\,\mathrm{{i}}"
        case Polynomial():
            return _polynomial(value, digits)
        case Interval():
            return f"({value_tex(value.low, digits)}, {value_tex(value.high, digits)})"
        case np.ndarray() | list() | tuple():
            return _array(value, column and not isinstance(value, Row))
    return None


def result_tex(value: Value, *, compared: bool = False) -> str | None:
    """A side's value. A fraction that is compared by size gets its decimal too."""
    if not isinstance(value, Fraction) or value.denominator == 1:
        return value_tex(value)
    decimal = _decimal(float(value), DIGITS_IN_ARRAYS)
    sign = "=" if Fraction(f"{float(value):.{DIGITS_IN_ARRAYS}g}") == value else r"\approx"
    return _fraction(value, "dfrac") + (f" {sign} {decimal}" if compared else "")


def _fraction(value: Fraction, command: str) -> str:
    return "-" * (value < 0) + rf"\{command}{{{abs(value.numerator)}}}{{{value.denominator}}}"


def _decimal(value: float, digits: int) -> str:
    if math.isinf(value):
        return "-" * (value < 0) + r"\infty"
    mantissa, _, exponent = f"{value + 0.0:.{digits}g}".partition("e")
    return rf"{mantissa} \times 10^{{{int(exponent)}}}" if exponent else mantissa


def _shape(value: Value) -> tuple:
    """Like numpy's, but the parts of a list may differ."""
    if isinstance(value, list | tuple):
        return len(value), frozenset(map(_shape, value))
    return (len(value), frozenset(map(_shape, value))) if getattr(value, "ndim", 0) else ()


def _array(value: Value, column: bool) -> str | None:
    if not isinstance(value, np.ndarray) and len({_shape(part) for part in value}) > 1:
        parts = [value_tex(part, DIGITS_IN_ARRAYS) or "" for part in value]
        return r",\allowbreak\ ".join(parts) if all(parts) else None
    array = np.array(value, dtype=object)
    if array.ndim == 0:
        return value_tex(array.item())
    cells = [value_tex(entry, DIGITS_IN_ARRAYS) or "" for entry in array.flat[: LONGEST_VECTOR**2]]
    if array.ndim > 2 or not all(cells):
        return None
    if array.ndim == 2:
        rows = r" \\ ".join(" & ".join(row) for row in np.reshape(cells, array.shape))
        return rf"\begin{{pmatrix}} {rows} \end{{pmatrix}}"
    if len(cells) > LONGEST_VECTOR:
        cells = [*cells[: LONGEST_VECTOR // 2], r"\dots"]
    return "(" + r",\allowbreak\ ".join(cells) + ")" + r"^{\mathsf{T}}" * column


def _polynomial(polynomial: Polynomial, digits: int) -> str:
    written = ""
    for product, c in sorted(polynomial.terms.items(), key=lambda t: (-len(t[0]), t[0])):
        powers = Counter(product).items()
        variables = " ".join(symbol_tex(name) + f"^{{{n}}}" * (n > 1) for name, n in powers)
        stacked = isinstance(c, Fraction) and c.denominator > 1
        size = _fraction(abs(c), "frac") if stacked else value_tex(abs(c), digits)
        written += f" {'-' if c < 0 else '+'} {'' if size == '1' and product else size} {variables}"
    return written.removeprefix(" +").strip() or "0"
