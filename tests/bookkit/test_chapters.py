"""Two chapters may use the same name for a page, an example, a live figure and a problem."""

import json
from urllib.parse import parse_qs, urljoin, urlsplit
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from tests.benchmarks.search_queries import indexed_pages

CHAPTERS = pytest.mark.parametrize("n", [8, 9])
LANGUAGES = pytest.mark.parametrize("prefix", ["", "en/"])


@pytest.fixture
def visit(built_small_book):
    def visit(address):
        return BeautifulSoup(built_small_book.read(f"site/{address}index.html"), "html.parser")

    return visit


@CHAPTERS
@LANGUAGES
def test_each_chapter_shows_its_own_programs_and_tests(built_small_book, visit, n, prefix):
    page = visit(address := f"{prefix}ch{n}/squares/")

    def target(selector, attribute="href"):
        return urlsplit(urljoin(address, page.select_one(selector)[attribute])).path

    assert page.select_one(".snippet-output").text == f"sum < {2 + n}\n"
    assert (f"step {n}" if prefix else f"{n}단계") in page.select_one(".snippet svg").text
    assert json.loads(page.select_one(".answer-check")["data-values"])["answer"] == 100 * n
    frames = json.loads(built_small_book.read("site/" + target(".explorer", "data-frames")))
    assert f"{2 * n}.000" in frames["strings"]
    assert f"a={n}" in visit(target(".status")).article.text
    assert f"sum < {2 + n}" in visit(target(".notebook-link")).select_one(".jp-Notebook").text


def test_the_manifest_gives_the_menu_the_contents_and_the_order(visit):
    home = visit("en/")
    assert [h.text for h in home.select(".contents h3")] == ["8. Eight", "9. Nine"]
    assert [a["href"] for a in home.select(".contents a")] == ["ch8/squares/", "ch9/squares/"]
    assert home.select_one("a.ref")["href"] == "ch9/squares/#eq-9-1"
    menu = visit("ch8/squares/").select_one(".md-nav--primary").text
    assert menu.index("8. 여덟") < menu.index("8.1 제곱") < menu.index("9. 아홉")
    assert "Eight" not in menu
    following = visit("en/ch8/squares/").select_one("link[rel=next]")["href"]
    assert urljoin("en/ch8/squares/", following) == "en/ch9/squares/"


def test_search_knows_the_chapter_of_each_page(built_small_book):
    pages = indexed_pages(built_small_book.root / "site", "en")
    sections = {page["url"]: page["chapter"] for page in pages if page["role"] == "chapter"}
    assert sections == {"en/ch8/squares/": 8, "en/ch9/squares/": 9}


def test_the_sitemap_holds_every_page(built_small_book):
    site = built_small_book.root / "site"
    listed = {loc.text for loc in ElementTree.parse(site / "sitemap.xml").iterfind(".//{*}loc")}
    pages = (path.relative_to(site).as_posix() for path in site.rglob("index.html"))
    assert listed == {f"https://example.org/book/{p.removesuffix('index.html')}" for p in pages}


@pytest.mark.parametrize("address", ["en/ch9/squares/", "notebooks/ch9/squares/"])
def test_a_page_leads_back_to_its_source_and_to_a_report(visit, address):
    report, source = (link["href"] for link in visit(address).select(".way-back a"))
    language = "en" if address.startswith("en/") else "ko"
    assert source == f"https://example.org/a/b/blob/main/docs/{language}/ch9/squares.md"
    assert report.startswith("https://example.org/a/b/issues/new?")
    form = parse_qs(urlsplit(report).query)
    assert f"https://example.org/book/{address}" in form["body"][0]
    assert "9.1" in form["title"][0]
