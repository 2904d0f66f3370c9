"""While serving, an edit of the prose redoes one section, and nothing is ever stale."""

import pytest

from bookkit.source import BookError
from tests.bookkit.serving import serving

EN, KO = "docs/en/ch9/squares.md", "docs/ko/ch9/squares.md"


def whole(output):
    return {page.address: page for page in output.pages} | output.files


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (") A square.", ") A square, freshly written.\n\nAnd a new paragraph."),
        ("caption: Squares", "caption: Other words"),
        (") A square.", ") A **defined term**."),
        ("A page.", "Another description."),
    ],
)
def test_an_update_gives_what_a_full_build_would(small_book, old, new):
    site = small_book.site()
    before = whole(site.build())
    small_book.replace(EN, old, new)
    update = site.update([small_book.root / EN])
    assert all("ch9/squares" in page.address for page in update.pages)
    assert before != before | whole(update) == whole(small_book.site().build())


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        (EN, "9.1 Squares", "9.1 Another title"),
        (EN, r"\text{expand}", r"\text{multiply out}"),
        (EN, ") A square.", ') A square.\n\n!!! note "A box, which has an id"\n    Words.'),
        ("docs/_sections/ch9/squares/line.py", "2 + 9", "2 + 10"),
        ("docs/_data/contents.yml", "Nine", "Ninth"),
    ],
)
def test_an_edit_that_other_pages_could_show_is_left_to_a_full_build(small_book, name, old, new):
    site = small_book.site()
    site.build()
    small_book.replace(name, old, new)
    assert site.update([small_book.root / name]) is None


def test_an_update_refuses_what_a_full_build_would(small_book):
    site = small_book.site()
    site.build()
    for name in (EN, KO):
        small_book.replace(name, "#home", "#away")
    with pytest.raises(BookError, match="has no #away"):
        site.update([small_book.root / EN, small_book.root / KO])


def test_the_server_shows_each_edit_and_recovers_from_a_fault(small_book):
    with serving(small_book.root) as server:
        small_book.replace(EN, ") A square.", ") Fresh words.")
        server.wait_for("Updated 4 pages")
        updated = server.get("en/ch9/squares/")
        assert "Fresh words." in updated
        assert "service-worker" not in updated
        assert server.get("offline/edition.txt") == "preview"
        assert "Fresh words." in server.get("search/en.json")

        small_book.replace(EN, "Fresh words.", "Fresh ** words.")
        server.wait_for("opens or closes nothing")
        small_book.replace(EN, "Fresh ** words.", "Fresh words.")
        server.wait_for("Documentation built")
        assert server.get("en/ch9/squares/") == updated
