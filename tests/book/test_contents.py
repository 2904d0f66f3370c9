"""The book holds all of chapter 1, and the built site is whole."""

import itertools
import re
from html import unescape
from urllib.parse import unquote, urljoin, urlsplit

import pytest

import prmlbook as pb
from _hooks import source

ITEMS = source.items("en")


@pytest.mark.parametrize(
    ("kind", "first", "last"), [("eq", 1, 152), ("fig", 2, 31), ("table", 1, 3), ("ex", 1, 41)]
)
def test_every_number_of_the_chapter_is_present_once(kind, first, last):
    numbers = [int(m[1]) for item in ITEMS if (m := re.fullmatch(rf"{kind}-1-(\d+)", item.id))]
    assert sorted(numbers) == list(range(first, last + 1))


@pytest.mark.parametrize("language", ["ko", "en"])
def test_every_exercise_has_a_hint_and_a_solution(language):
    text = "\n".join(source.page_text(language, page) for page in source.page_names(language))
    exercises = [part for part in re.split(r"\n#{1,3} ", text) if re.match(r".*\{#ex-1-", part)]
    assert len(exercises) == 41
    assert [
        e[:20] for e in exercises if not re.search(r"\?{3} hint.*\?{3} solution", e, re.S)
    ] == []


def test_every_section_ends_with_two_or_three_problems():
    sections = [i.page for i in ITEMS if getattr(i, "level", 0) == 1 and i.title[0].isdigit()]
    problems = [item.page for item in ITEMS if getattr(item, "kind", "") == "answer"]
    assert sections
    assert [page for page in sections if problems.count(page) not in (2, 3)] == []


@pytest.fixture(scope="module")
def pages(site):
    return {
        "/" + path.relative_to(site).as_posix().removesuffix("index.html"): path.read_text("utf-8")
        for path in site.rglob("index.html")
    }


def test_every_link_is_relative_and_arrives(site, pages):
    """This covers the links that the hooks write, which MkDocs does not see."""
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
