"""The stylesheet, scripts, fonts and wheels that all pages share."""

import re
import tempfile
import tomllib
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from bookkit.compute.deno import Deno
from bookkit.compute.runtime import runtime
from bookkit.source import Book, read

TEXT_FONTS = [
    f"source-serif-4-latin-{face}.woff2" for face in ("400-normal", "400-italic", "600-normal")
]


def shared_files(book: Book, deno: Deno) -> dict[str, bytes]:
    """The contents of each file, by its address on the site."""
    katex, serif = deno.packages["katex"] / "dist", deno.packages["@fontsource/source-serif-4"]
    fonts = [*katex.glob("fonts/*.woff2"), *(serif / "files" / name for name in TEXT_FONTS)]
    # Every browser reads WOFF2, so the older formats are neither named nor published.
    maths_css = re.sub(
        r",url\([^)]*\) format\(\"(woff|truetype)\"\)", "", read(katex / "katex.min.css")
    )
    styles = book.root / "docs" / "_styles"
    # The rules for paper come last, to override the rest.
    sheets = sorted(styles.glob("*.css"), key=lambda sheet: (sheet.stem == "print", sheet.name))
    versions = (book.version, *book.manifest.earlier_versions)
    python = runtime(book.root, deno)
    return {
        **python.files,
        "assets/book.css": deno.minify_css("\n".join([maths_css, *map(read, sheets)])).encode(),
        "assets/book.js": (python.script + deno.bundle("main.ts")).encode(),
        "assets/editor.js": deno.bundle("editing/editor.ts").encode(),
        "assets/editor-LICENSE.txt": (deno.packages["codemirror"] / "LICENSE").read_bytes(),
        "assets/katex.js": deno.bundle("derivations/katex.ts").encode(),
        "assets/logo.svg": (styles / "logo.svg").read_bytes(),
        **{f"assets/fonts/{font.name}": font.read_bytes() for font in fonts},
        "assets/fonts/KaTeX-LICENSE.txt": (katex.parent / "LICENSE").read_bytes(),
        "assets/fonts/source-serif-4-LICENSE.txt": (serif / "LICENSE").read_bytes(),
        "assets/offline.js": deno.bundle("offline/panel.ts").encode(),
        "service-worker.js": deno.bundle("offline/worker/main.ts").encode(),
        "search/worker.js": deno.bundle("search/worker.ts").encode(),
        **{wheel_address(version): _wheel(book.root, version) for version in versions},
    }


def wheel_address(version: str) -> str:
    return f"prmlbook-{version}-py3-none-any.whl"


def _wheel(root: Path, version: str) -> bytes:
    """Today's library. Installers refuse a wheel whose version is not the one in its name."""
    settings = tomllib.loads(read(root / "pyproject.toml"))
    settings["project"]["version"] = version
    builder = WheelBuilder(str(root), config=settings)
    with tempfile.TemporaryDirectory() as folder:
        (built,) = builder.build(directory=folder, versions=["standard"])
        return Path(built).read_bytes()
