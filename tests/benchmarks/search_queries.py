"""The model-labelled queries of search_queries.tsv, and how to put them to a search box.

A target is an id, or the end of an address if it has a slash; any of several will do.
`must_reach` says whether a result must link to the target itself or only to its page.
The search was tuned on batches 1 and 3. Batches 2 and 3 were each first run on a search that had
not been tuned on them.
"""

import csv
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from urllib.parse import urldefrag

from playwright.sync_api import Page

BOX = "[data-md-component=search-query]"
HOMES = {"ko": "", "en": "en/"}

# Both boxes rewrite the line above the results for every answer, even an empty one.
_ASK = """async ([selector, text]) => {
  const box = document.querySelector(selector)
  const enter = (value) => new Promise((answered, failed) => {
    if (box.value === value) return answered()
    new MutationObserver((_, observer) => { observer.disconnect(); answered() })
      .observe(document.querySelector(".md-search-result__meta"), { childList: true })
    setTimeout(() => failed(new Error(`No answer to ${value.slice(0, 80)}`)), 120000)
    box.value = value
    box.dispatchEvent(new Event("keyup"))
  })
  await enter("")
  const start = performance.now()
  await enter(text)
  const milliseconds = performance.now() - start
  const results = [...document.querySelectorAll(".md-search-result__item")]
    .map((item) => [...item.querySelectorAll("a")].map((link) => link.href))
  return { results, milliseconds }
}"""


@dataclass(frozen=True)
class Query:
    site: str
    query: str
    target: str
    must_reach: str
    kind: str
    batch: str

    def rank(self, results: list[list[str]], site: Path, root: str) -> int | None:
        """The place, from 1, of the first result that has a link to a target.

        Material's own search groups links by page and mixes the languages. A group counts as one
        result, and those in the other language are passed over, both of which flatter it.
        """
        addresses = ([link.removeprefix(root) for link in links] for links in results)
        own = (links for links in addresses if links[0].startswith("en/") == (self.site == "en"))
        for rank, links in enumerate(own, start=1):
            if any(self._reached(link, site) for link in links):
                return rank
        return None

    def is_answered(self, rank: int | None) -> bool:
        return rank is not None and rank <= (1 if self.kind == "number" else 3)

    def _reached(self, address: str, site: Path) -> bool:
        page, anchor = urldefrag(address)
        targets = self.target.split()
        if self.must_reach == "anchor":
            return anchor in targets
        return any(
            page.endswith(target) if "/" in target else target in ids_on(site / page)
            for target in targets
        )


def queries() -> list[Query]:
    with Path(__file__).with_suffix(".tsv").open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [Query(**row) for row in rows]


@cache
def ids_on(folder: Path) -> frozenset[str]:
    html = (folder / "index.html").read_text(encoding="utf-8")
    return frozenset(re.findall(r' id="([^"]+)"', html))


def wait_until_ready(page: Page) -> None:
    page.wait_for_function(
        """() => document.querySelector(".md-search-result__meta").textContent ===
        JSON.parse(__config.textContent).translations["search.result.placeholder"]""",
        timeout=300_000,
    )


def ask(page: Page, text: str) -> tuple[list[list[str]], float]:
    """The links of each result, and the milliseconds from the key to the results."""
    answer = page.evaluate(_ASK, [BOX, text])
    return answer["results"], answer["milliseconds"]
