"""The stylesheet, script, fonts and wheel that every page shares."""

import re
import tempfile
from functools import cache as once
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from _hooks import deno
from _hooks.book import Page
from _hooks.project import DOCS, ROOT, read
from _hooks.source import Directive

TEXT_FONTS = [
    f"source-serif-4-latin-{face}.woff2" for face in ("400-normal", "400-italic", "600-normal")
]
# The class that KaTeX's HTML carries when it uses each font.
MATHS_FONTS = {
    "Main-Regular": "katex",
    "Math-Italic": "mathnormal",
    "Main-Bold": "mathbf",
    "Math-BoldItalic": "boldsymbol",
    "AMS-Regular": "mathbb",
    "Caligraphic-Regular": "mathcal",
    "SansSerif-Regular": "mathsf",
    "Size1-Regular": "small-op",
    "Size2-Regular": "large-op",
}


def fonts_used(html: str, language: str) -> list[str]:
    """The fonts to ask for early, so that their arrival does not move the text."""
    maths = [f"KaTeX_{font}.woff2" for font, name in MATHS_FONTS.items() if f'{name}"' in html]
    return [f"assets/fonts/{name}" for name in (TEXT_FONTS if language == "en" else []) + maths]


def shared_files() -> dict[str, bytes]:
    """The contents of each file, by its address on the site."""
    packages = deno.package_folders()
    katex, serif = packages["katex"] / "dist", packages["@fontsource/source-serif-4"]
    fonts = [*katex.glob("fonts/*.woff2"), *(serif / "files" / name for name in TEXT_FONTS)]
    # Every browser reads WOFF2, so the older formats are neither named nor published.
    maths_css = re.sub(
        r",url\([^)]*\) format\(\"(woff|truetype)\"\)", "", read(katex / "katex.min.css")
    )
    # The rules for paper come last, to override the rest.
    sheets = sorted((DOCS / "_styles").glob("*.css"), key=lambda s: (s.stem == "print", s.name))
    styles = [maths_css, *map(read, sheets)]
    return {
        "assets/book.css": "\n".join(styles).encode(),
        "assets/book.js": deno.bundle("main.ts").encode(),
        "assets/logo.svg": (DOCS / "_styles" / "logo.svg").read_bytes(),
        **{f"assets/fonts/{font.name}": font.read_bytes() for font in fonts},
        "assets/fonts/KaTeX-LICENSE.txt": (katex.parent / "LICENSE").read_bytes(),
        "assets/fonts/source-serif-4-LICENSE.txt": (serif / "LICENSE").read_bytes(),
        wheel_address(): _wheel(),
    }


@once
def wheel_address() -> str:
    metadata = WheelBuilder(str(ROOT)).metadata
    return f"{metadata.name}-{metadata.version}-py3-none-any.whl"


def install_line(directive: Directive, page: Page) -> str:
    """`::install`, or `::install notebook`: the line that installs the site's own wheel."""
    pip = "%pip" if directive.target == "notebook" else "python -m pip"
    return f"```text\n{pip} install {page.book.site_url}{wheel_address()}\n```"


def _wheel() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        (built,) = WheelBuilder(str(ROOT)).build(directory=folder, versions=["standard"])
        return Path(built).read_bytes()
