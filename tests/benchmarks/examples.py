"""Time the examples in Chromium: `python -m tests.benchmarks.examples SITE`.

A run lasts from the press of Run until its output is in the page. The peer is the same program
in this Python, with its imports already loaded. The target is a median under half a second.
"""

import sys
import time
from pathlib import Path
from statistics import median

from bookkit.compute.examples import execute
from tests.browser import harness
from tests.browser.examples import Snippet, open_together, runnable
from tests.project import BOOK

TIME_A_RUN = """(snippet) => new Promise((done) => {
  const start = performance.now();
  snippet.querySelector("[data-action=run]").click();
  new MutationObserver(() => done((performance.now() - start) / 1000))
    .observe(snippet.querySelector("[data-running]"), { attributeFilter: ["data-running"] });
})"""


def native_seconds(name):
    execute(BOOK.program(name))
    start = time.perf_counter()
    execute(BOOK.program(name))
    return time.perf_counter() - start


def main(site):
    site = Path(site)
    examples = runnable(site)
    with harness.serve(site) as base, harness.chromium() as browser:
        page = harness.new_page(browser, base)
        open_together(page, site, examples.values())
        first = Snippet(page).root.evaluate(TIME_A_RUN)
        seconds = {name: Snippet(page, name).root.evaluate(TIME_A_RUN) for name in examples}
    native = {name: native_seconds(name) for name in examples}
    typical = median(seconds.values())
    print(f"first run, with the download on loopback and the start: {first:.1f} s")
    print(f"{len(seconds)} examples, median {typical:.3f} s")
    print(f"in all, {sum(seconds.values()) / sum(native.values()):.1f} times this Python's time")
    for name in sorted(seconds, key=seconds.get, reverse=True)[:5]:
        print(f"{name}: {seconds[name]:.2f} s, against {native[name]:.3f} s")
    return typical >= 0.5


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
