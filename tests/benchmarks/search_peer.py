"""Our search beside Material's own, in Chromium: `python -m tests.benchmarks.search_peer [TSV]`.

It builds the site twice, once with each. Material's groups links by page and mixes the languages.
A group counts as one result, and those in the other language are passed over; both flatter it.
"""

import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.search_queries import HOMES, TUNED, in_top_three, read_queries
from tests.browser import harness

BOX = "[data-md-component=search-query]"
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
# Both boxes rewrite the line above the results for every answer, even an empty one.
ASK = """async ([selector, text]) => {
  const box = document.querySelector(selector)
  const enter = (value) => new Promise((answered) => {
    if (box.value === value) return answered()
    new MutationObserver((_, observer) => { observer.disconnect(); answered() })
      .observe(document.querySelector(".md-search-result__meta"), { childList: true })
    box.value = value
    for (const type of ["input", "keyup"]) box.dispatchEvent(new Event(type))
  })
  await enter("")
  const start = performance.now()
  await enter(text)
  const milliseconds = performance.now() - start
  const results = [...document.querySelectorAll(".md-search-result__item")]
    .map((item) => [...item.querySelectorAll("a")].map((link) => link.href))
  return [results, !!document.querySelector(".search-missing"), milliseconds]
}"""


def measure(browser, site, index, queries):
    """One column of the table."""
    column, found, times = {}, 0, []
    with harness.serve(site) as base:
        for language, home in HOMES.items():
            page = harness.new_page(browser, base)
            start = time.perf_counter()
            page.goto(home + "ch1/expectations/")
            page.fill(BOX, "variance")
            page.press(BOX, "End")
            page.wait_for_selector(".md-search-result__item", timeout=300_000)
            column[f"{language} request to results"] = f"{time.perf_counter() - start:.1f} s"
            size = harness.gzipped_size(site, index.format(language))
            column[f"{language} index, gzipped"] = f"{size / 1000:.0f} KB"
            for query in (query for query in queries if query.language == language):
                results, noted, milliseconds = page.evaluate(ASK, [BOX, query.query])
                results = [[link.removeprefix(base) for link in links] for links in results]
                own = [links for links in results if links[0].startswith("en/") == bool(home)]
                found += in_top_three(query.rank(own, noted))
                times.append(milliseconds)
            page.context.close()
    return column | {
        "in the top three": f"{found} of {len(queries)}",
        "key to results, median": f"{statistics.median(times):.0f} ms",
        "95th percentile": f"{statistics.quantiles(times, n=20)[-1]:.0f} ms",
    }


def compare(folder, queries):
    harness.build_site(folder / "ours")
    command = [sys.executable, "-c", BUILD_STOCK, str(folder / "stock")]
    subprocess.run(command, cwd=harness.ROOT, check=True)
    with harness.chromium() as browser:
        print(f"Chromium {browser.version}, {platform.machine()}, {os.cpu_count()} cores")
        ours = measure(browser, folder / "ours", "search/{}.json", queries)
        stock = measure(browser, folder / "stock", "search/search_index.json", queries)
    print("| | This search | Material's own |\n|---|---|---|")
    for name, cell in ours.items():
        print(f"| {name} | {cell} | {stock[name]} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        compare(Path(scratch), read_queries(Path(sys.argv[1]) if sys.argv[1:] else TUNED))
