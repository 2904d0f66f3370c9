"""Reading formulas and directives out of a page, and taking a derivation apart."""

import pytest

from bookkit.source import BookError, parse, tex


def read(text):
    return parse(text, "en", "page.md").items


def test_a_formula_is_read_wherever_it_is_indented_but_not_in_code():
    text = '```\n$$ x $$\n```\n\n??? hint\n    $$\n    a = b \\tag{1.40}\n    $$ {name="Same"}\n'
    (formula,) = read(text)
    assert (formula.id, formula.tex, formula.name) == ("eq-1-40", "a = b", "Same")
    assert formula.place == "docs/en/page.md:6"


def test_words_know_their_line_and_quotation_marks_curl_before_a_particle():
    text = '# A {#a}\n\n!!! note\n    첫 줄\n    "$x_*$"를 [(1.2)]와 *$y_*$*\n'
    nodes = list(parse(text, "ko", "page.md").body.walk())
    assert [(n.text, n.line) for n in nodes if n.kind == "math"] == [("x_*", 5), ("y_*", 5)]
    assert [n.attrs["href"] for n in nodes if n.kind == "link"] == ["#eq-1-2"]
    assert next(n for n in nodes if n.kind == "paragraph").plain == "첫 줄\n“x_*”를 (1.2)와 y_*"


def test_a_program_is_looked_for_in_the_folder_of_its_page():
    page = parse("::example bell\n\n::example home/first_run", "en", "ch2/the-gaussian.md")
    assert [item.target for item in page.items] == ["ch2/the_gaussian/bell", "home/first_run"]


def test_a_field_continues_on_the_next_line():
    (directive,) = read("::figure a/b #fig-c\nalt: One: two\n  three\ncaption: Four")
    assert directive.fields == {"alt": "One: two three", "caption": "Four"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("$$ a = b $$", "needs either one"),
        ("$$ a = b \\tag{1.1} $$", "needs {name="),
        ("$$\na\n\n= b\n$$ {#eq-gap}", "a block of its own"),
        ("So $$a = b$$ holds.", "a block of its own"),
        ('$$ a $$ {#eq-a nmae="A"}', "nmae"),
        ("**분산(variance)**은", "opens or closes nothing"),
        ("## 분산", "needs an English id"),
        ("## 분산 {#분산}", "needs an English id"),
        ("::example a/b\nAnd prose.", "expected 'name: value'"),
    ],
)
def test_what_could_slip_past_the_checks_is_refused(text, cause):
    with pytest.raises(BookError, match=r"docs/en/page\.md:1") as error:
        read(text)
    assert cause in str(error.value)


def test_only_the_words_of_a_formula_may_be_translated():
    english, korean, other = (
        read(f"$$ a {sign} b && \\text{{{words}}} $$ {{#eq-a}}")[0].skeleton
        for sign, words in [("+", "by $x_{n}$"), ("+", "정의"), ("-", "정의")]
    )
    assert english == korean != other


def test_a_derivation_splits_only_at_its_own_level():
    matrix = r"\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}"
    steps = tex.steps(
        rf"\begin{{aligned}} A &= {matrix} && \text{{a \& b}} \\[2pt] &= \{{B\}} \end{{aligned}}"
    )
    assert steps == [("A", f"= {matrix}", r"\text{a \& b}"), ("", r"= \{B\}", "")]
    assert tex.steps("a = b") is None


@pytest.mark.parametrize(
    ("lines", "one"),
    [(r"&a \\ &= b \\ &\quad + c", True), (r"a &= b \\ &= c", False), (r"&a = b \\ &c = d", False)],
)
def test_only_a_single_statement_is_rejoined(lines, one):
    assert tex.is_one_line(tex.steps(rf"\begin{{aligned}}{lines}\end{{aligned}}")) is one
