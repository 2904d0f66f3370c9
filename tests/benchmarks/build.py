"""Time the build beside an earlier commit's: `python -m tests.benchmarks.build [COMMIT]`.

Each is cloned into a scratch folder with an environment of its own. `--tests` also times the
README's test command in both, which takes half an hour more.
"""

import argparse
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from uv import find_uv_bin

from bookkit.source import read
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
    for name, (earlier, now) in rows.items():
        print(f"{name:<28}{earlier:9.3f} s{now:9.3f} s{now / earlier:8.2f}")


if __name__ == "__main__":
    main()
