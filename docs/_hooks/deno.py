"""Run and bundle the TypeScript in docs/_scripts. Deno fetches the npm packages it names."""

import json
import os
import subprocess
from functools import cache as once
from pathlib import Path

from deno import find_deno_bin

from _hooks import cache
from _hooks.project import DOCS, BookError, read

SCRIPTS = DOCS / "_scripts"


def run(*arguments: str, stdin: str = "") -> str:
    done = subprocess.run(
        [find_deno_bin(), *arguments],
        input=stdin,
        cwd=SCRIPTS,
        env=os.environ | {"DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    if done.returncode:
        raise BookError(f"docs/_scripts: deno {' '.join(arguments)} failed\n{done.stderr}")
    return done.stdout


def packages_digest() -> str:
    return cache.digest(read(SCRIPTS / "deno.json"))


def bundle(entry: str) -> str:
    """One minified script from an entry point and all that it imports."""
    key = cache.digest(
        "bundle", entry, packages_digest(), cache.digest_files(SCRIPTS.rglob("*.ts"))
    )
    options = ("--quiet", "--minify", "--platform=browser", "--format=iife")
    return cache.cached(key, lambda: run("bundle", *options, entry))


@once
def package_folders() -> dict[str, Path]:
    """Where the npm packages that the site takes files from lie, by name."""
    folders = json.loads(run("run", "--quiet", "--allow-read", "build/locate.ts"))
    return {name: Path(folder) for name, folder in folders.items()}
