"""The build refuses a faulty book, names the fault, and redoes no more than it must."""

import pytest

EN, KO = "docs/en/ch9/small.md", "docs/ko/ch9/small.md"
EXAMPLE, LABELS = "docs/_examples/small/line.py", "docs/_examples/small/labels.yml"

FAULTS = {
    "failing example": ([EXAMPLE], "2 + 3", "2 / 0", [f"{EXAMPLE}:3", "ZeroDivisionError"]),
    "example that exits": ([EXAMPLE], "plt.show()", "raise SystemExit(3)", [EXAMPLE, "SystemExit"]),
    "missing example": ([EN, KO], "small/line", "small/lime", [KO, "small/lime.py"]),
    "bad displayed TeX": ([EN, KO], "2ab", r"\frak{", [KO, "bad TeX"]),
    "bad inline TeX": ([EN], "$a < b$", r"$\nosuch$", [EN, "Undefined control sequence"]),
    "broken link": ([EN], "../index.md", "../nowhere.md", ["en/ch9/small.md", "nowhere.md"]),
    "broken anchor": ([KO], "#home", "#away", ["ko/ch9/small.md", "#away"]),
    "unknown equation": ([EN], "[(9.1)]", "[(9.2)]", ["en/ch9/small.md", "#eq-9-2"]),
    "bad front matter": ([EN], "A page.", "A page: this one.", [EN, "front matter"]),
    "missing label": ([EXAMPLE], "step 3", "stride", [EXAMPLE, "no Korean", "stride"]),
    "missing alt text": ([EN, KO], "alt:", "alto:", [KO, "needs a line 'alt"]),
    "formulas differ": ([KO], "+ 2ab", "- 2ab", [f"{KO}:9", f"{EN}:9", "languages differ"]),
    "ids differ": ([EN], "{#square}", "{#cube}", [EN, "#cube", "languages differ"]),
    "examples differ": ([EN], "small/line", "small/other", [EN, "small/other", "differ"]),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_build_fails_and_names_the_file_and_the_cause(small_book, fault):
    files, good, bad, expected = FAULTS[fault]
    for name in files:
        small_book.replace(name, good, bad)
    build = small_book.build()
    assert build.returncode != 0
    assert [words for words in expected if words not in build.stdout] == [], build.stdout
    assert "Traceback" not in build.stdout


@pytest.mark.parametrize("page", [EN, KO])
def test_a_missing_translation_fails_the_build(small_book, page):
    (small_book.root / page).unlink()
    build = small_book.build()
    assert build.returncode != 0
    assert f"{page}: missing translation" in build.stdout


def test_a_page_shows_the_code_its_output_and_a_translated_figure(built_small_book):
    korean = built_small_book.read("site/ch9/small/index.html")
    assert ">sum &lt; 5\n</pre>" in korean
    assert ">3단계</text>" in korean
    assert ">step 3</text>" in built_small_book.read("site/en/ch9/small/index.html")
    assert 'href="ch9/small/#eq-9-1"' in built_small_book.read("site/en/index.html")


def test_a_cold_build_shows_progress_and_runs_each_example_once(built_small_book):
    assert built_small_book.first_build.stdout.count("Ran example 1/1: small/line") == 1


def test_a_prose_edit_reruns_no_example(small_book):
    small_book.replace(EN, "[(9.1)]", "Freshly written [(9.1)]")
    build = small_book.build()
    assert "Freshly written" in small_book.read("site/en/ch9/small/index.html")
    assert "Ran example" not in build.stdout


def test_an_edited_package_leaves_no_stale_output(small_book):
    small_book.write("prmlbook/_mark.py", "MARK = 'before'\n")
    small_book.replace(EXAMPLE, "2 + 3", "__import__('prmlbook._mark')._mark.MARK")
    small_book.build()
    assert "sum &lt; before" in small_book.read("site/ch9/small/index.html")
    small_book.write("prmlbook/_mark.py", "MARK = 'afterwards'\n")
    small_book.build()
    for page in ["site/ch9/small/index.html", "site/notebooks/ch9/small/index.html"]:
        assert "sum &lt; afterwards" in small_book.read(page)


def test_files_saved_with_crlf_and_a_bom_build_the_same(small_book, built_small_book):
    for name in [EN, KO, EXAMPLE, LABELS, "docs/en/index.md"]:
        small_book.write(name, "\ufeff" + small_book.read(name).replace("\n", "\r\n"))
    assert small_book.build().returncode == 0
    for page in ["index.html", "ch9/small/index.html", "notebooks/ch9/small.ipynb"]:
        for site in ["site", "site/en"]:
            assert small_book.read(f"{site}/{page}") == built_small_book.read(f"{site}/{page}")
