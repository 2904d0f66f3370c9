"""The book and its problem sheets as PDFs, from the same pages and results as the site."""

from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec

from bookkit.compute.deno import Deno
from bookkit.render.context import Edition, pdf_address
from bookkit.render.pdf.compiler import compiled
from bookkit.render.pdf.document import Document
from bookkit.render.pdf.problems import problems
from bookkit.render.pdf.textbook import textbook
from bookkit.source import LANGUAGES

VOLUMES = {"prmlbook": textbook, "problems": problems}


def tools_installed() -> bool:
    """Whether the optional group `pdf` is there."""
    return all(find_spec(package) for package in ("typst", "pypandoc"))


def make_pdfs(edition: Edition, deno: Deno, public_url: str) -> dict[str, bytes]:
    """Each file, by its address on the site."""
    with ThreadPoolExecutor(len(LANGUAGES)) as pool:
        made = {
            pdf_address(volume, language): pool.submit(
                make_pdf, volume, Document(edition, language, public_url), deno
            )
            for volume in VOLUMES
            for language in LANGUAGES
        }
        return {address: pdf.result() for address, pdf in made.items()}


def make_pdf(volume: str, document: Document, deno: Deno) -> bytes:
    source = document.finish(VOLUMES[volume](document))
    return compiled(f"{volume}-{document.language}", source, document.pictures, deno)
