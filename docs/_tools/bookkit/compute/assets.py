"""The stylesheet, scripts, fonts and wheels that all pages share."""

import tempfile
import tomllib
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from bookkit.compute.deno import Deno
from bookkit.compute.fonts import font_files, maths_css
from bookkit.compute.runtime import runtime
from bookkit.source import Book, read


def shared_files(book: Book, deno: Deno) -> dict[str, bytes]:
    """The contents of each file, by its address on the site."""
    styles = book.root / "docs" / "_styles"
    # The rules for paper come last, to override the rest.
    sheets = sorted(styles.glob("*.css"), key=lambda sheet: (sheet.stem == "print", sheet.name))
    css = "\n".join([maths_css(deno), *map(read, sheets)])
    versions = (book.version, *book.manifest.earlier_versions)
    python = runtime(book.root, deno)
    return {
        **python.files,
        "assets/book.css": deno.minify_css(css).encode(),
        "assets/book.js": (python.script + deno.bundle("main.ts")).encode(),
        "assets/editor.js": deno.bundle("editing/editor.ts").encode(),
        "assets/editor-LICENSE.txt": (deno.packages["codemirror"] / "LICENSE").read_bytes(),
        "assets/katex.js": deno.bundle("derivations/katex.ts").encode(),
        "assets/logo.svg": (styles / "logo.svg").read_bytes(),
        **font_files(deno),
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
