"""The files of the browser's Python, and the rule for which examples it runs."""

import io
import zipfile

import pytest
from bs4 import BeautifulSoup

from bookkit.compute import runtime
from bookkit.compute.deno import Deno
from bookkit.render.runnable import runs_in_browser
from bookkit.source import BookError


@pytest.mark.parametrize(
    ("code", "runs"),
    [
        ("import numpy.linalg, prmlbook as pb\nfrom fractions import Fraction", True),
        ("# import matplotlib\nplot = 'pb.plot'\nimport prmlbook as pb\npb.datasets", True),
        ("import matplotlib.pyplot as plt", False),
        ("def read():\n    from pandas import read_csv", False),
        ("import prmlbook as book\nbook.plot.band", False),
        ("import prmlbook\nprmlbook.plot.band", False),
        ("from prmlbook import plot", False),
        ("from prmlbook.plot import band", False),
    ],
)
def test_an_example_runs_if_the_browser_has_all_that_it_uses(code, runs):
    assert runs_in_browser(code) is runs


def test_an_address_changes_only_with_its_content(small_book):
    def published():
        return runtime.runtime(small_book.root, Deno(small_book.root)).files

    before = published()
    small_book.write("prmlbook/new.py", "")
    after = published()
    (new,) = after.keys() - before.keys()
    assert "prmlbook/new.py" in zipfile.ZipFile(io.BytesIO(after[new])).namelist()


def test_an_index_that_lacks_numpy_is_named_as_the_cause(small_book, monkeypatch):
    monkeypatch.setattr(runtime, "NUMPY", "numpy==0.0.1")
    monkeypatch.setenv("UV_OFFLINE", "1")
    with pytest.raises(BookError, match="needs the Python package index"):
        runtime.runtime(small_book.root, Deno(small_book.root))


def test_a_figure_comes_before_long_code_and_after_short_code(small_book):
    small_book.replace("docs/_sections/ch9/squares/line.py", "plt.show()", "pass\n" * 20)
    pages = {(page.language, page.name): page.html for page in small_book.site().build().pages}
    for chapter, first in [(8, "div"), (9, "figure")]:
        page = BeautifulSoup(pages["en", f"ch{chapter}/squares.md"], "html.parser")
        assert page.select_one(".snippet:not([data-runnable]) > *").name == first
