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

# Pandoc reads every matrix as a pmatrix, and its own brackets are carried in its first entry.
MATRICES = {"": "#none", "small": "#none", "p": "paren.l", "b": "bracket.l", "B": "brace.l"}
MATRICES |= {"v": "bar.v", "V": "bar.v.double"}

_TOKEN = r"\\[a-zA-Z]+|\\.|."
PIECE = re.compile(
    rf"\\(?:left|right|middle)\b\s*(?:{_TOKEN})|\\text\{{[^{{}}]*\}}|\\begin\{{array\}}\{{.*?\}}"
    r"|\\(?:operatorname(?P<limits>\*)?|mathrm)\{(?P<operator>[a-zA-Z](?:[a-zA-Z\d]|\\,)+)\}"
    rf"|\\(?P<edge>begin|end)\{{(?P<matrix>{'|'.join(MATRICES)})matrix\}}"
    rf"|\\(?P<size>[bB]igg?)(?P<side>[lr]?)\b\s*(?P<delimiter>{_TOKEN})"
    r"|\\(?P<fraction>[dt]?frac)\s*(?:\{|(?P<digit>\d))"
    rf"|\{{,?\}}|{_TOKEN}",
    re.DOTALL,
)
# Inside it, ! stands for a quotation mark.
CARRIER = re.compile(r'upright\("@([^"]*)@"\)')
# What is carried in the first entry of a matrix or of a fraction changes the call around it.
BRACKETS = re.compile(r'(?:delim: "\(", )?upright\("@(delim: [^"]*)@"\)')
FRACTION = re.compile(r'frac\(upright\("@([dt]?frac)@"\)')
# Pandoc does not stretch a delimiter whose partner is a full stop.
ONE_SIDED = re.compile(r"\\(?:left|right)\s*\.")
STRETCHED = re.compile(rf"\\(left|right)\b\s*({_TOKEN})")
CASES = re.compile(r"\\begin\{cases\}.*?\\end\{cases\}", re.DOTALL)
RULED_ARRAY = re.compile(r"\\hline|\\begin\{array\}\{[^}]*\|")


def convert(formulas: Mapping[str, str]) -> dict[str, str]:
    """Given where each formula first stands, the Typst for each."""
    blocks = [
        {"t": "Para", "c": [{"t": "Math", "c": [{"t": "InlineMath"}, _prepared(tex)]}]}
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
        # Pandoc writes what it cannot read as text, and leaves out the rules of an array.
        maths = FRACTION.sub(r"\1(", BRACKETS.sub(r"\1", maths))
        if RULED_ARRAY.search(tex) or 'frac@"' in maths or not maths.startswith("$"):
            raise BookError(f"{formulas[tex]}: pandoc cannot convert ${tex}$ for the PDF")
        converted[tex] = CARRIER.sub(lambda m: m[1].replace("!", '"'), maths[1:-1]).strip()
    return converted


def _prepared(tex: str) -> str:
    # Typst leaves no room between a case and its condition.
    spaced = CASES.sub(lambda cases: cases[0].replace("&", r"& \quad "), tex)
    stretched = STRETCHED.sub(_stretched, spaced) if ONE_SIDED.search(tex) else spaced
    return PIECE.sub(_carried, stretched)


def _stretched(delimiter: re.Match[str]) -> str:
    name = (DELIMITERS | {".": "blank"}).get(delimiter[2])
    if not name:
        return delimiter[0]
    return rf"\text{{@lr({name}@}}" if delimiter[1] == "left" else rf"\text{{@{name})@}}"


def _carried(piece: re.Match[str]) -> str:
    if piece["fraction"]:
        # Pandoc writes a simple fraction as a / b, whose exponent would then go to b alone.
        numerator = piece["digit"] + "}" if piece["digit"] else ""
        return rf"\frac{{\text{{@{piece['fraction']}@}}{numerator}"
    if piece["edge"] == "begin":
        return rf"\begin{{pmatrix}}\text{{@delim: {MATRICES[piece['matrix']]},@}}"
    if piece["edge"] == "end":
        return r"\end{pmatrix}"
    if piece["operator"]:
        name = piece["operator"].replace(r"\,", " ")
        typst = f"op(!{name}!, limits: #true)" if piece["limits"] else f"op(!{name}!)"
    elif piece["delimiter"] in DELIMITERS:
        kind = {"l": "opening", "r": "closing", "": "normal"}[piece["side"]]
        typst = f"sized(!{kind}!, {DELIMITERS[piece['delimiter']]}, !{piece['size']}!)"
    elif piece[0] in CARRIED:
        typst = CARRIED[piece[0]]
    else:
        return piece[0]
    return rf"{{\text{{@{typst}@}}}}"
