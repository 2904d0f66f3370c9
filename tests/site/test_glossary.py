"""The glossary's page."""

from urllib.parse import urljoin

import pytest
from bs4 import BeautifulSoup

from tests.project import BOOK


@pytest.mark.parametrize("prefix", ["", "en/"])
def test_every_term_has_both_names_a_definition_and_a_link(site, prefix):
    html = (site / f"{prefix}glossary/index.html").read_text(encoding="utf-8")
    shown = {entry["id"]: entry for entry in BeautifulSoup(html, "html.parser").select("dl > div")}
    assert len(shown) == len(BOOK.glossary)
    for term in BOOK.glossary:
        entry = shown[term.anchor]
        assert term.english[0] in entry.dt.text and term.korean[0] in entry.dt.text
        assert len(entry.dd.text) > 6 and "$" not in entry.dd.text
        assert urljoin("glossary/", entry.a["href"]).startswith(term.page.removesuffix(".md"))
    assert shown["term-covariance"].a["href"] == "../ch1/expectations/#covariance"
    # A word that the book never uses has no entry, and its anchor leads to a related one.
    assert "term-specificity" not in shown
    assert shown["term-false-positive-rate"].select("#term-specificity")
