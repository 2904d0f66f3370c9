"""Replace the TeX in finished pages with KaTeX's HTML, so that no browser has to.

A derivation is set one side at a time, and the stylesheet lines the sides up. Unlike one
`aligned` block, they can then break across the lines of a phone.
"""

import json
import re
from collections.abc import Callable
from html import escape, unescape

from _hooks import cache, deno, tex
from _hooks.book import Page
from _hooks.inline import INLINE_MATHS
from _hooks.project import BookError, read
from _hooks.source import formula_id

DISPLAY = re.compile(r'<span class="math math-display">([^<]*)</span>')
# With the particle or punctuation that follows, which must not start a line.
INLINE = re.compile(r'([(‘“]?)<span class="math">([^<]*)</span>([가-힣,.;:)?’”]*)')
REFERENCE = re.compile(r'<a class="ref"[^>]*>[^<]*</a>[가-힣]+')
LATE = re.compile(r"<!--late (\d+)-->")


def typeset(pages: list[tuple[Page, str]]) -> list[str]:
    """The HTML of each page with its formulas set and its figures in place."""
    laid_out = [_lay_out(html, page) for page, html in pages]
    rendered = _katex({unescape(m[2]) for html in laid_out for m in INLINE.finditer(html)})
    return [
        INLINE.sub(_setter(rendered, page), html)
        for (page, _), html in zip(pages, laid_out, strict=True)
    ]


def _lay_out(html: str, page: Page) -> str:
    html = LATE.sub(lambda m: page.held_back[int(m[1])], html)
    html = REFERENCE.sub(r'<span class="unbroken">\g<0></span>', html)
    return DISPLAY.sub(lambda m: _display(unescape(m[1]), page), html)


def _display(formula: str, page: Page) -> str:
    if steps := tex.steps(formula):
        steps = tex.with_left_side(steps)
        kind = "formula steps" + (" reasoned" if any(step.reason for step in steps) else "")
        if tex.is_one_line(steps):
            kind += " one-line"
            steps = [step._replace(right=tex.INDENT.sub("", step.right)) for step in steps]
        body = "".join(
            f'<span class="step"><span class="step-left">{_side(step.left)}</span>'
            f'<span class="step-right">{_side(step.right and "{}" + step.right)}</span>'
            f'<span class="step-reason">{_reason(step.reason, page)}</span></span>'
            for step in steps
        )
    else:
        kind, body = "formula", _side(formula)
    return f'<span class="{kind}" data-tex="{escape(formula)}">{body}</span>'


def _side(formula: str) -> str:
    # A wide gap separates statements, so a line may break there.
    breakable = formula.replace(r"\qquad", r"\qquad\allowbreak")
    return formula and _span(r"\displaystyle " + breakable)


def _span(formula: str) -> str:
    return f'<span class="math">{escape(formula)}</span>'


def _reason(reason: str, page: Page) -> str:
    """Set `\\text{…}` as ordinary words, which can wrap and hold links."""

    def link(number: re.Match[str]) -> str:
        target = page.book.targets.get(formula_id(number[1]))
        if not target:
            return number[0]
        href = page.url(page.book.address(target.page))
        return f'<a class="ref" href="{href}#{target.id}">{number[0]}</a>'

    def words(text: str) -> str:
        plain = re.sub(r"\\([%&#_ ])", r"\1", text).replace("~", "\u00a0").replace("--", "–")
        return re.sub(r"\((\d+\.\d+)\)", link, escape(plain))

    html = ""
    for index, part in enumerate(tex.TEXT.split(reason)):
        if index % 2:
            pieces = enumerate(re.split(INLINE_MATHS, part))
            html += "".join(_span(piece) if i % 2 else words(piece) for i, piece in pieces)
        elif part.strip():
            html += _span(part)
    return html


def _setter(rendered: dict[str, dict[str, str]], page: Page) -> Callable[[re.Match[str]], str]:
    def set_formula(match: re.Match[str]) -> str:
        before, formula, after = match[1], unescape(match[2]), match[3]
        result = rendered[formula]
        if "error" in result:
            raise BookError(
                f"docs/{page.book.language}/{page.name}: bad TeX in ${formula}$: {result['error']}"
            )
        html = before + result["html"] + after
        if (before or after) and len(formula) <= tex.SHORT:
            return f'<span class="unbroken">{html}</span>'
        return html

    return set_formula


def _katex(formulas: set[str]) -> dict[str, dict[str, str]]:
    renderer = cache.digest(deno.packages_digest(), read(deno.SCRIPTS / "build/typeset.ts"))
    keys = {formula: cache.digest(renderer, formula) for formula in formulas}
    rendered = {formula: cache.load(key) for formula, key in keys.items()}
    if new := [formula for formula, result in rendered.items() if result is None]:
        results = json.loads(deno.run("run", "--quiet", "build/typeset.ts", stdin=json.dumps(new)))
        rendered.update(zip(new, results, strict=True))
        cache.store({keys[formula]: rendered[formula] for formula in new})
    return rendered
