"""Reduce a display to one line of mathematics, with `;` between its statements."""

import re

END = r"(?![a-zA-Z])"
RELATION = (
    rf"(?:[=<>]|\\(?:equiv|neq?|[lg]eq?(?:slant)?|propto|approx|simeq|iff"
    rf"|Leftrightarrow|Longleftrightarrow){END})"
)
OPERATOR = rf"(?:[-+/]|\\(?:times|cdot){END})"
SIZE = rf"\\(?:left|right|middle|[bB]igg?[lrm]?){END}\s*"
# An environment with rows, up to the end of the last one nested in it.
TABLE = re.compile(r"\\begin\{(pmatrix|cases)\}(?:\\begin\{\1\}.*?\\end\{\1\}|.)*?\\end\{\1\}")

# Other spellings of what the grammar knows. The order matters.
SPELLINGS = [
    (r"\s+", " "),
    (r"\\\\\[[^]]*\]", r"\\\\"),
    (r"\\\\", r" \\newline "),
    (r"\\(?:begin|end)\{(?:aligned|gathered)\}", " "),
    (r"\\(begin|end)\{bmatrix\}", r"\\\1{pmatrix}"),
    (r"\\(begin|end)\{dcases\}", r"\\\1{cases}"),
    (rf"\\[dt](frac|binom){END}", r"\\\1"),
    (r"\\left\.(.*?)\\right(?:\||\\rvert|\\vert) ?(?=_)", r"(\1)"),
    (r"\\(?:left|[bB]igg?l) ?\|", r"\\lvert "),
    (r"\\(?:right|[bB]igg?r) ?\|", r"\\rvert "),
    (r"\\(?:left|[bB]igg?l) ?\\\|", r"\\lVert "),
    (r"\\(?:right|[bB]igg?r) ?\\\|", r"\\rVert "),
    (r"\\(?:middle|[bB]igg?m?) ?\|", r"\\mid "),
    (SIZE, ""),
    (rf"\\Vert{END}", r"\\|"),
    (rf"\\[,;:! ]|~|\\(?:displaystyle|textstyle|limits|nolimits){END}|(?<![\w}}^_])\{{\}}", " "),
    (r"(?<=\d)\{,\}(?=\d)", ""),
    (r"([_^]) ?(\\(?:math[a-z]+|boldsymbol|text)\{[^{}]*\}|\\[a-zA-Z]+|[a-zA-Z0-9*])", r"\1{\2}"),
    (r"\\arg ?\\(min|max)", r"\\operatorname{arg\1}"),
    (r"\^\{\\star ?\\mathsf\{T\}\}", r"^{\\star}^{\\mathsf{T}}"),
]
SEPARATOR = rf"(?:, *\\q?quad|\\qquad|\\(?:implies|Rightarrow|Longrightarrow)){END}"


def flatten(tex: str) -> str:
    for pattern, replacement in SPELLINGS:
        tex = re.sub(pattern, replacement, tex)
    tex = TABLE.sub(_protected, tex)
    lines = [re.sub(r"&& *\\text\{.*", "", line).strip() for line in tex.split(r"\newline")]
    lines = [line for line in lines if line.strip("& ")]
    statements: list[str] = []
    for line in lines:
        if not statements or not _continues(statements[-1], line):
            statements.append("")
        if not _open_brackets(statements[-1] + line):  # inside them, a comma parts arguments
            line = line.removesuffix(",")
        line = re.sub(r"^[& ]*(\\q?quad *)+", "", line)
        first, *others = re.split(SEPARATOR, re.sub(r", *&+(?= *[^ &])", r", \\quad ", line))
        statements[-1] += " " + first
        statements += others
    statements = [re.sub(rf"&|\\quad{END}", " ", statement) for statement in statements]
    flat = " ; ".join(" ".join(s.split()) for s in statements if s.strip())
    return flat.replace(r"\row", r"\\").replace(r"\column", "&")


def _protected(table: re.Match[str]) -> str:
    r"""A matrix or a list of cases has its own & and \\, which must outlive the alignment's."""
    tex = re.sub(rf"\\q?quad{END}", " ", table[0])
    tex = re.sub(r", *(?=&|\\newline|\\end)|\\newline *(?=\\end)", " ", tex)
    return tex.replace(r"\newline", r"\row").replace("&", r"\column ")


def _open_brackets(tex: str) -> int:
    return len(re.findall(r"[(\[{]", tex)) - len(re.findall(r"[)\]}]", tex))


def _continues(statement: str, line: str) -> bool:
    """Whether a line of an `aligned` block goes on with the statement above it."""
    if _open_brackets(statement) or re.search(rf"(?:{RELATION}|{OPERATOR})[& ]*$", statement):
        return True
    if re.match(rf"[& ]*(?:{RELATION}|\\q?quad{END})", line):
        return True
    has_left_side = re.match(rf"[^&]+& *{RELATION}", line)
    return not has_left_side and bool(re.match(rf"[& ]*{OPERATOR}", line))
