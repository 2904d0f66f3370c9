"""Key results, labels, summaries and the parts that a first reading may skip."""

import pytest
from bs4 import BeautifulSoup

from bookkit.source import BookError

MORE = """
{.optional}
## Long {#long}

$$
a = a
$$ {#eq-first}

### Inner {#inner}

$$
b = b
$$ {#eq-second key}

{.optional}
## Longer {#longer}

[(eq-second)]

## Summary {#summary}

!!! summary ""
    - One point.

    ::recall eq-second
"""


@pytest.fixture
def layered(small_book):
    for language in ("en", "ko"):
        name = f"docs/{language}/ch9/squares.md"
        small_book.write(name, small_book.read(name) + MORE)
        small_book.replace(f"docs/{language}/index.md", "[(9.1)]", "[(eq-second)]")
    return small_book


def test_the_layers_of_a_page(layered):
    built = {page.address: page.html for page in layered.site().build().pages}
    page, home = (BeautifulSoup(built[at], "html.parser") for at in ("en/ch9/squares/", "en/"))

    def texts(selector):
        return [found.text.strip() for found in page.select(selector)]

    assert texts(".equation-number") == ["(9.1)", "(F1)", "(F2)", "(F2)"]
    assert [key["id"] for key in page.select(".key")] == ["eq-second", "recalled-eq-second"]
    assert texts('a.ref[href="#eq-second"]') == ["(F2)"]
    assert home.select_one("a.ref").text == "(9.1 F2)"
    assert [link["href"] for link in page.select(".optional-note a")] == ["#summary"] * 2
    assert texts(".summary li") == ["One point."]
    assert texts(".summary .admonition-title") == []


@pytest.mark.parametrize(("old", "new"), [(" key}", "}"), ("{.optional}\n", "")])
def test_both_languages_have_the_same_layers(layered, old, new):
    layered.replace("docs/ko/ch9/squares.md", old, new)
    with pytest.raises(BookError, match="languages differ"):
        layered.site().build()
