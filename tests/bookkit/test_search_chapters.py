"""Search in a book whose two chapters define the same things."""

import json

import pytest

from bookkit.render.search_index import in_columns
from tests.benchmarks.search_queries import engine


def chapter(n):
    entries = [
        {"kind": "page", "number": f"{n}.1", "title": "Bells"},
        {"kind": "section", "anchor": "bell", "text": "The precision.", "terms": ["precision"]},
        {"kind": "equation", "anchor": "eq", "number": f"{n}.{100 - 10 * n}", "formula": "a=b^2"},
        {"kind": "exercise", "anchor": "ex", "number": f"{n}.5", "title": "Prove it"},
    ]
    return {"url": f"ch{n}/", "role": "chapter", "chapter": n, "entries": entries}


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    glossary = [{"anchor": "term-precision", "en": ["precision"], "ko": ["정밀도"]}]
    index = {"language": "en", "glossary": glossary} | in_columns([chapter(1), chapter(2)])
    path = tmp_path_factory.mktemp("search") / "en.json"
    path.write_text(json.dumps(index), encoding="utf-8")
    with engine(path) as ask:
        yield ask


@pytest.mark.parametrize(
    ("query", "anchor"), [("precision", "bell"), ("a = b^2", "eq"), ("exercise 5", "ex")]
)
@pytest.mark.parametrize(("reading", "first"), [("", "ch1/"), ("ch1/", "ch1/"), ("ch2/", "ch2/")])
def test_the_readers_chapter_comes_first_or_else_the_earliest(ask, query, anchor, reading, first):
    assert ask(query, reading)["results"][0]["url"] == f"{first}#{anchor}"


def test_a_full_number_reaches_another_chapter(ask):
    assert ask("exercise 1.5", "ch2/")["results"][0]["url"] == "ch1/#ex"
