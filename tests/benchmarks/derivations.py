"""Score "Check my derivation" on labelled lines.

    python -m tests.benchmarks.derivations lines.tsv [--all]

The columns are the exercise (1.5 or ex-1-5), the earlier lines joined by ` ;; `, the line, and
`right` or `wrong`. A header, and rows that open with #, are passed over.
"""

import argparse
import time
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from bookkit.derivations import check
from tests.bookkit.derivations.exercises import DERIVATIONS


class Score(NamedTuple):
    exercise: str
    line: str
    right: bool
    verdict: str
    message: str
    seconds: float

    @property
    def agrees(self):
        return self.verdict == ("true" if self.right else "false")


def score(exercise, earlier, line, truth):
    if truth not in ("right", "wrong"):
        raise ValueError(f"the last column must be right or wrong, not {truth!r}: {line}")
    name = "ex-" + exercise.removeprefix("ex-").replace(".", "-")
    lines = [*filter(None, earlier.split(" ;; ")), line]
    verdict, message, seconds = "unread", "", 0.0
    start = time.process_time()
    for result in check(DERIVATIONS[name], "\n".join(lines), "en"):
        if result["line"] == len(lines):
            verdict, message = result["verdict"], result["message"]
            seconds = time.process_time() - start
        start = time.process_time()
    return Score(name, line, truth == "right", verdict, message, seconds)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("lines", type=Path)
    parser.add_argument("--all", action="store_true", help="list the unread lines too")
    arguments = parser.parse_args()
    rows = [row.split("\t") for row in arguments.lines.read_text(encoding="utf-8").splitlines()]
    scores = [
        score(*row) for row in rows if row[0].lower() not in ("", "exercise") and row[0][0] != "#"
    ]
    judged = sum(s.verdict != "unread" for s in scores)
    print(f"With a verdict: {judged} of {len(scores)} ({judged / len(scores):.0%})")
    for title, right, verdict in [("False", False, "true"), ("True", True, "false")]:
        kind = [s for s in scores if s.right == right]
        wrong = sum(s.verdict == verdict for s in kind)
        print(f"{title} lines called {verdict}: {wrong} of {len(kind)}")
    tried = Counter(s.exercise for s in scores)
    agreed = Counter(s.exercise for s in scores if s.agrees)
    worst = min(tried, key=lambda exercise: agreed[exercise] / tried[exercise])
    print(f"Worst exercise: {worst}, with {agreed[worst]} of {tried[worst]} judged as labelled")
    slowest = max(scores, key=lambda s: s.seconds)
    print(f"Slowest line: {slowest.seconds:.2f} s of CPU, in {slowest.exercise}: {slowest.line}")
    for s in scores:
        if not s.agrees and (arguments.all or s.verdict != "unread"):
            print(f"  {s.exercise}, called {s.verdict}: {s.line}\n    {s.message}")


if __name__ == "__main__":
    main()
