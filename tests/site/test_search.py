"""What search finds, asked of the engine under Deno."""

import re
import unicodedata

import pytest

from tests.benchmarks.search_queries import (
    HOMES,
    engine,
    entries,
    in_top_three,
    rank_of,
    read_queries,
)
from tests.browser.harness import gzipped_size
from tests.project import BOOK

REPEATS = ("glossary/", "equations", "exercises/", "notebooks/", "checks/", "problems/")
LABELS = {
    "equation": {"ko": "식 ({})", "en": "eq. {}"},
    "exercise": {"ko": "연습문제 {}", "en": "Exercise {}"},
    "figure": {"ko": "그림 {}", "en": "Figure {}"},
    "table": {"ko": "표 {}", "en": "Table {}"},
    "section": {"ko": "{}절", "en": "section {}"},
}


@pytest.fixture(scope="module")
def ask(site):
    with engine(site / "search/ko.json") as ko, engine(site / "search/en.json") as en:
        yield lambda language, text: {"ko": ko, "en": en}[language](text)


@pytest.fixture(scope="module")
def find(ask):
    """The addresses of the results, from the root of the site."""
    return lambda language, text: [result["url"] for result in ask(language, text)["results"]]


def test_numbers_come_first_and_nearly_all_else_in_the_top_three(ask):
    ranks = {query: rank_of(query, ask(query.language, query.query)) for query in read_queries()}
    assert [query for query, rank in ranks.items() if query.kind == "number" and rank != 1] == []
    missed = [query for query, rank in ranks.items() if not in_top_three(rank)]
    assert len(missed) <= 0.05 * len(ranks), missed


@pytest.mark.parametrize("language", HOMES)
def test_every_numbered_item_is_found_by_its_number_and_shown_without_tex(ask, site, language):
    numbered = [e for e in entries(site, language) if e["kind"] in LABELS and "number" in e]
    equations = sum(len(chapter.numbers["eq"]) for chapter in BOOK.manifest.chapters)
    assert sum(entry["kind"] == "equation" for entry in numbered) == equations
    for entry in numbered:
        query = LABELS[entry["kind"]][language].format(entry["number"])
        first = ask(language, query)["results"][0]
        assert first["url"] == entry["address"], query
        assert not re.search(r"[\\$\ue000-\ue003]|math[a-z]{2}\b|frac\b|aligned", first["html"])


@pytest.mark.parametrize(
    "typed", ["1.2.2 F1", "(1.2.2, f1)", "formula 1.2.2 (F1)", "1.2.2절 식 F1"]
)
def test_an_unnumbered_formula_is_found_by_its_section_and_label(find, typed):
    first = next(f for f in BOOK.formulas() if f.page == "ch1/expectations.md" and not f.number)
    assert find("ko", typed)[0] == f"ch1/expectations/#{first.id}"


def test_a_bare_number_offers_equation_exercise_figure_and_section(find):
    assert find("ko", "1.4")[:4] == [
        "ch1/curve-fitting/#eq-1-4",
        "ch1/densities/#ex-1-4",
        "ch1/curve-fitting/#fig-1-4",
        "ch1/dimensionality/",
    ]


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("1.5 decision theory", "ch1/decision-theory/"),
        ("1.5 분산", "ch1/expectations/#ex-1-5"),
        ("1.5 증명", "ch1/probability/#eq-1-5"),
        ("1장 5절", "ch1/decision-theory/"),
        ("chapter 1 exersise 5", "ch1/expectations/#ex-1-5"),
        ("식 1-39를", "ch1/expectations/#eq-1-39"),
        ("Eq.1.39", "ch1/expectations/#eq-1-39"),
        ("Ex.1.5", "ch1/expectations/#ex-1-5"),
        ("Section 1.6", "ch1/entropy/"),
        ("1.2 Probability Theory", "ch1/probability/"),
        ("1.1 다항식 곡선 피팅", "ch1/curve-fitting/"),
        ("chapter 1.3", "ch1/model-selection/"),
    ],
)
def test_the_words_around_a_number_say_which_item_is_meant(find, typed, address):
    assert find("ko", typed)[0] == address


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("뮤추얼 인포메이션", "mutual information"),
        ("디시전바운더리가", "decision boundary"),
        ("노말 이퀘이션", "normal equations"),
        ("둣개ㅔㅛ", "entropy"),  # the same keys, with the keyboard left in Korean
        ("D_KL(P||Q)", "KL(p||q)"),
        ("I(X;Y)", "I[x,y]"),
        ("scipy.stats.vonmises", "von Mises distribution"),
        ("stats.dirichlet(alpha)", "Dirichlet"),
        ("sklearn.linear_model.Lasso", "lasso"),
    ],
)
def test_another_way_of_writing_finds_the_same_place(find, typed, meant):
    assert find("ko", typed)[0] == find("ko", meant)[0]


@pytest.mark.parametrize(
    ("language", "typed", "passage"),
    [
        ("en", "why is KL always positive", "relative-entropy/#eq-1-118"),
        ("ko", "KL이 항상 0 이상인 이유", "relative-entropy/#eq-1-118"),
        ("en", "closed form of ridge regression", "curve-fitting/#eq-ridge-equations"),
        ("ko", "가우시안의엔틀", "differential-entropy/#eq-1-110"),
        ("en", "-sum p log p", "entropy/#eq-1-93"),
        ("en", "(X^T X)^-1 X^T y", "curve-fitting/#eq-least-squares-weights"),
        ("en", "b = (A'A)^{-1} A'z", "curve-fitting/#eq-least-squares-weights"),
        ("en", "likelihood*prior", "bayesian-probability/#eq-1-44"),
    ],
)
def test_a_readers_own_words_and_symbols_find_the_passage(ask, find, language, typed, passage):
    assert f"{HOMES[language]}ch1/{passage}" in find(language, typed)[:3]
    assert ask(language, typed)["missing"] == []


@pytest.mark.parametrize(
    ("language", "typed", "missing"),
    [
        ("en", "Poisson distribution", "Poisson distribution"),
        ("en", "random forest", "random forest"),
        ("en", "mean of a Weibull distribution", "Weibull"),
        ("en", "apple entropy", "apple entropy"),  # each word is there, but never both
        ("ko", "포아송 분포의 평균", "포아송 분포"),
        ("ko", "연습문제 1.99", "1.99"),
    ],
)
def test_what_the_book_lacks_is_named(ask, language, typed, missing):
    assert ask(language, typed)["missing"] == [missing]


@pytest.mark.parametrize("language", HOMES)
def test_a_page_outside_the_chapters_is_found_by_its_title(find, site, language):
    for name in set(BOOK.manifest.pages) - {*BOOK.manifest.sections, "index.md"}:
        address = HOMES[language] + name.removesuffix(".md") + "/"
        assert address in find(language, BOOK.page(language, name).title.title)[:3]


@pytest.mark.parametrize("language", HOMES)
def test_every_spelling_in_the_glossary_finds_what_the_books_own_name_finds(find, language):
    lost = []
    for term in BOOK.glossary:
        best = find(language, (term.korean if language == "ko" else term.english)[0] + " ")[0]
        assert best.startswith("en/") == (language == "en")
        names = (*term.english, *term.korean)
        page = best.partition("#")[0]
        lost += [n for n in names if not any(a.startswith(page) for a in find(language, n)[:3])]
    assert lost == []


@pytest.mark.parametrize(
    "typed", ["공분산을", "공분산이란", unicodedata.normalize("NFD", "공분산"), "공분ㅅ", "공분사"]
)
def test_korean_is_found_however_it_was_typed(find, typed):
    assert find("ko", typed)[0] == find("ko", "공분산")[0] == "ch1/expectations/#covariance"


def test_one_slip_of_the_finger_in_a_term_is_forgiven(find):
    slips = {}
    for number, term in enumerate(BOOK.glossary):
        if word := re.search(r"[a-z]{7,}", name := term.english[0]):
            at = word.start() + 1 + number % 5
            middle = (name[at + 1], name[at + 1] + name[at], "n" + name[at + 1])[number % 3]
            slips[name[:at] + middle + name[at + 2 :]] = name
    lost = [slip for slip, name in slips.items() if find("en", name)[0] not in find("en", slip)[:3]]
    assert len(lost) <= 0.05 * len(slips), lost  # a slip can spell another word


@pytest.mark.parametrize("language", HOMES)
def test_a_definition_outranks_the_glossary_indexes_and_notebooks(find, language):
    for query in ("covariance", "entropy", "Bayesian curve fitting"):
        first, *others = (a.removeprefix(HOMES[language]) for a in find(language, query)[:5])
        assert first.startswith("ch1/")
        assert not any(a.startswith(REPEATS) for a in others)


@pytest.mark.parametrize(
    "query", ["xqzvk", "양자역학", "Exercise 1.99", "1.999", "\\", "((((", "}}^_", "constructorr"]
)
def test_a_query_that_matches_nothing_finds_nothing(find, query):
    assert find("en", query) == []


@pytest.mark.parametrize("piece", ["the variance of a sum ", "공분산을", "\\frac{", "a_", "1."])
def test_a_pasted_page_is_read_only_as_far_as_the_limit(find, piece):
    assert find("en", piece * 5000) == find("en", (piece * 5000)[:160])


@pytest.mark.parametrize("language", HOMES)
def test_the_index_is_small_and_every_entry_has_its_anchor(site, language):
    assert gzipped_size(site, f"search/{language}.json") <= 500_000
    pages = {}
    for entry in entries(site, language):
        folder, _, anchor = entry["address"].partition("#")
        if folder not in pages:
            pages[folder] = (site / folder / "index.html").read_text(encoding="utf-8")
        assert not anchor or f' id="{anchor}"' in pages[folder], entry["address"]


@pytest.mark.parametrize("script", ["search/worker.js", "assets/book.js"])
def test_no_script_looks_behind_which_safari_16_0_cannot(site, script):
    assert not re.search(r"\(\?<[=!]", (site / script).read_text(encoding="utf-8"))
