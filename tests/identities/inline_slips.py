"""Plant slips in the numbers and inline maths that a test reads, and run that test again."""

import re

import pytest
from hypothesis import Phase, settings

from bookkit.checker.errors import NotationError
from bookkit.checker.mutants import REVERSED, Slip, slips
from bookkit.checker.printed import in_notation, is_closed
from bookkit.checker.replay import Outcome
from tests.identities.book import LEDGER


def slips_in(tex: str) -> list[Slip]:
    if tex in REVERSED:
        return [Slip("inline inequality", tex, 0, len(tex), REVERSED[tex])]
    if is_closed(tex):  # the last digit of each numeral
        return [
            Slip("inline digit", tex, *digit.span(), str((int(digit[0]) + 1) % 10))
            for digit in re.finditer(r"\d(?![\d.]|\{,\})", tex)
        ]
    try:
        found = slips(in_notation(tex))
    except NotationError:  # a sign
        return []
    return [Slip(f"inline {s.kind}", s.original, s.start, s.end, s.replacement) for s in found]


def slipped(slip: Slip) -> str:
    if slip.kind == "inline digit":
        return slip.original[: slip.start] + slip.replacement + slip.original[slip.end :]
    return slip.tex.strip()


class Planter:
    """A pytest plugin. Its results have the form of those for displays."""

    def __init__(self):
        self.results = {}

    def pytest_sessionstart(self):
        # A failure is the aim here, so there is no need to shrink it.
        phases = [Phase.explicit, Phase.generate]
        settings.register_profile("slips", settings(), phases=phases, report_multiple_bugs=False)
        settings.load_profile("slips")

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_call(self, item):
        if not (page := getattr(item.module, "page", None)):
            return (yield)
        page.parts_read.clear()
        result = yield
        ledger = vars(LEDGER).copy()
        for part in sorted(page.parts_read, key=lambda part: (page.owner[part].place, part.start)):
            for slip in slips_in(page.tex(part)):
                key = (f"{page.owner[part].place} at {part.start}", slip)
                if self.results.get(key) is not Outcome.CAUGHT:
                    outcome = self._outcome(item, page, {part: slipped(slip)})
                    self.results[key] = min(outcome, self.results.get(key, outcome))
        vars(LEDGER).update(ledger)
        return result

    def _outcome(self, item, page, planted) -> Outcome:
        LEDGER.clear()
        page.planted = planted
        try:
            item.runtest()
        except (AssertionError, pytest.fail.Exception):
            return Outcome.CAUGHT
        except Exception:  # whatever it is, it fails the test
            return Outcome.BROKEN
        finally:
            page.planted = {}
        return Outcome.SURVIVED
