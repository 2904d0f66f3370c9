"""Our search beside Material's own, in Chromium: `python -m tests.benchmarks.search`.

It builds the site twice, once with each. Pass a folder to keep the two sites and reuse them.
"""

import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

from tests.benchmarks.search_queries import BOX, HOMES, Query, ask, queries, wait_until_ready
from tests.browser import harness

# The same pages, with Material's plugin set up for both languages in place of ours.
BUILD_STOCK = """
import sys
from mkdocs.commands.build import build
from mkdocs.config import load_config

build(load_config(
    plugins=[{"search": {"lang": ["ko", "en"]}}, "book"],
    site_dir=sys.argv[1],
    strict=False,
))
"""


@dataclass
class Trial:
    ranks: dict[Query, int | None] = field(default_factory=dict)
    keystrokes: list[float] = field(default_factory=list)
    ready: dict[str, float] = field(default_factory=dict)
    sizes: dict[str, int] = field(default_factory=dict)

    def answered(self, chosen):
        return f"{sum(query.is_answered(self.ranks[query]) for query in chosen)} of {len(chosen)}"


def build_stock(folder):
    command = [sys.executable, "-c", BUILD_STOCK, str(folder)]
    subprocess.run(command, cwd=harness.ROOT, check=True)


def run(browser, site, index):
    trial = Trial()
    with harness.serve(site) as base:
        for language, home in HOMES.items():
            page = harness.new_page(browser, base)
            start = time.perf_counter()
            page.goto(home + "ch1/expectations/")
            wait_until_ready(page)
            trial.ready[language] = time.perf_counter() - start
            trial.sizes[language] = harness.gzipped_size(site, index.format(language))
            page.focus(BOX)
            for query in (query for query in queries() if query.site == language):
                results, milliseconds = ask(page, query.query)
                trial.ranks[query] = query.rank(results, site, base)
                trial.keystrokes.append(milliseconds)
            page.context.close()
    return trial


def report(ours, stock):
    def row(name, cell):
        print(f"| {name} | {cell(ours)} | {cell(stock)} |")

    def score(name, chosen):
        row(name, lambda trial: trial.answered(chosen))

    everything = queries()
    rest = [query for query in everything if query.kind != "number"]
    print("| | This search | Material's own |\n|---|---|---|")
    for kind in dict.fromkeys(query.kind for query in everything):
        score(kind, [query for query in everything if query.kind == kind])
    score("all but numbers", rest)
    row("of those, first", lambda trial: sum(trial.ranks[query] == 1 for query in rest))
    for batch in sorted({query.batch for query in everything}):
        score(f"batch {batch}", [query for query in everything if query.batch == batch])
    row("key to results, median", lambda t: f"{statistics.median(t.keystrokes):.0f} ms")
    row("95th percentile", lambda t: f"{statistics.quantiles(t.keystrokes, n=20)[-1]:.0f} ms")
    for language in HOMES:
        row(f"{language} index, gzipped", lambda t, key=language: f"{t.sizes[key] / 1000:.0f} KB")
        row(f"{language} request to ready", lambda t, key=language: f"{t.ready[key]:.1f} s")
    for query, rank in ours.ranks.items():
        if not query.is_answered(rank):
            print(f"Missed on {query.site}: {query.query} ({query.target}, rank {rank})")


def compare(folder):
    for name, build in (("ours", harness.build_site), ("stock", build_stock)):
        if not (folder / name).exists():
            build(folder / name)
    with harness.chromium() as browser:
        print(f"Chromium {browser.version}, {platform.machine()}, {os.cpu_count()} cores")
        ours = run(browser, folder / "ours", "search/{}.json")
        stock = run(browser, folder / "stock", "search/search_index.json")
    report(ours, stock)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        compare(Path(sys.argv[1] if sys.argv[1:] else scratch).resolve())
