"""Cut a typed line into tokens. Plain typing, Unicode and LaTeX all give the same ones."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal

from .messages import Unread
from .vocabulary import Vocabulary


@dataclass(frozen=True)
class Token:
    kind: str
    text: str
    start: int
    end: int
    gap: int = 0  # the width of the space before it
    bold: bool = False
    after: str = ""  # "comma" after an &, and "semicolon" after a line that ends in \\

    @property
    def span(self) -> tuple[int, int]:
        return self.start, self.end


def _table(entries: str) -> dict[str, tuple[str, str]]:
    """Each entry is a kind, its text, and any other spellings."""
    rows = (entry.split() for entry in re.split(r"\n| {3}", entries) if entry.strip())
    return {spelling: (kind, text) for kind, text, *others in rows for spelling in (text, *others)}


GREEK = dict(
    zip(
        "αβγδεζηθκλμνξπρστφχψωΓΔΘΛΣΦΨΩ",
        re.split(
            " ",
            "alpha beta gamma delta epsilon zeta eta theta kappa lambda mu nu xi pi rho sigma tau "
            "phi chi psi omega Gamma Delta Theta Lambda Sigma Phi Psi Omega",
        ),
        strict=True,
    )
)
# Words that mean the same with a backslash and without.
WORDS = {name: ("letter", name) for name in GREEK.values()} | _table("""
    letter epsilon varepsilon eps   letter phi varphi   letter lambda lam   letter p Pr
    letter const   function ln Ln   function log Log   function exp Exp   function sin
    function tan   function arcsin   function arccos   function arctan   letter psi digamma
    function cos   function tanh   function det   function sign sgn   function Tr tr trace
    functional var Var VAR   functional cov Cov COV   functional KL kl DKL
    big sum Sum SUM   big prod Prod   big min   big max   big argmin   big argmax
    integral int integral Int   integral iint   d partial   nabla nabla grad
    infinity inf infty infinity Inf oo   root sqrt Sqrt   enclosing abs   enclosing norm
    binary frac dfrac tfrac   binary binom dbinom tbinom   accent hat widehat
    accent tilde widetilde   accent bar overline   star star   limit lim
    choose choose   hyperbolic sinh   hyperbolic cosh
""")
# Words only before a bracket, since St and Im are products elsewhere.
APPLIED = _table("""
    distribution Bern Bernoulli   distribution Bin Binomial   distribution Beta   distribution Gam
    distribution Mult Multinomial   distribution Dir Dirichlet   distribution St
    function Re   function Im   function diag   function atan2   function arctan atan
    postfix ^{-1} inv   postfix ^T transpose   postfix ! factorial
    choose choose comb   letter sigma sigmoid
""")
BRACKET = re.compile(r"\}?(?: |\\[,!]|\\left|\\[bB]igg?l?)*[(\[]")
MATRIX = "pmatrix"  # the text of the tokens that open and close one
COMMANDS = WORDS | _table(r"""
    function Re   function Im
    relation \le le leq leqslant   relation \ge ge geq geqslant   relation \ne ne neq
    relation < lt   relation > gt   relation = equiv   relation \approx approx simeq
    relation \propto propto   relation \in in   define := coloneqq triangleq
    implies => implies Rightarrow Longrightarrow therefore to rightarrow
    iff <=> iff Leftrightarrow Longleftrightarrow   comment # because
    times * cdot times ast   over / div   mid mid   bar | vert lvert rvert
    bars || Vert lVert rVert parallel   open ( lbrace lbrack   close ) rbrace rbrack
    letter T top intercal   prime ' prime   dots ... dots ldots cdots   break \\ qquad newline
""")
SIGNS = {sign: ("letter", name) for sign, name in GREEK.items()} | _table(r"""
    relation = == ≡   relation <   relation >   relation \le <= =< ≤ ⩽ ≦   relation \ge >= ≥ ⩾ ≧
    relation \ne != =/= <> ≠   relation \approx ≈ ≃ ~= ~~   relation \propto ∝   relation \in ∈
    define := ≔ ≜   implies => ==> -> --> ⇒ ⟹ → ∴   iff <=> <==> <-> ⇔ ⟺
    sign +   sign - − –   times * · × ⋅ ∙ ∗ • @   over / ÷ ⁄ ∕   sup ^ **   sub _   bang !
    prime ' ′ ’   bar | ∣   bars || \| ‖ ∥   comma , 、   semicolon ;   colon :   stop . 。 ∎ □ ■ ✓
    open ( [ \{   close ) ] \}   open {   close }   dots ... .. ⋯   break \\
    comment # ∵   aside // % <-- ← —   big sum ∑   big prod ∏ Π   integral int ∫   d partial ∂
    nabla nabla ∇   infinity inf ∞   root sqrt √   letter T ⊤   accent tilde ~
""")
SIGNS |= {"\u0302": ("accent", "hat"), "\u0303": ("accent", "tilde"), "\u0304": ("accent", "bar")}
for word in ("inf", "int", "sum", "prod", "partial", "nabla", "sqrt", "T", "tilde"):
    del SIGNS[word]  # these are found among the words
# The part that each small word of English gives to what follows it.
CONNECTIVES = {
    word: role
    for role, words in {
        "claim": "so and then thus hence therefore gives giving implies also now set setting",
        "name": "let define put write denote assume suppose",
        "where": "where with",
        "condition": "if for when at",
        "reason": "by since because as using use from via due which qed",
        "": "is of we the it be def are get",
    }.items()
    for word in words.split()
}
# Words that would change a formula, so they are never passed over as prose.
OPERATIONS = {"plus", "minus", "times", "divided", "over", "squared", "cubed", "not"}
LAYOUT = (
    r"\s|&|\$\$ *\{[#a-z].*|\$|`|\\[\[\](),;:! ]|\\(?:begin|end)\{(?![a-z]*matrix|cases)[a-z*]+\}"
    r"|\\(?:tag|label)\*?\{[^{}]*\}|\{\}|^\s*\d+[.)]\s|\\right\.|[\u200b-\u200d\u2061\ufeff]"
    r"|\\(?:left|right|middle|[bB]igg?[lrm]?|quad|nonumber|notag|displaystyle|textstyle"
    r"|limits|nolimits|boxed|bf|rm|cal|qed|square|blacksquare)(?![a-zA-Z])"
)
PATTERN = re.compile(
    r"(?P<open>\\left\.)|(?P<close>\\right ?(?:\||\\r?vert) ?(?=_))|(?P<break>\\\\(?:\[\d\w*\])?)"
    r"|\\(?P<matrix>begin|end)\{[pb]?matrix\}"
    rf"|(?P<layout>{LAYOUT})"
    r"|(?P<functional>D_\{?(?:\\[a-z]+\{KL\}|KL)(?:(?<=\{KL)\}|(?<=\})\})?)"
    r"|\\(?:overset|stackrel)\{(?:[^{}]|\{[^{}]*\})*\}\{(?P<inner>[^{}]*)\}"
    r"|\\(?P<style>math[a-z]+|boldsymbol|bm|vec|text[a-z]*|mbox|operatorname)\*?"
    r"(?: *\{(?P<styled>[^{}]*)\}| +(?P<single>\\?[a-zA-Z]+))"
    r"|(?P<aside>(?<= )-- |<- )|\\(?P<command>[a-zA-Z]+)"
    r"|(?P<transposed>(?<=[\w)\]])\.T(?![a-zA-Z]))"
    r"|(?P<member>(?<= )in(?= *\\?\{))"
    # 2e-3 may be 2e minus 3, but nobody writes 1e for e.
    r"|(?P<scientific>(?:[0-9]+e|(?:1|[0-9]+\.[0-9]+)e[-+]?)[0-9]{1,2}(?![0-9.]))|"
    r"(?P<number>[0-9]+(?:\.[0-9]+)?|(?<![\w.)])\.[0-9]+)"
    r"|(?P<letters>atan2|[a-zA-Z]+)|(?P<sign>"
    + "|".join(map(re.escape, sorted(SIGNS, key=len, reverse=True))).replace(
        "!=", "(?<!\\w)!=|!=(?! )"
    )
    + r")|(?P<note>[가-힣ㄱ-ㅣ]+)|(?P<other>.)"
)
# Letters that may be part of a run such as `xpdx` in any exercise.
COMMON_LETTERS = "dEPHmuv"


def _normalised(line: str) -> tuple[str, list[int]]:
    """The line in ordinary characters, and the place in the line that each came from."""
    text = script = ""
    places: list[int] = []
    for place, character in enumerate(line + " "):
        tag = unicodedata.decomposition(character).partition(" ")[0]
        now = {"<super>": "^{", "<sub>": "_{"}.get(tag, "")
        latin = "LATIN" in unicodedata.name(character, "")  # ŷ is y under a hat
        piece = unicodedata.normalize("NFKD" if latin else "NFKC", character)
        piece = f"({piece})" if tag == "<fraction>" else piece
        if now != script:
            text, places = text + "}" * bool(script), places + [place - 1] * bool(script)
            piece, script = now + piece, now
        text, places = text + piece, places + [place] * len(piece)
    return text, places


def tokens(line: str, vocabulary: Vocabulary, offset: int = 0) -> list[Token]:
    text, places = _normalised(line)
    return [
        replace(token, start=offset + places[token.start], end=offset + places[token.end - 1] + 1)
        for token in _scan(text, 0, len(text), vocabulary)
    ]


def _scan(text: str, start: int, end: int, vocabulary: Vocabulary) -> Iterator[Token]:
    gap, after = 0, ""
    for match in PATTERN.finditer(text, start, end):
        if match["layout"]:
            gap += 2 if match[0] == r"\quad" else not re.match(r"\\(left|right|[bB]ig)", match[0])
            after = "comma" if match[0] == "&" else after
            continue
        for token in _matched(match, vocabulary):
            yield replace(token, gap=token.gap + gap, after=after)
            gap, after = 0, ""


def _matched(match: re.Match[str], vocabulary: Vocabulary) -> list[Token]:
    group, (start, end) = match.lastgroup or "", match.span()
    if group in ("inner", "styled", "single"):
        inner = list(_scan(match.string, *match.span(group), vocabulary))
        style = match["style"] or ""
        named = ("letter", "functional", "function", "distribution", "d", "big")
        worded = inner[1:] or any(token.kind not in named for token in inner)
        if (
            re.match("text|mbox", style)
            and worded
            and inner[0].kind not in ("sign", "times", "over")
            and match[group].strip().lower() not in CONNECTIVES
        ):
            return [Token("note", match[group], start, end, 1)]
        if (style, match[group].strip()) == ("mathbb", "E"):
            return [Token("functional", "E", start, end)]
        bold = style in ("mathbf", "boldsymbol", "bm", "vec")
        return [replace(token, start=start, end=end, bold=bold) for token in inner]
    if group == "letters":
        return _letters(match[0], start, vocabulary, applied=bool(BRACKET.match(match.string, end)))
    if group == "matrix":
        return [Token("open" if match[group] == "begin" else "close", MATRIX, start, end)]
    if group == "scientific":
        return [Token("number", format(Decimal(match[0]), "f"), start, end)]
    if group == "member":
        return [Token("relation", r"\in", start, end)]
    fixed = {"open": "(", "close": ")", "functional": "KL"}
    kind, text = {
        "command": COMMANDS.get(match[0][1:], ("other", "")),
        "sign": SIGNS.get(match[0], ("other", "")),
    }.get(group, (group, fixed.get(group, match[0])))
    return [Token(kind, "0" + text if kind == "number" and text[0] == "." else text, start, end)]


def _letters(run: str, start: int, vocabulary: Vocabulary, *, applied: bool) -> list[Token]:
    """A run of letters is names side by side, as in `2pisigma` or `xy`, or else a word of prose."""
    known = WORDS | {word: ("letter", name) for word, name in vocabulary.words.items()}
    known |= {word: token for word, token in APPLIED.items() if applied and run.endswith(word)}
    word = [Token("word", run.lower(), start, start + len(run))]
    if run.lower() in CONNECTIVES and run not in known:
        return word
    found, at = [], 0
    while at < len(run):
        ends = range(min(len(run), at + 12), at, -1)
        piece = next((run[at:end] for end in ends if run[at:end] in known), run[at])
        if piece[0] == "d" and any(run[at + 1 : end] in known for end in ends[: -len(piece)]):
            piece = "d"  # the longer reading: deta is d eta, and not det a
        kind, text = known.get(piece, ("d" if piece == "d" else "letter", piece))
        if piece in ("xi", "pi") and piece[0] in vocabulary and vocabulary.indices[piece[0]]:
            piece = text = piece[0]  # x_i and p_i
        found.append(Token(kind, text, start + at, start + at + len(piece)))
        at += len(piece)
    singles = [token.text for token in found if token.end - token.start == 1]
    expected = {*COMMON_LETTERS, *vocabulary.counters, *vocabulary.labels, *vocabulary.indices}
    expected |= {name.upper() for name in vocabulary.random}
    strange = not expected.issuperset(singles) and (len(singles) > 1 or len(run) > 6)
    return word if len(run) > 2 and (strange or len(singles) > 5) else found


def depth_change(token: Token) -> int:
    return {"open": 1, "close": -1}.get(token.kind, 0)


def closing(line: list[Token], at: int) -> int:
    """Where the bracket that opens at `at` closes."""
    depth = 0
    for place in range(at, len(line)):
        depth += depth_change(line[place])
        if not depth:
            return place
    raise Unread("unclosed", line[at].span)
