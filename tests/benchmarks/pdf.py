"""Time each language's PDFs beside a build of the site: `python -m tests.benchmarks.pdf`.

It needs the group pdf. Everything is made afresh, in a scratch copy of the book.
"""

import io
import shutil
import tempfile
import time
from pathlib import Path

from pypdf import PdfReader

from bookkit.render.pdf import VOLUMES, Document, make_pdf
from bookkit.render.site import Site
from bookkit.source import LANGUAGES
from tests.project import ROOT


def timed(work, *arguments):
    start = time.perf_counter()
    return work(*arguments), time.perf_counter() - start


def both_volumes(site, language):
    return [make_pdf(name, Document(site.edition, language, ""), site.deno) for name in VOLUMES]


def main():
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch, "book")
        shutil.copytree(ROOT, root, ignore=shutil.ignore_patterns(".*", "site"))
        site = Site(root, "https://example.org/")
        _, build = timed(site.build)
        print(f"the site, with no cache: {build:.1f} s")
        for language in LANGUAGES:
            files, seconds = timed(both_volumes, site, language)
            _, again = timed(both_volumes, site, language)
            pages = " + ".join(str(len(PdfReader(io.BytesIO(file)).pages)) for file in files)
            each = seconds / len(site.book.manifest.chapters)
            print(
                f"{language}: {pages} pages, {each:.1f} s a chapter, "
                f"{seconds / build:.2f} of the site's time; unchanged, {again:.1f} s"
            )


if __name__ == "__main__":
    main()
