"""Make the whole site, or only the part of it that an edit has changed."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path

from bookkit.compute.assets import shared_files
from bookkit.compute.deno import Deno
from bookkit.compute.results import compute
from bookkit.render import notebook_pages, pdf
from bookkit.render.context import Edition
from bookkit.render.pages import Draft, WebPage, drafts
from bookkit.render.search_index import Indexed, index_json, page_records
from bookkit.source import LANGUAGES, Book, BookError, Directive
from bookkit.source.parity import check_agreement


@dataclass
class Output:
    pages: list[WebPage] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)  # by address


class Site:
    def __init__(self, root: Path, site_url: str, repository: str = "") -> None:
        self.book = Book(root)
        self.site_url, self.repository = site_url, repository.rstrip("/")
        self.deno = Deno(root)
        # Both by language, and then by the name of the page.
        self.ids: dict[str, dict[str, set[str | None]]] = {language: {} for language in LANGUAGES}
        self.index: dict[str, dict[str, Indexed]] = {language: {} for language in LANGUAGES}

    def build(self) -> Output:
        # What is quick to find wrong is found before any example runs.
        self.deno.packages  # noqa: B018
        self.book.validate()
        with ThreadPoolExecutor() as background:
            shared = background.submit(shared_files, self.book, self.deno)
            background.submit(notebook_pages.template)
            self.edition = Edition(self.book, compute(self.book), self.site_url, self.repository)
        output = self._render(self.book.manifest.pages)
        output.files |= shared.result()
        return output

    def add_pdfs(self, output: Output, public_url: str) -> None:
        """Add them to a build, and write again the pages that give their links and sizes."""
        files = pdf.make_pdfs(self.edition, self.deno, public_url)
        self.edition = replace(self.edition, pdf_sizes={a: len(made) for a, made in files.items()})
        linking = (
            i.page for i in self.book.items() if isinstance(i, Directive) and i.kind == "pdfs"
        )
        again = self._render(dict.fromkeys(linking))
        fresh = {page.address: page for page in again.pages}
        output.pages = [fresh.get(page.address, page) for page in output.pages]
        output.files |= again.files | files

    def update(self, changed: Iterable[Path]) -> Output | None:
        """What an edit of the prose changes. None if the edit may reach other pages too."""
        book, names = self.book, set()
        for path in changed:
            if not (path.is_relative_to(book.root / "docs") and path.is_file()):
                return None
            language, _, name = path.relative_to(book.root / "docs").as_posix().partition("/")
            if language not in LANGUAGES or name not in book.manifest.pages:
                return None
            before = book.page(language, name).outline, book.read_by_checks(name)
            if before != (book.reread(language, name).outline, book.read_by_checks(name)):
                return None
            names.add(name)
        for name in names:
            check_agreement(*(book.page(language, name) for language in LANGUAGES))
        # A page of checks shows nothing of the prose.
        return self._render(names, checks=False)

    def _render(self, names: Iterable[str], checks: bool = True) -> Output:
        pairs = [
            pair
            for name in names
            for pair in zip(
                *(drafts(self.edition, lang, name, checks) for lang in LANGUAGES), strict=True
            )
        ]
        made = [draft for pair in pairs for draft in pair]
        self._check_links(made)
        typeset = self._typeset(made)
        output = Output([draft.finish(typeset) for draft in made])
        for draft in made:
            for address, content in draft.context.files.items():
                if output.files.setdefault(address, content) != content:
                    raise BookError(f"{draft.origin.path}: another page publishes {address} too")
        for pair in pairs:
            name = pair[0].context.name
            entries = {draft.context.language: draft.entries() for draft in pair}
            for language in LANGUAGES:
                self.index[language][name] = page_records(self.book, language, name, entries)
        for language, pages in self.index.items():
            index = index_json(self.book, language, pages.values())
            output.files[f"search/{language}.json"] = index.encode()
        return output

    def _check_links(self, made: list[Draft]) -> None:
        for draft in made:
            self.ids[draft.context.language][draft.context.name] = draft.ids
        broken = []
        for draft in made:
            ids = self.ids[draft.context.language]
            for page, anchor, line in draft.context.links:
                if page not in ids:
                    broken.append(f"{draft.origin.path}:{line}: there is no page {page}")
                elif anchor and anchor not in ids[page]:
                    broken.append(f"{draft.origin.path}:{line}: {page} has no #{anchor}")
        if broken:
            raise BookError("\n".join(broken))

    def _typeset(self, made: list[Draft]) -> dict[str, str]:
        results = self.deno.typeset({formula.tex for draft in made for formula in draft.formulas})
        for draft in made:
            for formula in draft.formulas:
                if error := results[formula.tex].get("error"):
                    place = f"{draft.origin.path}:{formula.line}"
                    raise BookError(f"{place}: bad TeX in ${formula.tex}$: {error}")
        return {tex: result["html"] for tex, result in results.items()}
