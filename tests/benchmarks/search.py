"""Score the search on a file of queries: `python -m tests.benchmarks.search [queries.tsv]`.

search_queries.py describes the file. Ranks come from the engine under Deno, on the built site.
"""

import argparse
from fnmatch import filter as matching
from pathlib import Path

from tests.benchmarks import search_queries as sq
from tests.browser.harness import gzipped_size
from tests.project import ROOT


def score(queries, site):
    """Print the scores, after the queries that were missed."""
    ranks, noted = [], 0
    for language in sq.HOMES:
        indexed = [sq.passage(entry["address"]) for entry in sq.entries(site, language)]
        with sq.engine(site / "search" / f"{language}.json") as ask:
            for query in (query for query in queries if query.language == language):
                answer = ask(query.query)
                ranks.append((query, rank := sq.rank_of(query, answer)))
                noted += bool(query.passages and answer["missing"])
                if not sq.in_top_three(rank):
                    top = " ".join(sq.passage(result["url"]) for result in answer["results"][:3])
                    print(f"Missed ({language}, rank {rank}): {query.query}\n  found {top}")
                for label in query.passages:
                    if not matching(indexed, label):
                        print(f"Not in the index: {label}, an answer to {query.query}")

    print("\n| Queries | In the top three | First |\n|---|---|---|")
    for name in [*dict.fromkeys(query.kind for query in queries), *sq.HOMES, "all"]:
        if chosen := [rank for q, rank in ranks if name in (q.kind, q.language, "all")]:
            found = sum(map(sq.in_top_three, chosen))
            share = f"{found} of {len(chosen)} ({found / len(chosen):.0%})"
            print(f"| {name} | {share} | {chosen.count(1)} |")
    print(f"\nThe note on missing words also stood above {noted} queries that have an answer.")
    for language in sq.HOMES:
        print(
            f"{language}.json: {gzipped_size(site, f'search/{language}.json') // 1000} KB gzipped"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("queries", nargs="?", type=Path, default=sq.TUNED)
    parser.add_argument("--site", type=Path, default=ROOT / "site", help="the built site")
    options = parser.parse_args()
    if not (options.site / "search").is_dir():
        parser.error(f"{options.site} is no built site; run mkdocs build first")
    score(sq.read_queries(options.queries), options.site)
