"""Python for the browser: Pyodide and the packages that it runs, as files of the site.

Each is a zip, so that a reader downloads the stated size whether or not the host compresses.
"""

import hashlib
import io
import json
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path

import lark
from uv import find_uv_bin

from bookkit.compute.cache import digest
from bookkit.compute.deno import Deno
from bookkit.source import BookError, read

# These two must fit the Pyodide in docs/_scripts/deno.json.
NUMPY = "numpy==2.6.0rc1"
PLATFORM = ("--python-platform=wasm32-pyemscripten_2026_0", "--python-version=3.14")
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
NEVER_RUN = ("*_tests.*", "*.pyi", "*.a", "*.h", "*.c", "*.pxd", "*.pyc")
NO_INDEX = (
    f"uv could not fetch {NUMPY} for the browser. The first build needs the Python package index: "
    "check the network, or set UV_DEFAULT_INDEX to a mirror. Later builds need no network."
)

Files = dict[str, bytes]


@dataclass(frozen=True)
class Runtime:
    files: Files  # by address
    script: str  # tells docs/_scripts/python/files.ts their addresses and sizes


def runtime(root: Path, deno: Deno) -> Runtime:
    pyodide, tools = deno.packages["pyodide"], Path(__file__).parents[1]
    numpy = _kept(root, NUMPY, _numpy)
    parts = {
        "worker.js": deno.bundle("python/worker.ts").encode(),
        "pyodide.zip": _kept(root, read(pyodide / "package.json"), lambda: _pyodide(pyodide)),
        "numpy.zip": numpy,
        "examples.zip": _zipped(
            _package(root / "prmlbook", root)
            | {"runner.py": (deno.scripts / "editing/runner.py").read_bytes()}
        ),
        "checker.zip": _zipped(
            _package(Path(lark.__path__[0]), Path(lark.__path__[0]).parent)
            | {"bookkit/__init__.py": b""}
            | _package(tools / "checker", tools.parent)
            | _package(tools / "derivations", tools.parent)
            | {"derivation_service.py": (deno.scripts / "derivations/service.py").read_bytes()}
        ),
    }
    files, listed = {"python/LICENSES.txt": _licences(deno, numpy).encode()}, {}
    for name, content in parts.items():
        stem, suffix = name.split(".")
        address = f"python/{stem}-{hashlib.sha256(content).hexdigest()[:12]}.{suffix}"
        files[address] = content
        listed[stem] = {"address": address, "bytes": len(content)}
    return Runtime(files, f"globalThis.PYTHON_FILES={json.dumps(listed)};\n")


def _package(folder: Path, top: Path) -> Files:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {
        path.relative_to(top).as_posix(): path.read_bytes()
        for path in paths
        if not any(map(path.relative_to(top).match, NEVER_RUN))
        and "tests" not in path.relative_to(top).parts
    }


def _pyodide(folder: Path) -> Files:
    """With an empty list of packages, so that it has none to look for on its own server."""
    lock = json.loads(read(folder / "pyodide-lock.json")) | {"packages": {}}
    files = {name: (folder / name).read_bytes() for name in PYODIDE_FILES}
    return files | {"pyodide-lock.json": json.dumps(lock).encode()}


def _numpy() -> Files:
    with tempfile.TemporaryDirectory() as folder:
        options = ("--quiet", "--no-deps", "--only-binary=:all:", f"--python={sys.executable}")
        done = subprocess.run(
            [find_uv_bin(), "pip", "install", *options, *PLATFORM, "--target=.", NUMPY],
            cwd=folder,  # away from the project's settings, which are for the Python that builds
            capture_output=True,
            encoding="utf-8",
        )
        if done.returncode:
            raise BookError(f"{NO_INDEX}\n{done.stderr}")
        top = Path(folder)
        (licences,) = top.glob("numpy-*.dist-info/licenses")
        return _package(top / "numpy", top) | _package(licences, top)


def _zipped(files: Files) -> bytes:
    """With no dates, so that the same files give the same address."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as opened:
        for name, content in sorted(files.items()):
            opened.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def _kept(root: Path, version: str, collect: Callable[[], Files]) -> bytes:
    path = root / ".cache" / f"{digest(version, *PLATFORM, *PYODIDE_FILES, *NEVER_RUN)}.zip"
    if not zipfile.is_zipfile(path):
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(_zipped(collect()))
    return path.read_bytes()


def _licences(deno: Deno, numpy: bytes) -> str:
    about = json.loads(read(deno.packages["pyodide"] / "package.json"))
    python = [
        Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix)
    ]
    texts = {
        f"Pyodide {about['version']}": (
            "Unchanged, under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/\n"
            f"Its source, with that of the libraries built into it: {about['homepage']}"
        ),
        "Python": next(
            map(read, filter(Path.is_file, python)), "https://docs.python.org/3/license.html"
        ),
        "Lark": distribution("lark").read_text("licenses/LICENSE"),
        "fflate": read(deno.packages["fflate"] / "LICENSE"),
    }
    with zipfile.ZipFile(io.BytesIO(numpy)) as opened:
        names = [name for name in opened.namelist() if ".dist-info/" in name]
        texts |= {name: opened.read(name).decode() for name in names}
    return "\n\n".join(f"===== {name} =====\n\n{text}" for name, text in texts.items())
