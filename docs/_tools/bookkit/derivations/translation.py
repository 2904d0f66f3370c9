"""Turn the tokens of one side of a relation into the book's strict TeX."""

import itertools
import re
from dataclasses import replace

from .cursor import STARTS, Cursor
from .limits import DEPTH
from .matrices import lacks_commas, unnested
from .messages import Unread
from .pieces import Piece, bracketed, joined, letter_tex, unbracketed
from .tokens import MATRIX, Token, closing

ACCENTS = {"hat": "widehat", "tilde": "widetilde", "bar": "bar"}
FUNCTIONALS = {
    **{"E": r"\mathbb{E}", "H": r"\mathrm{H}", "I": r"\mathrm{I}", "KL": r"\mathrm{KL}"},
    **{"var": r"\operatorname{var}", "V": r"\operatorname{var}", "cov": r"\operatorname{cov}"},
}
# Letters that name a distribution when their bracket has a condition.
DISTRIBUTIONS = {"Gamma": "Gam", "beta": "Beta", "U": "U", "W": "W"}
BARS = {"bar": "vert", "bars": "Vert", "abs": "vert", "norm": "Vert"}
OPERATOR_NAMES = {"sign", "Tr", "Re", "Im", "diag", "atan2"}  # TeX has no command for these
TRANSPOSE = r"^{\mathsf{T}}"
# The numbers that a sum runs over, as in `x = 0, 1` and `x ∈ {-1, 1}`.
LISTED = re.compile(r"(?P<variable>\\?[a-zA-Z]+) (?:= |\\in \()(?P<values>-?\d+(?:, -?\d+)+)\)?")


class Translator(Cursor):
    """A recursive descent that writes TeX as it goes."""

    def sum(self) -> str:
        tex = self.product()
        while self.peek().kind == "sign":
            tex += f" {self.need('sign').text} {self.product(after_sign=True)}"
        return tex

    def relation(self) -> str:
        tex = self.sum()
        while token := self.take("relation"):
            tex += f" {token.text} {self.sum()}"
        return tex

    def product(self, *, after_sign: bool = False) -> str:
        if sign := self.take("sign"):
            tex = sign.text.strip("+") + self.product(after_sign=True)
            return bracketed(tex) if after_sign else tex
        first_token = self.peek()
        done: list[Piece] = []
        run = [self.factor()]
        while True:
            if self.take("times"):
                done, run = [*done, *run, Piece(r"\cdot")], [self.signed()]
            elif slash := self.take("over"):
                # The numerator of `a b/c` is b, and that of `a b / c` is ab.
                spaces = [n for n, piece in enumerate(run) if piece.gap and not slash.gap]
                first = max(spaces, default=0)
                fraction = self.fraction(run[first:], slash)
                done, run = [*done, *run[:first]], [fraction]
            elif (self.peek().kind, self.peek(1).kind, self.enclosing) == (
                "bar",
                "sub",
                "",
            ):  # F|_0^1
                self.at += 1
                done, run = (
                    [],
                    [self.scripts(Piece(bracketed(unbracketed(done + run))), first_token)],
                )
            elif self.starts_factor():
                if run[-1].is_number and self.peek().kind == "number":
                    raise Unread("numbers", self.peek().span)
                run.append(self.factor())
            else:
                return joined(done + run)

    def fraction(self, above: list[Piece], slash: Token) -> Piece:
        """A denominator is what is typed without a space: `1/2 x` is x/2, but `a/2b` is a/(2b)."""
        below = [self.signed()]
        while self.continues_run() and not self.peek().gap and self.peek().kind != "open":
            below.append(self.factor())
        numeric = below[1:] and above[-1].is_number and below[0].is_number
        loose = slash.gap and self.continues_run() and not (below[0].inner or above[-1].is_number)
        if numeric or (loose and self.peek().kind != "open"):
            raise Unread("denominator", (slash.start, self.line[self.at - 1].end))
        return Piece(rf"\frac{{{unbracketed(above)}}}{{{unbracketed(below)}}}", gap=above[0].gap)

    def signed(self) -> Piece:
        if sign := self.take("sign"):
            tex = sign.text + self.factor().tex
            return Piece(bracketed(tex), tex)
        return self.factor()

    def factor(self) -> Piece:
        token = self.peek()
        self.depth += 1
        if self.depth > DEPTH:
            raise Unread("deep", token.span, most=DEPTH)
        piece = self.primary()
        piece = self.scripts(piece, token)
        self.depth -= 1
        return replace(piece, gap=token.gap)

    def primary(self) -> Piece:
        token = self.peek()
        match token.kind:
            case "letter" | "accent":
                return self.symbol()
            case "open":
                return self.group()
            case "bar" | "bars":
                return self.between_bars()
            case "d" if self.is_derivative():
                return self.derivative()
        self.need(*STARTS - {"limit", "dots", "other"})
        match token.kind:
            case "functional":
                return self.functional(token.text)
            case "function":
                return self.function(token)
            case "distribution":
                return self.distribution(token, token.text)
            case "postfix":
                tex = self.group().tex + token.text.replace("^T", TRANSPOSE)
                return Piece(bracketed(tex) if self.peek().kind in ("sup", "prime") else tex)
            case "hyperbolic":
                return self.hyperbolic(token)
            case "big":
                return self.big(token)
            case "integral":
                return self.integral(token)
            case "nabla":
                below = f"_{{{self.script()}}}" if self.take("sub") else ""
                return Piece(rf"\nabla{below} {self.product()}")
            case "root":
                return self.root()
            case "enclosing":
                return Piece(rf"\l{BARS[token.text]} {self.group().bare} \r{BARS[token.text]}")
            case "binary":
                return self.binary(token)
        if token.bold and token.text == "0":
            return Piece(r"\mathbf{0}")
        return Piece(r"\infty" if token.kind == "infinity" else token.text)

    def arguments(self, semicolon: str = ",", bar: str = r" \mid") -> str:
        opening = self.peek()
        if opening.text == MATRIX:
            return self.matrix()
        closing(self.line, self.at)
        self.need("open")
        outer, self.enclosing = self.enclosing, ""
        marks = {"comma": ",", "semicolon": semicolon}
        tex = self.relation()
        while token := self.take("comma", "semicolon", "mid", "bar", "bars"):
            tex += f"{marks.get(token.kind, bar)} {self.relation()}"
        if (self.need("close").text == "}") != (opening.text == "{"):
            raise Unread("unclosed", opening.span)
        self.enclosing = outer
        return tex

    def group(self) -> Piece:
        if [self.peek(n).kind for n in (1, 2, 3, 5)] == ["d", "over", "d", "close"]:  # (d/dx) f
            del self.line[self.at + 5], self.line[self.at]
            return self.derivative()
        start = self.at
        self.line[:] = unnested(self.line, start)
        if self.peek().text == MATRIX or "semicolon" in self.marks():
            return Piece(self.matrix())
        tex = self.arguments()
        single = self.line[start].text == "{" and self.at == start + 3
        return Piece(tex) if single else Piece(bracketed(tex), tex)

    def matrix(self) -> str:
        end = closing(self.line, self.at)
        opening = self.need("open")
        if opening.text != MATRIX and lacks_commas(self.level()):
            raise Unread("cells", (opening.start, self.line[end].end))
        outer, self.enclosing = self.enclosing, ""
        rows = [[self.sum()]]
        while token := self.take("comma", "semicolon"):
            rows += [[]] * (token.kind == "semicolon")
            rows[-1].append(self.sum())
        self.need("close")
        self.enclosing = outer
        zero = r"\mathbf{0}" if self.vocabulary.has_vectors else "0"  # a block of any size
        tex = r" \\ ".join(" & ".join(zero if c == "0" else c for c in row) for row in rows)
        return rf"\begin{{pmatrix}} {tex} \end{{pmatrix}}"

    def distribution(self, token: Token, name: str) -> Piece:
        if not self.has_condition():
            raise Unread("distribution", token.span)
        head = r"\mathcal{W}" if name == "W" else rf"\operatorname{{{name}}}"
        return Piece(head + bracketed(self.arguments(semicolon=r" \mid")))

    def between_bars(self) -> Piece:
        opening = self.need("bar", "bars")
        outer, self.enclosing = self.enclosing, opening.kind
        tex = self.sum()
        if (opening.kind, self.peek().kind) == ("bar", "bars"):  # |a||b|
            self.line[self.at] = replace(self.peek(), kind="bar")
        elif not self.take(opening.kind):
            raise Unread("unclosed", opening.span)
        self.enclosing = outer
        if opening.kind == "bars" and self.peek().kind == "sub":  # only the Euclidean norm is known
            mark = self.need("sub")
            if self.script() != "2":
                raise Unread("unexpected", mark.span)
        return Piece(rf"\left\l{BARS[opening.kind]} {tex} \right\r{BARS[opening.kind]}")

    def scripts(self, piece: Piece, first: Token) -> Piece:
        powered = False
        while token := self.take("sup", "sub", "bang", "prime"):
            tex = bracketed(piece.tex) if powered and token.kind != "bang" else piece.tex
            if token.kind == "sub":
                tex += self.place(first)
            elif token.kind == "sup":
                tex += self.superscript()
            elif token.kind == "bang":
                if self.peek().kind == "bang":
                    raise Unread("unexpected", self.peek().span)
                tex += "!"
            elif r"\mathbf" in tex or r"\boldsymbol" in tex:
                tex += TRANSPOSE
            else:
                raise Unread("prime", token.span)
            piece, powered = Piece(tex), token.kind in ("sup", "prime")
        return piece

    def superscript(self) -> str:
        caret = self.line[self.at - 1]
        if self.peek().text == "T" and self.take("letter"):
            return TRANSPOSE
        tex = self.script()
        if tex.removeprefix("-") == r"\mathbf{T}":  # a matrix is never an exponent
            tex = tex.replace(r"\mathbf{T}", "T")
        is_number = "" in self.vocabulary.styles.get(("T", False), ())
        if tex == "-T" and not is_number:  # the inverse, and then its transpose
            self.line[self.at : self.at] = [caret, replace(caret, kind="letter", text="T")]
            return "^{-1}"
        if self.peek(1).text != "T" and self.take("sup"):
            tex += self.superscript()
        if (
            tex.lstrip("-") == "1"
            and self.peek().kind == "over"
            and self.line[self.at - 1].kind == "number"
        ):
            raise Unread("exponent", (caret.start, self.peek(1).end))
        return TRANSPOSE if tex == "T" else f"^{{{tex}}}"

    def script(self) -> str:
        """One bracket, number or letter, with any sign before it."""
        sign = token.text if (token := self.take("sign")) else ""
        if self.peek().kind == "letter":
            if (
                self.vocabulary.indices.get(self.peek().text)
                and self.peek(1).kind == "sub"
                and sign
            ):
                return sign + self.symbol().tex
            return sign + self.spelt(self.need("letter"), indexed=False)
        piece = self.primary()
        return sign + piece.tex if sign else piece.bare

    def place(self, first: Token) -> str:
        """A bracket's subscript: an element, or where to evaluate it, as in `[F]_0^inf`."""
        inside = {
            t.text for t in self.line[: self.at] if t.kind == "letter" and t.start >= first.start
        }
        below = self.script()
        if {below, self.peek().text} <= self.vocabulary.counters and not self.peek().gap:  # (AB)_ij
            below += f" {self.script()}"
        if "=" in below or self.peek().kind != "sup":
            return f"_{{{below}}}"
        pairs = itertools.pairwise(self.line)
        variables = inside & {b.text for a, b in pairs if a.kind == "d"}
        variables = variables or {x for x in inside - {"e", "pi"} if x not in self.vocabulary}
        variables = variables or inside & set("ur") or inside & self.vocabulary.random
        if len(variables) != 1:
            raise Unread("ends", self.line[self.at - 1].span)
        return f"_{{{letter_tex(variables.pop())} = {below}}}"

    def symbol(self) -> Piece:
        accent = ""
        if mark := self.take("accent"):
            accent = mark.text
            if self.peek().kind == "open" and self.peek(2).kind == "close":
                del self.line[self.at + 2], self.line[self.at]
        token = self.need("letter")
        name, known = self.name(token), self.name(token) in self.vocabulary
        opens = self.peek().kind == "open"
        if name == "Sigma" and self.vocabulary.is_free(name):
            return self.big(replace(token, text="sum"))
        if name in DISTRIBUTIONS and self.has_condition() and not self.peek().gap:
            return self.distribution(token, DISTRIBUTIONS[name])
        identity = name == "I" and self.is_identity() and self.peek().gap
        taken = known and not self.is_functional(name)
        if name in FUNCTIONALS and not (taken or accent or identity):
            marked = self.peek().kind in ("sub", "sup", "letter")
            if opens or (name == "E" and marked):
                return self.functional(name)
        if name == "C" and opens and not known:
            return self.binary(replace(token, text="binom"))
        if name == "N" and opens and self.is_gaussian():
            return Piece(r"\mathcal{N}" + bracketed(self.arguments(semicolon=r" \mid")))
        below: list[str] = []
        marks = power = ""
        while True:
            following = self.peek()
            if following.kind == "accent" and not following.gap and not accent:
                accent = self.need("accent").text
            elif following.kind == "sub" and self.peek(1).kind == "accent":
                self.at += 1
                accent = self.need("accent").text
            elif following.kind in ("sub", "sup") and self.take_star():
                marks += r"^{\star}"
            elif self.take("sub"):
                below.append(self.subscript(name))
            elif following.kind == "sup" and self.is_step(name):
                self.at += 1
                marks += f"^{{({self.group().bare})}}"
            elif following.kind == "sup" and not power:
                self.at += 1
                power = self.superscript()
                if power.startswith(r"^{\mathrm"):
                    marks, power = marks + power, ""
            elif following.kind == "prime" and self.takes_prime(name):
                marks += self.need("prime").text
            elif not (following.gap or below or power) and self.is_index(name, following):
                below.append(self.subscript(name))
            else:
                break
        indexed = any(not (index.startswith(r"\mathrm") or r"\mid" in index) for index in below)
        mean = (
            accent == "bar" and self.vocabulary.indices.get(name) == 1
        )  # x̄ is a number, as x_n is
        sized = name == "I" and below in [[size] for size in "NMDK"] and self.vocabulary.has_vectors
        tex = (
            r"\mathbf{I}"
            if sized
            else self.spelt(replace(token, text=name), indexed=indexed or mean)
        )
        tex = rf"\{ACCENTS[accent]}{{{tex}}}" if accent else tex
        tex += f"_{{{', '.join(below)}}}" * bool(below) + marks
        tex = f"{{{tex}}}{power}" if power and marks.startswith("^") else tex + power
        applied = name in self.vocabulary.functions or not (known or self.peek().gap or power)
        if applied and self.peek().kind == "open" and name not in ("pi", "e"):
            tex += bracketed(self.arguments(semicolon=r" \mid" if name == "p" else ","))
        elif power and self.peek().kind in ("sup", "prime"):
            tex = bracketed(tex)
        return Piece(tex)

    def is_step(self, name: str) -> bool:
        """Whether the superscript here numbers a step. `θ^(-1)` and `θ^(1/2)` are still powers."""
        if name not in self.vocabulary.stepped or self.peek(1).text != "(":
            return False
        marks = replace(self, at=self.at + 1).marks()
        return marks[:1] != ["sign"] and "over" not in marks

    def subscript(self, name: str) -> str:
        """Without brackets, a letter takes as many subscripts as it has: `A_ij`, but `w_jx`."""
        single = self.peek().kind in ("letter", "number") and len(self.peek().text) == 1
        found = [self.script()]
        while single and len(found) < self.vocabulary.most_subscripts(name):
            if (
                self.peek().gap
                or self.peek().kind not in ("letter", "number")
                or self.line[self.at - 1].kind == "close"
            ):
                break
            found.append(self.script())
        return " ".join(found)

    def functional(self, name: str) -> Piece:
        below = f"_{{{self.script()}}}" if self.take("sub") else ""
        power = self.superscript() if self.take("sup") else ""
        if self.peek().kind == "open":
            inner = self.arguments(bar=r" \,\|\," if name == "KL" else r" \mid")
        else:
            inner = self.factor().tex
            if self.continues_run() and not self.peek().gap and self.peek().text != name:
                raise Unread("argument", self.peek().span)
        pair = "()" if name == "KL" else "[]"
        return Piece(FUNCTIONALS[name] + below + bracketed(inner, pair) + power)

    def function(self, token: Token) -> Piece:
        name = token.text
        tex = rf"\operatorname{{{name}}}" if name in OPERATOR_NAMES else "\\" + name
        if name == "log":
            glued = (
                self.peek().text in ("2", "10")
                and not self.peek().gap
                and self.peek(1).kind == "open"
            )
            tex = rf"\log_{{{self.script()}}}" if self.take("sub") or glued else r"\ln"
        tex += self.superscript() if self.take("sup") else ""
        if self.peek().kind == "open":
            inner = self.arguments()
            if name in ("ln", "log") and self.peek().kind == "sup":
                raise Unread("power of log", (token.start, self.peek(1).end))
            return Piece(tex + bracketed(inner))
        run = [self.signed()]
        while self.continues_run():
            run.append(self.factor())
        if self.peek().kind == "over" and not self.peek().gap and self.peek(1).kind != "d":
            slash = self.need("over")
            if self.peek().kind == "function" or (
                self.peek().kind == "number" and not run[-1].is_number
            ):
                raise Unread("argument", (token.start, self.peek().end))
            run = [self.fraction(run, slash)]
        return Piece(f"{tex} {bracketed(joined(run)) if run[1:] else run[0].tex}")

    def hyperbolic(self, token: Token) -> Piece:
        """The book has no sinh or cosh, so they are written out."""
        power = self.superscript() if self.take("sup") else ""
        if self.peek().kind == "open":
            angle = self.group().tex
        else:
            angle = self.factor().tex
            if self.continues_run():
                raise Unread("argument", (token.start, self.peek().end))
        sign = "-" if token.text == "sinh" else "+"
        return Piece(bracketed(rf"\frac{{\exp({angle}) {sign} \exp(-{angle})}}{{2}}") + power)

    def root(self) -> Piece:
        indexed = (
            self.peek().text == "(" and self.peek(2).kind == "close" and self.peek(3).text == "{"
        )
        order = f"[{self.arguments()}]" if indexed else ""
        inner = self.group() if self.peek().kind == "open" else self.factor()
        return Piece(rf"\sqrt{order}{{{inner.bare}}}")

    def binary(self, token: Token) -> Piece:
        if token.text == "binom" and self.peek().text == "(":
            self.need("open")
            top, _, bottom, _ = self.sum(), self.need("comma"), self.sum(), self.need("close")
            return Piece(rf"\binom{{{top}}}{{{bottom}}}")
        if self.peek().kind == "open" and self.peek(1).kind == "d":
            middle = closing(self.line, self.at)
            if [t.kind for t in self.line[middle + 1 : middle + 3]] == ["open", "d"]:
                del self.line[closing(self.line, middle + 1)]
                self.line[middle : middle + 2] = [replace(self.line[middle], kind="over")]
                self.at += 1
                return self.derivative()
        parts = []
        for _ in range(2):
            if (digits := self.peek()).kind == "number" and digits.text[1:]:  # \frac12
                self.line[self.at] = replace(digits, text=digits.text[1:])
                parts.append(digits.text[0])
            else:
                parts.append(self.script())
        return Piece(rf"\{token.text}{{{parts[0]}}}{{{parts[1]}}}")

    def part_range(self, start: int) -> None:
        """Write `_{n=1..N}` and `_{n=1:N}` as `_{n=1}^{N}`."""
        end = closing(self.line, start)
        inside = self.line[start + 1 : end]
        marks = [at for at, token in enumerate(inside) if token.kind in ("dots", "colon")]
        if len(marks) == 1 and not any(token.kind == "comma" for token in inside):
            at = start + 1 + marks[0]
            caret = replace(self.line[at], kind="sup")
            self.line[at : at + 1] = [self.line[end], caret, self.line[start]]

    def limits(self, *, counting: bool) -> tuple[str, str]:
        lower = upper = ""
        if counting and self.peek().kind == "sub" and self.peek(1).kind == "open":
            self.part_range(self.at + 1)
        while token := self.take("sub", "sup"):
            region = not counting and self.vocabulary.indices.get(self.peek().text)
            tex = self.symbol().tex if region and token.kind == "sub" else self.script()
            if token.kind == "sup":
                glued = tex.isdigit() and self.peek().text == "pi" and not self.peek().gap
                upper = tex + (self.script() if glued else "")
            elif counting and self.peek().text == "=" and not self.peek().gap:  # sum_n=1^N
                lower = f"{tex} {self.need('relation').text} {self.script()}"
            else:
                lower = tex
                pair = {tex, self.peek().text} <= self.vocabulary.counters
                if counting and pair and not self.peek().gap and self.peek(1).gap:  # sum_ij
                    lower += f", {self.script()}"
        return lower, upper

    def big(self, token: Token) -> Piece:
        lower, upper = self.limits(counting=True)
        name = rf"\operatorname*{{{token.text}}}" if "arg" in token.text else "\\" + token.text
        if not lower and token.text in ("min", "max") and self.peek().kind == "open":
            return Piece(name + bracketed(self.arguments()))
        self.take("times")
        start, waiting, bound = len(self.letters), self.unindexed, len(self.summed)
        self.unindexed += not lower
        self.summed += lower[:1]
        body = self.product(after_sign=True)
        if not lower:  # each bare sum takes one of the indices that its body leaves free
            free = [x for x in self.letters[start:] if x in self.vocabulary.counters]
            free = free or [x for x in self.letters[start:] if self.is_spare_index(x)]
            free = list(dict.fromkeys(x for x in free if x not in self.summed))
            if not 0 < len(free) <= waiting + 1:
                raise Unread("index", token.span)
            lower = free[-1]
            self.summed.append(lower)
        self.unindexed = waiting
        if not waiting:
            del self.summed[bound:]
        if not upper and token.text == "sum" and (listed := LISTED.fullmatch(lower)):
            places = (
                f"{listed['variable']} = {value.strip()}" for value in listed["values"].split(",")
            )
            return Piece(bracketed(" + ".join(f"{bracketed(body, '[]')}_{{{p}}}" for p in places)))
        if len(lower) == 3 and set(lower.split()) <= self.vocabulary.counters:
            lower = ", ".join(lower.split())
        return Piece(f"{name}_{{{lower}}}" + f"^{{{upper}}}" * bool(upper) + f" {body}")

    def integral(self, token: Token) -> Piece:
        lower, upper = self.limits(counting=False)
        sign = r"\int" + f"_{{{lower}}}" * bool(lower) + f"^{{{upper}}}" * bool(upper)
        if self.peek().kind == "d" and not self.is_derivative():  # the variable comes first
            variable = self.differential()
            body = self.product() if self.starts_factor() else "1"
            return Piece(rf"{sign} {body} \,\mathrm{{d}}{variable}")
        # In `a * dx` the star multiplies nothing.
        for at in reversed(range(self.at, len(self.line) - 1)):
            stray = self.line[at].kind == "times" and self.line[at + 1].kind == "d"
            if stray and not replace(self, at=at + 1).is_derivative():
                del self.line[at]
        nested = self.depth > 1 and any(t.kind == "integral" for t in self.line[: self.at - 1])
        tex = self.sum()
        if self.peek().kind != "d":
            raise Unread("no differential", token.span)
        for count in range(2):
            wanted = not count or token.text == "iint" or not nested
            if wanted and self.peek().kind == "d" and not self.is_derivative():
                tex = rf"{sign} {tex} \,\mathrm{{d}}{self.differential()}"
        return Piece(tex)

    def differential(self) -> str:
        self.need("d")
        token = self.need("letter")
        if self.take("sub"):
            return f"{self.spelt(token, indexed=True)}_{{{self.script()}}}"
        return self.spelt(token, indexed=False)

    def derivative(self) -> Piece:
        d = r"\partial " if self.need("d").text == "partial" else r"\mathrm{d}"
        order = self.superscript() if self.take("sup") else ""
        body = []
        while not self.take("over"):
            body.append(self.factor())
        below = ""
        while not below or (order == "^{2}" and "^" not in below and self.peek().kind == "d"):
            self.need("d")
            if self.peek().kind == "open":
                variable = self.group().bare
            else:  # only the variable, though a bracket may follow it without a space
                end = self.at + 1
                while self.line[end:] and self.line[end].kind in ("sub", "sup"):
                    end = closing(self.line, end + 1) + 1 if self.line[end + 1 :] else end + 1
                part = replace(self, line=self.line[:end], at=self.at)
                part.letters, variable, self.at = self.letters, part.symbol().tex, end
            below += d + variable
        tex = rf"\frac{{{d}{order} {joined(body)}}}{{{below}}}"
        if not body:
            self.take("times")
            tex += " " + self.product(after_sign=True)
        return Piece(tex)
