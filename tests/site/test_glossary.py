"""The glossary's page."""

import pytest
from bs4 import BeautifulSoup

from tests.project import BOOK


@pytest.mark.parametrize("prefix", ["", "en/"])
def test_the_page_shows_every_spelling_and_links_to_definitions(site, prefix):
    html = (site / f"{prefix}glossary/index.html").read_text(encoding="utf-8")
    rows = {row.td["id"]: row for row in BeautifulSoup(html, "html.parser").select("tbody tr")}
    assert len(rows) == len(BOOK.glossary)
    for term in BOOK.glossary:
        for name in (term.english, term.korean, *term.english_other, *term.korean_other):
            assert name in rows[term.anchor].text
    assert rows["term-covariance"].a["href"].startswith("../ch1/expectations/#")
