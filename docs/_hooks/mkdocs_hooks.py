"""Where MkDocs calls the book's code. The site is built once for each language."""

import sys
from pathlib import Path

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.utils import write_file

# While MkDocs loads this file, its folder is first on sys.path. The package needs the one above.
DOCS_FOLDER = str(Path(__file__).resolve().parents[1])
sys.path[0] = DOCS_FOLDER

from _hooks import assets, source
from _hooks.book import Book, Page
from _hooks.check_pages import check_pages
from _hooks.extension import BookExtension
from _hooks.inline import InlineMaths
from _hooks.notebook_pages import notebook_pages
from _hooks.notebooks import notebook_name
from _hooks.parity import check_languages_agree
from _hooks.project import BookError, site_prefix
from _hooks.typeset import typeset

# mkdocs-static-i18n picks the language and its files at -100.
AFTER_I18N = -110

book: Book
pages: dict[str, Page] = {}
current: Page


def on_config(config: MkDocsConfig) -> None:
    # mkdocstrings would have every page fetch its stylesheet; api.css does that job.
    config.extra_css = [sheet for sheet in config.extra_css if "_mkdocstrings" not in sheet]
    if DOCS_FOLDER not in sys.path:
        sys.path.append(DOCS_FOLDER)  # the processes that run examples import _hooks
    extensions: list[object] = config["markdown_extensions"]
    if not any(isinstance(extension, BookExtension) for extension in extensions):
        extensions += [InlineMaths(), BookExtension(lambda: current)]


@event_priority(AFTER_I18N)
def on_files(files: Files, config: MkDocsConfig) -> None:
    global book
    language = config.theme["language"]
    check_languages_agree()
    book = Book(language, config.site_url or "http://127.0.0.1:8000/")
    pages.clear()

    wanted = {f"{language}/{name}" for name in source.page_names(language)}
    for file in files.documentation_pages():
        if file.src_uri not in wanted:
            files.remove(file)
    for name, markdown in (check_pages(book) | notebook_pages(book)).items():
        file = File.generated(
            config, f"{language}/{name}", content=markdown, inclusion=InclusionLevel.NOT_IN_NAV
        )
        file.dest_uri = book.address(name) + "index.html"
        files.append(file)


def on_page_markdown(markdown: str, page: MkDocsPage, config: MkDocsConfig, files: Files) -> None:
    global current
    if markdown.startswith("---"):
        # MkDocs leaves front matter that it cannot read in the page, as text.
        raise BookError(
            f"docs/{page.file.src_uri}: the front matter is not YAML; quote a value with a colon"
        )
    name = page.file.src_uri.removeprefix(f"{book.language}/")
    current = pages[page.file.src_uri] = Page(book, name)
    other = "en" if book.language == "ko" else "ko"
    here = book.address(name).removeprefix(site_prefix(book.language))
    page.meta["translation"] = current.url(site_prefix(other) + here)
    if f"{book.language}/{notebook_name(name)}" in files.src_uris:
        page.meta["notebook"] = current.url(book.address(notebook_name(name)))


@event_priority(AFTER_I18N)
def on_env(env: Environment, config: MkDocsConfig, files: Files) -> None:
    rendered = [file.page for file in files.documentation_pages() if file.page]
    contents = typeset([(pages[page.file.src_uri], page.content or "") for page in rendered])
    for page, html in zip(rendered, contents, strict=True):
        page.content = html
        page.meta["fonts"] = assets.fonts_used(html, book.language)


def on_post_build(config: MkDocsConfig) -> None:
    published = {address: text.encode() for address, text in book.downloads.items()}
    if not site_prefix(book.language):
        published |= assets.shared_files()
    for address, content in published.items():
        write_file(content, str(Path(config.site_dir, address)))
