"""Pieces of TeX, and how they are put together."""

from dataclasses import dataclass

from ..checker.writing import GREEK


@dataclass(frozen=True)
class Piece:
    tex: str
    inner: str = ""  # the same without its brackets, if it has any
    gap: int = 0

    @property
    def bare(self) -> str:
        return self.inner or self.tex

    @property
    def is_number(self) -> bool:
        return self.tex.replace(".", "").isdigit()


def bracketed(tex: str, pair: str = "()") -> str:
    tall = any(command in tex for command in (r"\frac", r"\sum", r"\int", r"\prod", r"\left"))
    return rf"\left{pair[0]} {tex} \right{pair[1]}" if tall else pair[0] + tex + pair[1]


def joined(pieces: list[Piece]) -> str:
    """Factors side by side, with a dot where numbers would run together."""
    tex = ""
    for piece in pieces:
        numeral = piece.tex.removeprefix(r"\frac{")[0].isdigit()
        dot = tex and not tex.endswith("cdot") and numeral
        tex += (r" \cdot " if dot else " ") + piece.tex
    return tex.strip()


def unbracketed(pieces: list[Piece]) -> str:
    return joined(pieces) if pieces[1:] else pieces[0].bare


def letter_tex(name: str) -> str:
    return "\\" + name if GREEK.fullmatch(name) else name
