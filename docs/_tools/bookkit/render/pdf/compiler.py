"""Run Typst, unless this very source has been set before."""

import os
import re
import shutil
import tempfile
import time
from importlib.metadata import version
from pathlib import Path

from bookkit.compute.cache import digest, digest_files
from bookkit.compute.deno import Deno
from bookkit.render.pdf.markup import place_of
from bookkit.source import BookError

TEMPLATE, FONT = Path(__file__).with_name("template"), Path(__file__).with_name("font")
WEIGHTS = ("Regular", "SemiBold")
NO_FONT = (
    "Deno could not fetch the font of the PDFs, pretendard, from the npm registry: check the "
    "network, or set NPM_CONFIG_REGISTRY to a mirror."
)


def compiled(name: str, source: str, pictures: dict[str, str], deno: Deno) -> bytes:
    """A picture is named by its hash, so the source stands for the pictures too."""
    tools = digest_files([*TEMPLATE.glob("*.typ"), FONT / "deno.json", Path(__file__)])
    folder = deno.cache.path.with_name("pdf") / name
    kept = folder / f"{digest(source, tools, version('typst'))}.pdf"
    if not kept.is_file():
        pdf = _compile(name, source, pictures, _fonts(deno))
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True, exist_ok=True)
        kept.with_suffix(".part").write_bytes(pdf)
        kept.with_suffix(".part").replace(kept)
    return kept.read_bytes()


def _fonts(deno: Deno) -> list[Path]:
    options = ("--quiet", "--allow-read", f"--config={FONT / 'deno.json'}")
    package = Path(deno.run("run", *options, str(FONT / "locate.ts"), failure=NO_FONT).strip())
    return [package.parent / f"dist/public/static/Pretendard-{weight}.otf" for weight in WEIGHTS]


def _compile(name: str, source: str, pictures: dict[str, str], fonts: list[Path]) -> bytes:
    import typst  # of the optional group

    source = f'#import "all.typ": *\n#{source}'
    date = int(os.environ.get("SOURCE_DATE_EPOCH", time.time()))
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(TEMPLATE, Path(scratch, "book"))
        for file, text in (pictures | {"main.typ": source}).items():
            (folder / file).write_text(text, encoding="utf-8", newline="\n")
        for font in fonts:
            shutil.copy(font, folder)
        compiler = typst.Compiler(
            folder / "main.typ", font_paths=[folder], ignore_system_fonts=True
        )
        try:
            # PDF/A refuses a character that no font has.
            pdf, warnings = compiler.compile_with_warnings(pdf_standards="a-2u", timestamp=date)
        except typst.TypstError as error:
            raise _fault(name, source, error.message, error.diagnostic) from None
    for warning in warnings:
        raise _fault(name, source, warning.message, warning.diagnostic)
    assert isinstance(pdf, bytes)
    return pdf


def _fault(name: str, source: str, message: str, diagnostic: str) -> BookError:
    if own := re.search(r'docs/\S+:\d+: [^"]*', message):  # the template's own checks
        return BookError(own[0])
    line = re.search(r"main\.typ:(\d+)", diagnostic)
    if line and (place := place_of(source, int(line[1]))):
        return BookError(f"{place}: Typst cannot set this in the PDF: {message}")
    return BookError(f"{name}: Typst cannot make the PDF\n{diagnostic}")
