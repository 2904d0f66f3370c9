"""The build refuses a faulty book, names the fault, and redoes no more than it must."""

import logging
import os
import socket

import pytest

from bookkit.source import BookError

EN, KO = "docs/en/ch9/squares.md", "docs/ko/ch9/squares.md"
EXAMPLE, LABELS = "docs/_sections/ch9/squares/line.py", "docs/_sections/ch9/squares/labels.yml"
MANIFEST = "docs/_data/contents.yml"

FAULTS = {
    "failing example": ([EXAMPLE], "2 + 9", "2 / 0", [f"{EXAMPLE}:3", "ZeroDivisionError"]),
    "example that exits": ([EXAMPLE], "plt.show()", "raise SystemExit(3)", [EXAMPLE, "SystemExit"]),
    "missing example": ([EN, KO], "example line", "example lime", [EN, "squares/lime.py"]),
    "missing problem": ([EN, KO], "answer total", "answer sum", ["answers.py", "no function sum"]),
    "unknown directive": ([EN, KO], "::answer", "::anwser", [f"{KO}:25", "::anwser"]),
    "bad displayed TeX": ([EN, KO], "2ab", r"2a\nosuch", [f"{KO}:9", "bad TeX"]),
    "bad inline TeX": ([EN, KO], "$a < b$", r"$\nosuch$", [f"{KO}:15", "Undefined control"]),
    "broken link": ([EN, KO], "../index.md", "../nowhere.md", [f"{EN}:15", "nowhere.md"]),
    "broken anchor": ([EN, KO], "#home", "#away", [f"{KO}:15", "#away"]),
    "unknown equation": ([EN, KO], "[(9.1)]", "[(9.2)]", [f"{EN}:15", "#eq-9-2"]),
    "number taken": ([EN, KO], r"\tag{9.1}", r"\tag{8.1}", ["#eq-8-1 is taken by", "ch8/"]),
    "bad front matter": ([EN], "A page.", "A page: this one.", [EN, "front matter"]),
    "missing label": ([EXAMPLE], "step 9", "stride", [EXAMPLE, "no Korean", "stride"]),
    "missing alt text": ([EN, KO], "alt:", "alto:", [KO, "needs a line 'alt"]),
    "formulas differ": ([KO], "+ 2ab", "- 2ab", [f"{KO}:9", f"{EN}:9", "languages differ"]),
    "ids differ": ([EN], "{#square}", "{#cube}", [EN, "#cube", "languages differ"]),
    "examples differ": ([EN], "example line", "example other", [EN, "squares/other", "differ"]),
    "page not listed": ([MANIFEST], "checks, ", "", [MANIFEST, "checks.md is not listed"]),
    "page not written": ([MANIFEST], "checks, ", "checks, new, ", ["new.md has no file"]),
    "title not translated": ([MANIFEST], ", ko: 아홉", "", [MANIFEST, "'ko'"]),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_build_fails_and_names_the_file_and_the_cause(small_book, fault):
    files, good, bad, expected = FAULTS[fault]
    for name in files:
        small_book.replace(name, good, bad)
    with pytest.raises(BookError) as error:
        small_book.site().build()
    assert [words for words in expected if words not in str(error.value)] == [], error.value


@pytest.mark.parametrize("page", [EN, KO])
def test_a_missing_translation_fails_the_build(small_book, page):
    (small_book.root / page).unlink()
    with pytest.raises(BookError, match=f"{page}: missing translation"):
        small_book.site().build()


def test_without_the_npm_registry_the_build_says_so_before_any_example_runs(small_book, tmp_path):
    small_book.replace(EXAMPLE, "2 + 9", "2 + 10")
    with socket.socket() as closed:  # a port of our own, on which nothing listens
        closed.bind(("127.0.0.1", 0))
        nowhere = f"http://127.0.0.1:{closed.getsockname()[1]}"
        offline = {"NPM_CONFIG_REGISTRY": nowhere, "DENO_DIR": str(tmp_path / "deno")}
        build = small_book.mkdocs("build", env=os.environ | offline)
    assert build.returncode != 0
    assert "The first build needs the npm registry" in build.stdout
    assert "Ran example" not in build.stdout
    assert "Traceback" not in build.stdout


def test_a_cold_build_shows_progress_and_no_banner(built_small_book):
    printed = built_small_book.first_build.stdout
    assert printed.count(": ch9/squares/line") == 1
    assert "Ran example" in printed
    assert "Zensical" not in printed


def test_an_edited_package_leaves_no_stale_output(small_book, monkeypatch):
    monkeypatch.syspath_prepend(small_book.root)  # the workers inherit it
    small_book.replace(EXAMPLE, "2 + 9", "__import__('prmlbook._mark')._mark.MARK")
    for mark in ["before", "afterwards"]:
        small_book.write("prmlbook/_mark.py", f"MARK = {mark!r}\n")
        pages = small_book.site().build().pages
        assert sum(f"sum &lt; {mark}" in page.html for page in pages) == 4  # with the notebooks


def test_files_saved_with_crlf_and_a_bom_build_the_same_and_rerun_nothing(small_book, caplog):
    clean = small_book.site().build()
    for name in [EN, KO, EXAMPLE, LABELS, MANIFEST, "docs/en/index.md"]:
        small_book.write(name, "\ufeff" + small_book.read(name).replace("\n", "\r\n"))
    with caplog.at_level(logging.INFO, "bookkit"):
        assert small_book.site().build() == clean
    assert caplog.messages == []
