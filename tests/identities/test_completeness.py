"""Each chapter holds all that the manifest says, and each section has all its parts."""

import re
from itertools import pairwise

import pytest

from bookkit.compute.results import program
from bookkit.source import LANGUAGES, Directive
from bookkit.source.blocks import NAMES_A_PROGRAM
from bookkit.source.exercises import exercises
from tests.project import BOOK, ROOT

CHAPTERS, SECTIONS = BOOK.manifest.chapters, BOOK.manifest.sections


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.folder)
def test_every_number_of_a_chapter_is_present_once(chapter):
    ids = [item.id for name in chapter.pages for item in BOOK.page("en", name).items]
    for kind, numbers in chapter.numbers.items():
        found = (re.fullmatch(rf"{kind}-{chapter.number}-(\d+)", name) for name in ids)
        assert sorted(int(match[1]) for match in found if match) == list(numbers), kind


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_exercise_has_a_hint_and_then_a_solution(language):
    for name in SECTIONS:
        blocks = BOOK.page(language, name).body.children
        starts = [index for index, block in enumerate(blocks) if block.kind == "heading"]
        for start, stop in pairwise([*starts, len(blocks)]):
            if blocks[start].item.id.startswith("ex-"):
                boxes = [b.attrs["kind"] for b in blocks[start:stop] if "folded" in b.attrs]
                assert boxes[:2] == ["hint", "solution"], blocks[start].item.place


def test_every_exercise_and_nothing_else_has_a_difficulty():
    found = {each.id for name in SECTIONS for each in exercises(BOOK.page("en", name).body)}
    assert found == set(BOOK.difficulty)


@pytest.mark.parametrize("name", SECTIONS)
def test_a_section_has_its_test_file_and_its_problems(name):
    page = BOOK.page("en", name)
    problems = [i for i in page.items if isinstance(i, Directive) and i.kind == "answer"]
    assert BOOK.test_file(name).is_file()
    assert len(problems) in (2, 3) or not page.title.title[0].isdigit()


@pytest.mark.parametrize("name", SECTIONS)
def test_each_check_is_described_in_both_languages_and_no_description_is_left_over(name):
    descriptions = BOOK.descriptions[name]
    assert set(descriptions) == set(BOOK.tests_of(name)), "see checks.yml in the section's folder"
    for test, words in descriptions.items():
        for part in (words.title, words.assumptions):
            assert part["en"] and re.search("[가-힣]", part["ko"]), test
            english, korean = (set(re.findall(r"\$.*?\$", part[each])) for each in ("en", "ko"))
            assert english == korean, test


def test_no_program_or_test_file_is_left_without_a_page():
    used = {program(BOOK, directive) for directive in BOOK.directives(*NAMES_A_PROGRAM)}
    used |= {path for path in map(BOOK.derivations_file, SECTIONS) if path.is_file()}
    assert set((ROOT / "docs/_sections").rglob("*.py")) == used
    assert set((ROOT / "tests/identities").glob("ch*/test_*.py")) == set(
        map(BOOK.test_file, SECTIONS)
    )


def test_korean_formulas_have_korean_names():
    named = (formula for formula in BOOK.formulas("ko") if formula.name)
    assert [formula.place for formula in named if not re.search("[가-힣]", formula.name)] == []
