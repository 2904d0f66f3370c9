"""Plant slips in every evaluated formula and number, and report the share that the checks catch."""

import argparse
import contextlib
import io
import multiprocessing
import os
import sys
from collections import Counter, defaultdict
from pathlib import Path

import pytest

from bookkit.checker.mutants import Slip, slips
from bookkit.checker.notation import read
from bookkit.checker.replay import Outcome, replay, sizes
from tests.identities.book import LEDGER, find
from tests.identities.inline_slips import Planter
from tests.project import BOOK

TARGET = 0.95
COLUMNS = {
    Outcome.CAUGHT: "wrong value",
    Outcome.SURVIVED: "survived",
    Outcome.UNDECIDED: "out of time",
    Outcome.BROKEN: "no value",
    Outcome.UNCHANGED: "no change",
}
Results = dict[tuple[str, Slip], Outcome]  # by place and name


class Recorder:
    """A pytest plugin that keeps the cases of each test that passes."""

    def __init__(self):
        self.cases = defaultdict(list)

    def pytest_runtest_logreport(self, report):
        if report.when == "call" and report.passed:
            for formula, case in LEDGER.cases:
                self.cases[formula].append(case)


def plant(path: Path) -> tuple[Results, str]:
    """The outcome of each slip in the formulas of one test file, and what failed without any."""
    recorder, inline, output = Recorder(), Planter(), io.StringIO()
    arguments = [str(path), "-q", "-n0", "--tb=line", "-p", "no:cacheprovider"]
    with contextlib.redirect_stdout(output):
        code = pytest.main(arguments, [recorder, inline])
    results = inline.results
    for formula, cases in recorder.cases.items():
        tex, name = find(formula).tex, f"{find(formula).place} {formula}"
        for slip in slips(tex, sizes(cases)):
            results[name, slip] = replay(slip, read(tex), cases)
    return results, output.getvalue() if code else ""


def share(counts: Counter) -> float:
    """Slips that have no value or change nothing earn no credit and no blame."""
    decided = counts[Outcome.CAUGHT] + counts[Outcome.SURVIVED] + counts[Outcome.UNDECIDED]
    return counts[Outcome.CAUGHT] / decided if decided else 0.0


def by_chapter(results: Results) -> dict[str, Counter]:
    counts = defaultdict(Counter)
    for (name, _), outcome in results.items():
        counts[name.removeprefix("docs/en/").partition("/")[0]][outcome] += 1
    return counts


def report(results: Results, listed: list[Outcome]) -> str:
    lines = []
    for wanted in (outcome for outcome in listed if outcome in results.values()):
        lines += [f"{COLUMNS[wanted].capitalize()}:"]
        lines += [
            f"  {name}  {slip}" for (name, slip), outcome in results.items() if outcome is wanted
        ]
    by_page, by_kind = defaultdict(Counter), defaultdict(Counter)
    for (name, slip), outcome in results.items():
        by_page[name.removeprefix("docs/en/").partition(":")[0]][outcome] += 1
        by_kind[slip.kind][outcome] += 1
    total = defaultdict(Counter)
    for (_, slip), outcome in results.items():
        total["all inline" if slip.kind.startswith("inline") else "all displayed"][outcome] += 1
    total[f"total of {len(results)} slips"] = Counter(results.values())
    for table in (by_page, by_kind, by_chapter(results), total):
        lines += ["", " " * 34 + "".join(f"{c:>13}" for c in (*COLUMNS.values(), "caught"))]
        for name, counts in sorted(table.items()):
            cells = "".join(f"{counts[outcome]:>13}" for outcome in COLUMNS)
            lines += [f"{name:<34}{cells}{share(counts):>13.1%}"]
    return "\n".join(lines)


def main() -> int:
    pages = {name.removesuffix(".md"): BOOK.test_file(name) for name in BOOK.manifest.sections}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", help="such as ch1/gaussian; the default is every page")
    parser.add_argument("--all", action="store_true", help="list every slip that was not caught")
    arguments = parser.parse_args()
    names = [name.replace("_", "-") for name in arguments.pages] or list(pages)
    if unknown := set(names) - set(pages):
        parser.error(f"no checks for {', '.join(sorted(unknown))}; choose from {', '.join(pages)}")
    results: Results = {}
    failures = ""
    with multiprocessing.Pool(min(len(names), os.cpu_count() or 1), maxtasksperchild=1) as pool:
        for found, failed in pool.imap(plant, [pages[name] for name in names]):
            results |= {key: min(o, results.get(key, o)) for key, o in found.items()}
            failures += failed
    others = [Outcome.BROKEN, Outcome.UNCHANGED] if arguments.all else []
    print(report(results, [*others, Outcome.UNDECIDED, Outcome.SURVIVED]))
    if failures:
        print(f"\nSome checks fail with no slip planted, and were left out:\n{failures}")
    lowest = min(map(share, by_chapter(results).values()), default=0)
    return int(bool(failures) or lowest < TARGET)


if __name__ == "__main__":
    sys.exit(main())
