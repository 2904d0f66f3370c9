"""How a rendered page is cut into search entries."""

import json

import pytest

from _hooks.search.entries import add_anchors, page_entries
from _hooks.search.index import index_json

PAGE = """
<h1 id="spread">1.2.2 Spread<a class="headerlink" href="#spread">#</a></h1>
<p>It costs $5.</p>
<h2 id="variance">Variance</h2>
<p><strong>Try it.</strong> The <strong>variance</strong> is next.
Expand <span class="math">a. b &lt; c</span> thus:</p>
<div class="equation" id="eq-1-39" data-number="1.39" data-name="Shortcut">
<span class="math math-display">v = m \\tag{1.39}</span><span data-search-exclude>(1.39)</span>
</div>
<div class="admonition pitfall"><p class="admonition-title">Not so</p><p>Boxed.</p></div>
<div class="admonition pitfall"><p class="admonition-title">Nor so</p></div>
<p>Afterwards.</p>
<div class="snippet" id="example-spread-fit"><pre><span></span><code><span>pb</span>.<span
>fit_gaussian</span>(x); ax.set_xlabel("x")</code></pre><pre class="snippet-output">a.printed</pre>
<figure id="fig-1-4"><!--late 0--><figcaption><b>Figure 1.4</b> Four fits.</figcaption></figure>
</div>
<h3 id="ex-1-5">Exercise 1.5: Prove it</h3>
<p>Statement.</p>
<details class="solution"><summary>Solution</summary><p>Working.</p></details>
"""


def read(html=PAGE, name="ch1/spread.md"):
    return page_entries(add_anchors(html), name=name, url="ch1/spread/")


@pytest.fixture
def entries():
    return {entry.anchor: entry for entry in read()}


def test_each_thing_is_an_entry_with_its_kind_and_number():
    assert [(e.kind, e.anchor, e.number, e.title) for e in read()] == [
        ("page", "", "1.2.2", "Spread"),
        ("section", "variance", "", "Variance"),
        ("equation", "eq-1-39", "1.39", "Shortcut"),
        ("pitfall", "variance-pitfall", "", "Not so"),
        ("pitfall", "variance-pitfall-2", "", "Nor so"),
        ("example", "example-spread-fit", "", ""),
        ("figure", "fig-1-4", "1.4", ""),
        ("exercise", "ex-1-5", "1.5", "Prove it"),
        ("solution", "ex-1-5-solution", "1.5", "Prove it"),
    ]


def test_text_goes_to_the_entry_that_holds_it(entries):
    assert entries["variance"].text.endswith("thus: … Afterwards.")
    assert entries["variance-pitfall"].text == "Boxed."
    assert entries["fig-1-4"].text == "Four fits."
    assert entries["ex-1-5"].text == "Statement."
    assert entries["ex-1-5-solution"].text == "Working."


def test_an_equation_keeps_its_tex_and_the_sentence_before_it(entries):
    assert entries["eq-1-39"].formula == "v = m"
    assert entries["eq-1-39"].text == "Expand $a. b < c$ thus:"


def test_a_dollar_in_prose_does_not_open_maths(entries):
    assert "$" not in entries[""].text


def test_bold_defines_a_term_unless_it_opens_a_paragraph(entries):
    assert entries["variance"].terms == ["variance"]


def test_an_example_is_known_by_what_it_calls_apart_from_drawing(entries):
    assert entries["example-spread-fit"].terms == ["fit_gaussian"]


@pytest.mark.parametrize("name", ["equations.md", "notebooks/ch1/spread.md", "checks/spread.md"])
def test_a_page_that_repeats_the_book_gives_only_its_title(name):
    assert [(entry.title, entry.text) for entry in read(name=name)] == [("Spread", "")]


def test_an_entry_carries_its_title_in_the_other_language():
    korean = read(PAGE.replace("Shortcut", "간편 공식"))
    built = {"en": {"ch1/spread.md": read()}, "ko": {"ch1/spread.md": korean}}
    (page,) = json.loads(index_json("ko", built))["pages"]
    equation = next(entry for entry in page["entries"] if entry["kind"] == "equation")
    assert (equation["title"], equation["alias"]) == ("간편 공식", "Shortcut")
