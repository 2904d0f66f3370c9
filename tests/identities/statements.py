"""Count the results and inline relations of each page, and list those that are not checked."""

import argparse
import sys

import pytest

from tests.identities.accounting import ACCOUNT, page_of
from tests.identities.claims import claims_of
from tests.identities.section import Section
from tests.project import BOOK

MOST_LISTED = 0.05
COLUMNS = ("relations", "numbers", "listed", "settings")


def counts(page: Section) -> list[int]:
    relations = sum(bool(claim.statement.signs) for claim in page.claims)
    links = sum(len(claims_of(statement)) for statement in page.statements if statement.signs)
    return [relations, len(page.claims) - relations, len(page.listed), links - relations]


def listed_share(pages: list[Section]) -> float:
    return sum(len(page.listed) for page in pages) / sum(len(page.claims) for page in pages)


def summary() -> int:
    pages = [page for name in BOOK.manifest.sections if (page := page_of(name))]
    for page in pages:
        for claim, reason in page.listed.items():
            print(f"{claim}\n    {reason}")
    rows = {page.page.name: counts(page) for page in pages}
    rows["all"] = [sum(column) for column in zip(*rows.values(), strict=True)]
    for name, row in {"": COLUMNS, **rows}.items():
        print(f"{name:<36}" + "".join(f"{cell:>11}" for cell in row))
    share = listed_share(pages)
    print(f"{share:.1%} are listed. Where a page's tests pass, the rest are checked.")
    return int(share > MOST_LISTED)


def remaining(name: str) -> int:
    """Run one page's tests, and print what they leave, even if some of them fail."""
    code = pytest.main([str(BOOK.test_file(name)), "-q", "-n0", "--tb=short", f"-knot {ACCOUNT}"])
    page = page_of(name) or Section(BOOK.page("en", name))
    left = page.unaccounted
    print(*left, sep="\n")
    print(f"Of {len(page.claims)}, {len(page.listed)} are listed and {len(left)} unaccounted for.")
    return int(bool(code or left))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", nargs="?", help="such as ch1/gaussian: print what is left on it")
    if not (page := parser.parse_args().page):
        return summary()
    if (name := page.replace("_", "-").removesuffix(".md") + ".md") not in BOOK.manifest.sections:
        parser.error(f"{name} is not one of {', '.join(BOOK.manifest.sections)}")
    return remaining(name)


if __name__ == "__main__":
    sys.exit(main())
