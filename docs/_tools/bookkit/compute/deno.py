"""Run and bundle the TypeScript in docs/_scripts. Deno fetches the npm packages it names."""

import json
import os
import subprocess
import tempfile
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from deno import find_deno_bin

from bookkit.compute.cache import Cache, digest, digest_files
from bookkit.source import BookError

NO_REGISTRY = (
    "docs/_scripts: Deno could not fetch the npm packages in deno.json (KaTeX and the fonts, among "
    "others). The first build needs the npm registry: check the network, or set "
    "NPM_CONFIG_REGISTRY to a mirror. Later builds need no network."
)


class Deno:
    def __init__(self, root: Path) -> None:
        self.scripts = root / "docs" / "_scripts"
        self.cache = Cache(root)

    def run(self, *arguments: str, stdin: str = "", failure: str = "") -> str:
        done = subprocess.run(
            [find_deno_bin(), *arguments],
            input=stdin,
            cwd=self.scripts,
            env=os.environ | {"DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"},
            capture_output=True,
            encoding="utf-8",
        )
        if done.returncode:
            failure = failure or f"docs/_scripts: deno {' '.join(arguments)} failed"
            raise BookError(f"{failure}\n{done.stderr}")
        return done.stdout

    @cached_property
    def packages(self) -> dict[str, Path]:
        """Fetch every npm package, and say where those that the site takes files from lie."""
        self.run("install", "--quiet", failure=NO_REGISTRY)
        folders = json.loads(self.run("run", "--quiet", "--allow-read", "build/locate.ts"))
        return {name: Path(folder) for name, folder in folders.items()}

    def bundle(self, entry: str) -> str:
        """One minified script from an entry point and all that it imports."""
        sources = digest_files([self.scripts / "deno.json", *self.scripts.rglob("*.ts")])
        options = ("--quiet", "--minify", "--platform=browser", "--format=iife")
        key = digest(entry, sources, *options)
        return self.cache.get(key, lambda: self.run("bundle", *options, entry))

    def minify_css(self, css: str) -> str:
        def minified() -> str:
            with tempfile.TemporaryDirectory() as folder:
                source, output = Path(folder, "in.css"), Path(folder, "out.css")
                source.write_text(css, encoding="utf-8")
                self.run("bundle", *options, f"--output={output}", str(source))
                return output.read_text(encoding="utf-8")

        options = ("--quiet", "--minify", "--external=*.woff2")
        return self.cache.get(digest(css, *options), minified)

    def typeset(self, formulas: Iterable[str]) -> dict[str, dict[str, str]]:
        """For each formula, KaTeX's `html` or its `error`."""
        renderer = digest_files([self.scripts / "deno.json", self.scripts / "build/typeset.ts"])
        keys = {formula: digest(renderer, formula) for formula in formulas}
        known = self.cache.load(keys.values())
        if new := [formula for formula, key in keys.items() if key not in known]:
            printed = self.run("run", "--quiet", "build/typeset.ts", stdin=json.dumps(new))
            fresh = dict(zip((keys[formula] for formula in new), json.loads(printed), strict=True))
            self.cache.store(fresh)
            known |= fresh
        return {formula: known[key] for formula, key in keys.items()}
