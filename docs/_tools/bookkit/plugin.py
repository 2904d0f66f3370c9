"""The only file that knows MkDocs. It puts the finished pages into Material's frame."""

import logging
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from html import escape
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.commands.build import get_context
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation, get_navigation
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, TableOfContents
from mkdocs.utils import write_file
from mkdocs.utils.templates import TemplateContext

from bookkit.render import offline, pdf
from bookkit.render.context import site_prefix
from bookkit.render.menu import Group, Menu, menu
from bookkit.render.pages import WebPage
from bookkit.render.site import Site
from bookkit.source import LANGUAGES, BookError, changes

# Material's notice of its end of life recommends a migration that this site would not survive.
os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")

log = logging.getLogger("mkdocs.plugins.book")
logging.getLogger("bookkit").parent = log


class BookPlugin(BasePlugin):
    serving = False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """A plugin that has this method lives on from one rebuild to the next."""
        self.serving = command == "serve"

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        self.settings, self.files = config, files
        self.watched = [config.docs_dir, config.config_file_path, *config.watch]
        # None while the site on disk may be behind `self.site`, as after a failure.
        self.built_from: changes.Snapshot | None = None
        self.building_from = changes.snapshot(self.watched)
        root = Path(config.config_file_path).parent
        with _reported():
            url = config.site_url or f"http://{config.dev_addr}/"
            self.site = Site(root, url, config.extra["repository"])
            self.output = self.site.build()
            # They would make every edit slow, or else fall behind the pages.
            if pdf.tools_installed() and not self.serving:
                self.site.add_pdfs(self.output, config.site_url or "")
        config.extra["version_of_book"] = self.site.book.version
        config.extra["offline"] = not self.serving
        self.pages = {_source_path(page.language, page.name): page for page in self.output.pages}
        for unread in [file for file in files if file.is_documentation_page()]:
            files.remove(unread)
        for path in self.pages:
            files.append(
                File.generated(config, path, content="", inclusion=InclusionLevel.NOT_IN_NAV)
            )
        return files

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self.menus = {}
        for language in LANGUAGES:
            config.nav = _nav(menu(self.site.book, language), language)
            self.menus[language] = made = get_navigation(files, config)
            made.homepage = made.pages[0]

    def on_page_content(
        self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        return _fill(page, self.pages[page.file.src_uri])

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        self.template = env.get_template("main.html")

    def on_page_context(
        self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> TemplateContext:
        language = self.pages[page.file.src_uri].language
        config.theme["language"] = language
        context["nav"] = self.menus[language]
        return context

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self._write(self.output.files)
        # Last, because it describes every other file.
        site = Path(config.site_dir)
        self._write(offline.PREVIEW if self.serving else offline.manifest_files(site))
        self.built_from = self.building_from

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[[], None]
    ) -> None:
        def rebuild() -> None:
            try:
                updated = self._update()
            except BookError as error:
                log.error(str(error))
                raise Abort("Aborted with a fault in the book") from None
            if not updated:
                builder()

        server.builder = rebuild

    def _update(self) -> bool:
        """Write again only the pages whose prose was edited, if nothing else has changed."""
        start, before, self.built_from = time.monotonic(), self.built_from, None
        now = changes.snapshot(self.watched)
        output = before and self.site.update(changes.changed(before, now))
        if not output:
            return False
        written = dict(output.files)
        for made in output.pages:
            self.pages[path := _source_path(made.language, made.name)] = made
            written[made.address + "index.html"] = self._framed(path).encode()
        self._write(written)
        self.built_from = now
        log.info(f"Updated {len(output.pages)} pages in {time.monotonic() - start:.2f} seconds")
        return True

    def _framed(self, path: str) -> str:
        config, made = self.settings, self.pages[path]
        page, nav = self.files.src_uris[path].page, self.menus[made.language]
        assert page
        page.content, page.active = _fill(page, made), True
        context = get_context(nav, [], config, page)
        html = self.template.render(
            self.on_page_context(context, page=page, config=config, nav=nav)
        )
        page.active = False
        return html

    def _write(self, files: dict[str, bytes]) -> None:
        for address, content in files.items():
            write_file(content, os.path.join(self.settings.site_dir, address))


@contextmanager
def _reported() -> Iterator[None]:
    """MkDocs prints its own kind of error without a traceback."""
    try:
        yield
    except BookError as error:
        raise PluginError(str(error)) from None


def _source_path(language: str, name: str) -> str:
    return site_prefix(language) + name


def _nav(entries: Menu, language: str) -> list[Any]:
    return [
        {entry.title: _nav(entry.entries, language)}
        if isinstance(entry, Group)
        else _source_path(language, entry)
        for entry in entries
    ]


def _fill(page: Page, made: WebPage) -> str:
    page.meta = made.meta
    page.title = escape(made.meta.get("menu", made.headings[0].title), quote=False)
    top: list[AnchorLink] = []
    parents: list[AnchorLink] = []
    for level, anchor, title in made.headings:
        link = AnchorLink(escape(title, quote=False), anchor, level)
        parents = [parent for parent in parents if parent.level < level]
        (parents[-1].children if parents else top).append(link)
        parents.append(link)
    page.toc = TableOfContents(top)
    return made.html
