"""Time the build beside an earlier commit's: `python -m tests.benchmarks.build [COMMIT]`.

Each is cloned into a scratch folder with an environment of its own. `--tests` also times the
README's test command in both, which takes a quarter of an hour more.
"""

import argparse
import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

import yaml
from uv import find_uv_bin

from bookkit.source import read
from bookkit.source.manifest import MANIFEST
from tests.bookkit.serving import serving
from tests.project import ROOT

RELEASE = "9b5baf7"
PAGE, EDITS = "docs/en/ch1/gaussian.md", 3


def run(root, *command):
    start = time.perf_counter()
    subprocess.run(list(map(str, command)), cwd=root, check=True, capture_output=True)
    return time.perf_counter() - start


def check_out(commit, root):
    """The clone's Python, with every package fetched and compiled."""
    run(ROOT, "git", "clone", ROOT, root)
    run(root, "git", "checkout", commit)
    run(root, find_uv_bin(), "sync", "--compile-bytecode")
    return shutil.which("python", path=next(root.glob(".venv/[bS]*")))


def cold_build(root, python):
    seconds = run(root, python, "-m", "mkdocs", "build", "--strict")
    return seconds, len(list(root.glob("site/**/index.html")))


def prose_edit(root, python):
    """The median time from saving an edit until the server gives the page with it."""
    times = []
    with serving(root, python) as server:
        for number in range(EDITS):
            time.sleep(1)  # for the watcher to look at the files as they were
            words = "Edited" + " again" * number + "."
            text = read(root / PAGE).replace("\n\n## ", f" {words}\n\n## ", 1)
            start = time.perf_counter()
            (root / PAGE).write_text(text, encoding="utf-8")
            server.wait_for("Reloading browsers")
            assert words in server.get("en/ch1/gaussian/")
            times.append(time.perf_counter() - start)
    run(root, "git", "checkout", PAGE)
    return median(times)


def add_copies_of_chapter_one(root, numbers):
    """Longer, but otherwise the same book."""
    manifest = yaml.safe_load(read(root / MANIFEST))
    for n in numbers:
        manifest["chapters"].append(manifest["chapters"][0] | {"number": n})
        del manifest["chapters"][-1]["short_addresses"]
        sections, keyed = root / "docs/_sections", shutil.ignore_patterns("questions.yml")
        shutil.copytree(sections / "ch1", sections / f"ch{n}", ignore=keyed)
        for page in root.glob("docs/[ke][on]/ch1/*.md"):
            text = re.sub(r"(\\tag\{)1\.", rf"\g<1>{n}.", read(page))
            text = re.sub(r"(?<![(\w/])(#(?:eq|fig|table|ex)-)1-", rf"\g<1>{n}-", text)
            text = re.sub(r"(?<![(\w/])(#(?:eq|fig|table)-)(?=[a-z])", rf"\g<1>copy{n}-", text)
            text = re.sub(r"\]\((?=[\w-]+\.md#)", "](../ch1/", text)
            copy = page.parent.with_name(f"ch{n}") / page.name
            copy.parent.mkdir(exist_ok=True)
            copy.write_text(text, encoding="utf-8")
    (root / MANIFEST).write_text(yaml.safe_dump(manifest), encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", nargs="?", default=RELEASE)
    parser.add_argument("--tests", action="store_true")
    arguments = parser.parse_args()
    rows = {}
    with tempfile.TemporaryDirectory() as scratch:
        for commit in (arguments.commit, "HEAD"):
            python = check_out(commit, root := Path(scratch, commit))
            seconds, pages = cold_build(root, python)
            print(f"{commit}: {pages} pages in {seconds:.1f} s", flush=True)
            rows.setdefault("cold build, a page", []).append(seconds / pages)
            rows.setdefault("prose edit", []).append(prose_edit(root, python))
            if arguments.tests:
                shutil.rmtree(root / ".cache")
                rows.setdefault("tests", []).append(run(root, python, "-m", "pytest"))
        add_copies_of_chapter_one(root, [2, 3])
        rows["prose edit, three chapters"] = [rows["prose edit"][0], prose_edit(root, python)]
    for name, (earlier, now) in rows.items():
        print(f"{name:<28}{earlier:9.3f} s{now:9.3f} s{now / earlier:8.2f}")


if __name__ == "__main__":
    main()
