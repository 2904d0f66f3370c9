"""Plant realistic mistakes one at a time: `python -m tests.benchmarks.mistakes [FILE.json]`.

Each goes into a scratch copy of the book. It is caught if its section's tests then fail.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bookkit.source import Book, read
from tests.project import ROOT


def is_caught(mistake):
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        for folder in ("docs/ko", "docs/en", "docs/_data", "docs/_sections", "tests"):
            shutil.copytree(ROOT / folder, root / folder)
        shutil.copy(ROOT / "pyproject.toml", root)
        for edit in mistake["edits"]:
            page = root / "docs" / edit["language"] / f"{mistake['page']}.md"
            if read(page).count(edit["old"]) != 1:
                sys.exit(f"{mistake['page']} no longer says, once, {edit['old']!r}")
            page.write_text(read(page).replace(edit["old"], edit["new"]), encoding="utf-8")
        command = [sys.executable, "-m", "pytest", "-x", Book(root).test_file(mistake["page"])]
        run = subprocess.run(command, cwd=root, capture_output=True, encoding="utf-8")
        if run.returncode not in (0, 1):
            sys.exit(run.stdout + run.stderr)
        return run.returncode == 1


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=Path(__file__).with_suffix(".json"))
    mistakes = json.loads(read(parser.parse_args().file))
    for page in {mistake["page"] for mistake in mistakes}:
        if is_caught({"page": page, "edits": []}):
            sys.exit(f"the tests of {page} fail with no mistake planted")
    caught, planted = Counter(), Counter()
    with ThreadPoolExecutor(2) as pool:
        for mistake, found in zip(mistakes, pool.map(is_caught, mistakes), strict=True):
            planted.update([mistake["where"], "all"])
            caught.update([mistake["where"], "all"] * found)
            if not found:
                print(f"Survived in {mistake['page']}: {mistake['what']}", flush=True)
    for where, count in planted.items():
        print(f"{where}: {caught[where]} of {count}")


if __name__ == "__main__":
    main()
