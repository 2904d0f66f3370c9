"""Show each notebook on the site, as mkdocs-jupyter renders it.

Its converter is called directly, because its plugin reads only notebooks that are files
under docs/. JupyterLab's 590 KB of styles give way to a few rules in the site's stylesheet.
"""

import json
import logging
import re
import tempfile
from html import escape
from importlib.metadata import version
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from _hooks import cache, source
from _hooks.book import Book, Page
from _hooks.inline import INLINE_MATHS
from _hooks.notebooks import notebook, notebook_name, sections_with_examples
from _hooks.project import DOCS
from _hooks.snippets import highlighted, inline_svg
from _hooks.source import Directive, Heading

RENDERER = [DOCS / "_hooks" / name for name in ("notebook_pages.py", "snippets.py", "inline.py")]

log = logging.getLogger("mkdocs.hooks.notebooks")


def notebook_pages(book: Book) -> dict[str, str]:
    """The Markdown of each page, by its name."""
    pages = {}
    for section in sections_with_examples(book):
        title = source.page_items(book.language, section)[0]
        assert isinstance(title, Heading)
        pages[notebook_name(section)] = (
            "---\nhide: [toc]\n---\n\n"
            f"# {book.say('Notebook', '노트북')}: {title.title} {{#{title.id}}}\n\n"
            f"::notebook {section.removesuffix('.md')}\n"
        )
    return pages


def notebook_view(directive: Directive, page: Page) -> Element:
    """`::notebook`: a section's notebook, under the link that downloads it."""
    section = f"{directive.target}.md"
    text = notebook(page.book, section)
    href = page.publish(f"notebooks/{directive.target}.ipynb", text)
    view = Element("div", {"class": "notebook"})
    SubElement(view, "p").text = page.raw(
        f'<a class="md-button md-button--primary" href="{href}" download>'
        f"{page.say('Download the .ipynb', '.ipynb 내려받기')}</a>"
        f'<a class="md-button" href="{page.url(page.book.address(section))}">'
        f"{page.say('Read the section', '본문 읽기')}</a>"
    )
    key = cache.digest(text, version("mkdocs-jupyter"), cache.digest_files(RENDERER))
    html = cache.cached(key, lambda: _render(text, f"{page.book.language}/{section}"))
    SubElement(view, "div").text = page.raw(page.late(html))
    return view


def _render(text: str, name: str) -> str:
    # Slow to import, and a rebuild seldom needs them.
    from bs4 import BeautifulSoup
    from mkdocs_jupyter.convert import nb2html

    log.info(f"Rendering the notebook of {name}")
    logging.getLogger("mkdocs.mkdocs-jupyter").setLevel(logging.WARNING)
    document = json.loads(text)
    cells = document["cells"] = document["cells"][1:]  # the page has its own title
    figures: list[str] = []
    for output in (o for cell in cells for o in cell.get("outputs", []) if "data" in o):
        svg, alt = output["data"]["image/svg+xml"], output["data"]["text/plain"]
        output["data"] = {"text/html": f'<div class="picture">FIGURE-{len(figures)}</div>'}
        figures.append(inline_svg(svg, name=f"figure-{len(figures)}", alt=alt))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "notebook.ipynb")
        path.write_text(json.dumps(document), encoding="utf-8")
        html = nb2html(str(path), no_prompt=True)

    body = html[html.index('<div class="jupyter-wrapper">') : html.rindex("<style>")]
    soup = BeautifulSoup(body, "html.parser")
    for furniture in soup.select("script, style, .anchor-link, .jp-Collapser, .jp-InputPrompt"):
        furniture.decompose()
    for focusable in soup.select("[tabindex]"):
        del focusable["tabindex"]
    # The converter drops Hangul from ids, so headings take those of the section.
    ids = (cell["metadata"]["heading"] for cell in cells if "heading" in cell["metadata"])
    for heading, heading_id in zip(soup.select("h2"), ids, strict=True):
        heading["id"] = heading_id
    codes = (cell["source"] for cell in cells if cell["cell_type"] == "code")
    for editor, code in zip(soup.select(".jp-CodeMirrorEditor"), codes, strict=True):
        editor.replace_with(BeautifulSoup(highlighted(code), "html.parser"))
    for printed in soup.select(".jp-RenderedText pre"):
        printed.attrs = {"class": "snippet-output", "tabindex": "0"}
    for words in soup.select(".jp-RenderedMarkdown :is(p, li)"):
        for string in words.find_all(string=re.compile(r"\$")):
            string.replace_with(BeautifulSoup(_with_maths(str(string)), "html.parser"))
    return re.sub(r"FIGURE-(\d+)", lambda m: figures[int(m[1])], str(soup))


def _with_maths(text: str) -> str:
    """Mark the TeX that the converter leaves for MathJax, so that the build sets it."""
    if display := re.fullmatch(r"\s*\$\$(.*)\\tag\{(.*)\}\s*\$\$\s*", text, re.DOTALL):
        return (
            f'<span class="notebook-equation"><span class="math math-display">'
            f"{escape(display[1].strip())}</span>({display[2]})</span>"
        )
    return re.sub(INLINE_MATHS, r'<span class="math">\1</span>', escape(text))
