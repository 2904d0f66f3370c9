"""Where MkDocs calls the search: keep Material's box, and put our worker behind it."""

import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.utils import write_file

from _hooks import deno
from _hooks.search.entries import Entry, add_anchors, page_entries
from _hooks.search.index import index_json

STOCK_WORKER = re.compile(r"assets/javascripts/workers/search\.\w+\.min\.js")

# By language, then by the page's name within the language's folder.
entries: dict[str, dict[str, list[Entry]]] = {}


def on_pre_build(config: MkDocsConfig) -> None:
    entries[config.theme["language"]] = {}


def on_page_content(html: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    language = config.theme["language"]
    name = page.file.src_uri.removeprefix(f"{language}/")
    html = add_anchors(html)
    entries[language][name] = page_entries(html, name=name, url=page.url)
    return html


def on_post_page(output: str, page: Page, config: MkDocsConfig) -> str:
    return STOCK_WORKER.sub(f"search/worker.js?language={config.theme['language']}", output)


def on_post_build(config: MkDocsConfig) -> None:
    published = {
        # The page waits for this file before it talks to the worker, which fetches the real index.
        "search_index.json": '{"config":{},"docs":[]}',
        "worker.js": deno.bundle("search/worker.ts"),
        # Each index borrows titles from the other, so the last build writes them all again.
        **{f"{language}.json": index_json(language, entries) for language in entries},
    }
    for name, text in published.items():
        write_file(text.encode(), str(Path(config.site_dir, "search", name)))
