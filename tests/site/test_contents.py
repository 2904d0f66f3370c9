"""The built site is whole."""

import itertools
import re
from html import unescape
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from bs4 import BeautifulSoup

import prmlbook as pb


@pytest.fixture(scope="module")
def pages(site):
    return {
        "/" + path.relative_to(site).as_posix().removesuffix("index.html"): path.read_text("utf-8")
        for path in site.rglob("index.html")
    }


def test_every_link_is_relative_and_arrives(site, pages):
    """This covers the theme's links too, which the build does not see."""
    ids = {address: set(re.findall(r' id="([^"]+)"', html)) for address, html in pages.items()}
    broken = set()
    for address, html in pages.items():
        for link in set(re.findall(r'<(?:a|link|script|img) [^>]*(?:href|src)="([^"]*)"', html)):
            if link.startswith("https://") or f'rel="canonical" href="{link}' in html:
                continue
            target = urlsplit(urljoin(address, unescape(link)))
            path = target.path if target.path.endswith("/") else target.path + "/"
            found = path in pages or (site / target.path[1:]).is_file()
            anchored = not target.fragment or unquote(target.fragment) in ids.get(path, ())
            if link.startswith("/") or not (found and anchored):
                broken.add(f"{address} → {link}")
    assert broken == set()


def test_no_page_repeats_an_id(pages):
    repeated = {}
    for address, html in pages.items():
        # Material writes its own table of contents twice.
        ids = sorted(re.findall(r' id="([^"_][^"]*)"', html))
        repeated[address] = {a for a, b in itertools.pairwise(ids) if a == b}
    assert {address: ids for address, ids in repeated.items() if ids} == {}


def test_no_page_shows_raw_tex_or_markdown(pages):
    raw = {}
    for address, html in pages.items():
        article = html[html.index("<article") : html.index("</article>")]
        prose = re.sub(r"<(math|pre|code|svg)\b.*?</\1>|<[^>]*>", " ", article, flags=re.S)
        raw[address] = re.findall(
            r".{0,20}(?:\$|\\[a-zA-Z]{2}|\*\*|\[\(1\.|\?\?\?|!!!).{0,20}", prose
        )
    assert {address: found for address, found in raw.items() if found} == {}


def test_the_api_page_has_every_public_name(pages):
    assert [name for name in pb.__all__ if f'id="prmlbook.{name}"' not in pages["/en/api/"]] == []


def test_the_korean_api_page_marks_its_english(pages):
    entries = BeautifulSoup(pages["/api/"], "html.parser").select("[id^='prmlbook.']")
    assert {entry.find_parent(lang=True)["lang"] for entry in entries} == {"en"}


@pytest.mark.parametrize(
    ("address", "words"), [("/", ["PRML", "패턴 인식"]), ("/en/", ["PRML", "Pattern Recognition"])]
)
def test_a_home_page_names_its_subject_in_its_title(pages, address, words):
    title = BeautifulSoup(pages[address], "html.parser").title.text
    assert [word for word in words if word not in title] == []
