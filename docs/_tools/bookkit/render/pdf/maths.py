"""Turn TeX into Typst's maths, with pandoc."""

import json
import re
import subprocess
from collections.abc import Mapping
from importlib.resources import files

from bookkit.source import BookError

# What pandoc spaces wrongly or sets in the text font. It is carried through pandoc as a text.
# template/maths.typ defines the names.
CARRIED = {
    r"\lvert": "lvert",
    r"\rvert": "rvert",
    r"\lVert": "lVert",
    r"\rVert": "rVert",
    r"\vert": "vert",
    "|": "vert",
    r"\Vert": "Vert",
    r"\|": "Vert",
    "{,}": "digitcomma",
    "{}": "blank",
    r"\!": "negativethin",
    r"\:": "med",
    r"\;": "thick",
}
DELIMITERS = {"(": "paren.l", ")": "paren.r", "[": "bracket.l", "]": "bracket.r", "|": "bar.v"}
DELIMITERS |= {r"\{": "brace.l", r"\}": "brace.r", r"\|": "bar.v.double"}
DELIMITERS |= {f"\\{side}vert": "bar.v" for side in "lr"}
DELIMITERS |= {f"\\{side}Vert": "bar.v.double" for side in "lr"}

_TOKEN = r"\\[a-zA-Z]+|\\.|."
PIECE = re.compile(
    rf"\\(?:left|right|middle)\b\s*(?:{_TOKEN})|\\text\{{[^{{}}]*\}}|\\begin\{{array\}}\{{.*?\}}"
    r"|\\(?:operatorname|mathrm)\{(?P<operator>[a-zA-Z]{2,})\}"
    rf"|\\(?P<size>[bB]igg?)(?P<side>[lr]?)\b\s*(?P<delimiter>{_TOKEN})"
    r"|(?P<fraction>\\[dt]?frac\s*\{)"
    rf"|\{{,?\}}|{_TOKEN}",
    re.DOTALL,
)
# Inside it, ! stands for a quotation mark.
CARRIER = re.compile(r'upright\("@([^"]*)@"\)')


def convert(formulas: Mapping[str, str]) -> dict[str, str]:
    """Given where each formula first stands, the Typst for each."""
    blocks = [
        {"t": "Para", "c": [{"t": "Math", "c": [{"t": "InlineMath"}, PIECE.sub(_carried, tex)]}]}
        for tex in formulas
    ]
    # Not pypandoc's own call, which prefers a newer pandoc if the machine has one.
    printed = subprocess.run(
        [str(files("pypandoc") / "files" / "pandoc"), "--from=json", "--to=typst", "--wrap=none"],
        input=json.dumps({"pandoc-api-version": [1, 23], "meta": {}, "blocks": blocks}),
        capture_output=True,
        encoding="utf-8",
        check=True,
    ).stdout
    converted = {}
    for tex, maths in zip(formulas, re.findall(r"(?s)(\S.*?)\n(?:\n|$)", printed), strict=True):
        # Pandoc writes what it cannot read as text, and loses the form of these matrices.
        lost = r"{Vmatrix}" in tex or ("matrix}" in tex and "\\\n" in maths)
        if lost or not maths.startswith("$"):
            raise BookError(f"{formulas[tex]}: pandoc cannot convert ${tex}$ for the PDF")
        maths = maths.replace('delim: "||"', 'delim: "|"')
        converted[tex] = CARRIER.sub(lambda m: m[1].replace("!", '"'), maths[1:-1]).strip()
    return converted


def _carried(piece: re.Match[str]) -> str:
    if piece["fraction"]:
        # Pandoc writes a simple fraction as a / b, whose exponent would then go to b alone.
        return piece[0] + r"\text{@@}"
    if piece["operator"]:
        typst = f"op(!{piece['operator']}!)"
    elif piece["delimiter"] in DELIMITERS:
        kind = {"l": "opening", "r": "closing", "": "normal"}[piece["side"]]
        typst = f"sized(!{kind}!, {DELIMITERS[piece['delimiter']]}, !{piece['size']}!)"
    elif piece[0] in CARRIED:
        typst = CARRIED[piece[0]]
    else:
        return piece[0]
    return rf"{{\text{{@{typst}@}}}}"
