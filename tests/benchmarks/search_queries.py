"""Files of queries, and the search engine under Deno to put them to.

The columns are `language`, `kind`, `query` and `answers`. The answers, of which any will do, are
passages such as `ch1/gaussian#eq-1-55`. A bare page is its top entry, and `page#*` is anywhere on
it. The answer `absent` asks for the note on words that the book lacks.
"""

import csv
import json
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from deno import find_deno_bin

from tests.project import ROOT

TUNED = Path(__file__).with_suffix(".tsv")  # model-labelled, and in view while the search was made
COLUMNS = ["language", "kind", "query", "answers"]
HOMES = {"ko": "", "en": "en/"}


@dataclass(frozen=True)
class Query:
    language: str
    kind: str
    query: str
    answers: str

    @property
    def passages(self) -> list[str]:
        return [] if self.answers == "absent" else [passage(a) for a in self.answers.split()]

    def rank(self, results: list[list[str]], noted: bool) -> int | None:
        """The place, from 1, of the first result that links to an answer. The note stands first."""
        if not self.passages:
            return 1 if noted else None
        for rank, links in enumerate(results, start=1):
            if any(fnmatchcase(passage(link), one) for link in links for one in self.passages):
                return rank
        return None


def passage(address: str) -> str:
    """`page#anchor`, in either language."""
    page, _, anchor = address.removeprefix("en/").partition("#")
    return f"{page.strip('/')}#{anchor}"


def read_queries(path: Path = TUNED) -> list[Query]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
    if header != COLUMNS:
        raise SystemExit(f"{path}:1: the columns must be {', '.join(COLUMNS)}")
    for line, row in enumerate(rows, start=2):
        if row and (len(row) != len(COLUMNS) or row[0] not in HOMES or not row[3].strip()):
            raise SystemExit(f"{path}:{line}: a row needs ko or en, a kind, a query and answers")
    return [Query(*row[:3], row[3].strip()) for row in rows if row]


def indexed_pages(site: Path, language: str) -> list[dict]:
    """The pages of the index, with its columns turned back into entries."""
    index = json.loads((site / "search" / f"{language}.json").read_text(encoding="utf-8"))
    rows = (
        {field: value for field, value in zip(index["columns"], row, strict=True) if value}
        for row in zip(*index["columns"].values(), strict=True)
    )
    return [
        page | {"entries": [next(rows) for _ in range(page["entries"])]} for page in index["pages"]
    ]


def entries(site: Path, language: str) -> list[dict]:
    return [
        entry | {"address": page["url"] + (f"#{entry['anchor']}" if "anchor" in entry else "")}
        for page in indexed_pages(site, language)
        for entry in page["entries"]
    ]


@contextmanager
def engine(index: Path):
    """Yield a function from a query, and the page it is typed on, to what the box is sent."""
    command = [find_deno_bin(), "run", "--quiet", "--allow-read", "build/ask.ts", index.resolve()]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=ROOT / "docs/_scripts", **pipes) as deno:

        def ask(query, page=""):
            print(json.dumps({"query": query, "page": page}), file=deno.stdin, flush=True)
            return json.loads(deno.stdout.readline())

        yield ask


def rank_of(query: Query, answer: dict) -> int | None:
    return query.rank([[result["url"]] for result in answer["results"]], bool(answer["missing"]))


def in_top_three(rank: int | None) -> bool:
    return rank is not None and rank <= 3
