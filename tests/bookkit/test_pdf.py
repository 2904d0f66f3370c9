"""The PDFs of a book of two chapters: what is where, what links where, and what is refused."""

import io
import re
import shutil
from datetime import date

import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader

from bookkit.render import pdf
from bookkit.render.expansions import EXPANSIONS
from bookkit.render.pdf import compiler, displays, maths
from bookkit.render.pdf.directives import DIRECTIVES
from bookkit.render.pdf.markup import Code, call, join
from bookkit.source import Book, BookError, Directive
from bookkit.source.tex import Step
from tests.bookkit.serving import serving
from tests.bookkit.small_book import SmallBook
from tests.project import ROOT

needs_tools = pytest.mark.skipif(not pdf.tools_installed(), reason="needs the group pdf")
EN, KO = "docs/en/ch9/squares.md", "docs/ko/ch9/squares.md"
PUBLIC = "https://example.org/book/"
EXERCISE = """
## Exercises {{#exercises}}

Model{letter}.

### {name} {n}.X1: Again {{#ex-{n}-x1}}

<span id="old"></span>Statement{letter} [({n}.1)] [square](#square).

??? hint "Hint"
    Nudge{letter}.

??? solution "Solution"
    Working{letter}.
"""


@pytest.fixture(scope="module")
def site(built_small_book, tmp_path_factory):
    """Built, with an exercise in each chapter."""
    book = SmallBook(shutil.copytree(built_small_book.root, tmp_path_factory.mktemp("pdf") / "b"))
    for language, name in [("en", "Extra exercise"), ("ko", "추가 문제")]:
        for n, letter in [(8, "A"), (9, "B")]:
            page = f"docs/{language}/ch{n}/squares.md"
            book.write(page, book.read(page) + EXERCISE.format(name=name, n=n, letter=letter))
    book.write("docs/_data/difficulty.yml", "1: [8.X1]\n3: [9.X1]\n")
    site = book.site()
    site.build()
    return site


def made(site, volume="prmlbook", language="en", url=PUBLIC):
    document = pdf.Document(site.edition, language, url)
    return PdfReader(io.BytesIO(pdf.make_pdf(volume, document, site.deno)))


def texts(reader):
    return [" ".join(page.extract_text().split()) for page in reader.pages]


def page_with(words, reader):
    (number,) = (n for n, text in enumerate(texts(reader), start=1) if words in text)
    return number


def addresses(reader):
    links = (link.get_object() for page in reader.pages for link in page.get("/Annots", ()))
    return {link["/A"]["/URI"] for link in links if "/A" in link}


def typeset(site, *parts):
    """The text of each page, from calls of the template."""
    source = call("volume", join(parts), title="A", language="en")
    return texts(PdfReader(io.BytesIO(compiler.compiled("a", source, {}, site.deno))))


def down_the_page(site, *parts):
    """The pages on which something is set again and again, each time nearer to the foot."""
    starts = (call("block", height=Code(f"{mm}mm")) for mm in range(130, 214, 3))
    return typeset(site, *(join([start, *parts, call("pagebreak")]) for start in starts))


def shares(word, pages):
    """How many times a page has the word, if it has it at all."""
    return {text.count(word) for text in pages} - {0}


@pytest.fixture
def adding(site):
    """Put a block into a page, past the checks that the site makes."""
    book = SmallBook(site.book.root)
    before = {name: book.read(name) for name in (EN, KO)}

    def add(block, name=EN):
        book.replace(name, "\n[(9.1)]", f"\n\n{block}\n\n[(9.1)]")
        site.book.reread(name.split("/")[1], "ch9/squares.md")

    yield add
    for name, text in before.items():
        book.write(name, text)
        site.book.reread(name.split("/")[1], "ch9/squares.md")


@needs_tools
def test_each_chapter_has_its_own_programs_and_ends_with_its_own_help(site):
    whole = " ".join(texts(made(site))[3:])
    order = "({n}.1)|sum < {sum}|Statement{letter}|Nudge{letter}|Working{letter}|{n}00|"
    both = order.format(n=8, sum=10, letter="A") + order.format(n=9, sum=11, letter="B")
    expected = both.split("|")[:-1]
    positions = [whole.index(words) for words in expected]
    assert positions == sorted(positions)
    assert whole.index("★☆☆") < whole.index("WorkingA") < whole.index("★★★")


@needs_tools
def test_an_exercise_and_its_help_give_each_other_s_pages(site):
    book = made(site)
    asked, hinted, solved = (page_with(w, book) for w in ("StatementB", "NudgeB", "WorkingB"))
    pages = texts(book)
    assert re.search(rf"Hint p\. {hinted} ?Solution p\. {solved}", pages[asked - 1])
    assert f"Exercise p. {asked}" in pages[solved - 1]
    links = [link.get_object() for link in book.pages[asked - 1]["/Annots"]]
    targets = (link["/Dest"] for link in links if "/Dest" in link)
    reached = {target[0] for target in targets if isinstance(target, list)}
    assert book.pages[solved - 1].indirect_reference in reached


@needs_tools
@pytest.mark.parametrize(
    ("language", "title", "chapter", "label"),
    [("en", "Squares", "9. Nine", "step 9"), ("ko", "제곱", "9. 아홉", "9단계")],
)
def test_the_book_is_in_its_language(site, language, title, chapter, label):
    book = made(site, language=language)
    assert (book.metadata.title, book.root_object["/Lang"]) == (title, language)
    assert chapter in [entry.title for entry in book.outline if not isinstance(entry, list)]
    assert label in " ".join(texts(book))


@needs_tools
def test_the_sheets_have_the_statements_and_their_formulas_but_no_help(site):
    whole = " ".join(texts(made(site, "problems")))
    assert re.search(r"StatementB \(9\.1\) square\W*\[§9\.1\].*From the text:.*𝑎𝑏", whole)
    assert "★★★" in whole
    assert "In a programming task, write" in whole
    assert not re.search("Nudge|Working|900|Hint p", whole)


@needs_tools
def test_the_sheets_have_what_introduces_a_section_s_exercises(site):
    whole = " ".join(texts(made(site, "problems")))
    assert re.findall("(?:Model|Statement)[AB]", whole) == [
        "ModelA", "StatementA", "ModelB", "StatementB"
    ]  # fmt: skip


@needs_tools
def test_a_link_to_the_site_needs_the_site_s_address(site):
    assert f"{PUBLIC}en/#home" in addresses(made(site))
    assert addresses(made(site, url="")) == set()


@needs_tools
def test_an_unchanged_book_is_not_set_again_and_would_come_out_the_same(site, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000000")
    shutil.rmtree(site.book.root / ".cache/pdf", ignore_errors=True)
    assert made(site).metadata.creation_date.date() == date(2023, 11, 14)
    first = made(site).stream.getvalue()
    with monkeypatch.context() as patch:
        patch.delattr(compiler, "_compile")
        assert made(site).stream.getvalue() == first
    shutil.rmtree(site.book.root / ".cache/pdf")
    assert made(site).stream.getvalue() == first


@needs_tools
def test_korean_breaks_between_words_and_keeps_each_particle(site, adding):
    long = "a + b + c + d + e + f + g + h + i = x"
    adding(f"가우시안에서는 $x$이므로 [(9.1)]에서처럼 ${long}$이므로 **강조**에서처럼 " * 20, KO)
    pages = made(site, language="ko").pages
    lines = [line.strip() for page in pages for line in page.extract_text().splitlines()]
    starts = [line for line in lines if re.search("가우시안|이므로|에서", line)]
    assert len(starts) > 10
    assert [line for line in starts if re.match("[우시안에서는이므로처럼조]", line)] == []


@needs_tools
def test_the_korean_word_for_a_formula_stays_with_its_number(site, adding):
    adding("".join(f"{'가' * (n % 7 + 1)} 식 [(9.1)]에서 " for n in range(120)), KO)
    pages = made(site, language="ko").pages
    lines = [line.strip() for page in pages for line in page.extract_text().splitlines()]
    assert sum("가" in line and "식" in line for line in lines) > 10
    assert [line for line in lines if re.search(r"가\s*식\W*$", line)] == []


def test_an_opening_equation_is_aligned_with_the_steps_under_it():
    steps = [Step("", "a = b", ""), Step("", "= c", "why")]
    assert displays._layouts(steps)[0] == [Step("a ", "= b", ""), steps[1]]


@needs_tools
def test_a_long_output_does_not_take_its_code_to_the_next_page(site):
    listing = call("listing", "last_line = 0", "", name="a.py", output="printed\n" * 30)
    first, second = typeset(site, call("v", Code("150mm")), listing)
    assert re.search("last_line.*continues", first)
    assert re.search("continued.*printed", second)


@needs_tools
def test_each_chapter_has_its_own_contents_heads_and_sheets(site, adding):
    adding("Filler.\n\n" * 100)
    book = made(site)
    pages = texts(book)
    chapters = [entry for entry in book.outline if not isinstance(entry, list)][1:]
    starts = {entry.title: book.get_destination_page_number(entry) + 1 for entry in chapters}
    assert list(starts) == ["8. Eight", "9. Nine"]
    for title, start in starts.items():
        assert re.search(rf"{title} ?{start}", pages[2])
    left = starts["9. Nine"] // 2 * 2 + 2
    assert re.search(rf"{left} ?9\. Nine", pages[left - 1])
    sheets = made(site, "problems")
    assert (page_with("StatementA", sheets), page_with("StatementB", sheets)) == (1, 2)


@needs_tools
def test_a_listing_says_on_both_pages_that_it_runs_over(site, adding):
    adding("```python\n" + "".join(f"line_{n} = 0\n" for n in range(150)) + "```")
    pages = [text for text in texts(made(site)) if "line_" in text]
    assert len(pages) >= 3
    assert ["continues" in text for text in pages] == [True] * (len(pages) - 1) + [False]
    assert ["continued" in text for text in pages] == [False] + [True] * (len(pages) - 1)
    assert re.findall(r"line_(\d+)", " ".join(pages)) == [str(n) for n in range(150)]


@needs_tools
def test_a_table_is_on_the_page_of_the_words_that_lead_into_it(site, adding):
    table = "{words} Lead{n}:\n\n| Head{n}: |\n|---|\n| a |\n| b |\n| c |\n\n"
    adding("".join(table.format(words="Some words. " * (25 + n), n=n) for n in range(24)))
    for text in texts(made(site)):
        assert re.findall(r"Lead(\d+):", text) == re.findall(r"Head(\d+):", text)


@needs_tools
def test_formulas_in_a_run_stay_together_under_two_lines_of_their_paragraph(site, adding):
    formula = "$$\na = b\n$$ {{#eq-{}{}}}\n\n"
    adding(
        "".join(
            f"{'Some words. ' * (20 + 3 * n)}Before{n}:<br>Last{n}:\n\n"
            + "".join(formula.format(name, n) for name in "ab")
            for n in range(40)
        )
    )
    pages = texts(made(site))[3:]
    assert len(pages) > 5
    for text in pages:
        assert re.findall(r"Before(\d+)", text) == re.findall(r"Last(\d+)", text)
        assert len(re.findall(r"\(F\d+\)", text)) == 2 * text.count("Last")


@needs_tools
@pytest.mark.parametrize(
    "part",
    [
        "## Part {{#part-{n}}}\n\nOnly{n}.\n\nNext{n}. {words}\n\n",
        "Only{n}:\n\n- Next{n}. {words}\n\n",
    ],
    ids=["under a heading", "above a list"],
)
def test_one_line_of_introduction_does_not_end_a_page(site, adding, part):
    adding("".join(part.format(n=n, words="Some words. " * (n % 17)) for n in range(90)))
    for text in texts(made(site)):
        assert re.findall(r"Only(\d+)", text) == re.findall(r"Next(\d+)", text)


@needs_tools
def test_a_derivation_of_a_few_tall_steps_is_never_cut(site):
    step = Code("$x$"), Code('$= sum_(n=1)^N "step"$'), None
    shown = call("displayed", [[step] * 4], "(1)")
    assert shares("step", down_the_page(site, call("leading-in", "Words:", shown))) == {4}


@needs_tools
def test_a_short_program_is_never_cut(site):
    listing = call("listing", "\n".join(["step = 0"] * 15), "", name="a.py", output="0\n1")
    assert shares("step", down_the_page(site, listing)) == {15}


@needs_tools
def test_a_long_program_is_not_cut_just_after_its_imports(site):
    code = "import a\n\nimport b\n\nfirst = 0\n\n" + "\n".join(["step = 0"] * 30)
    pages = down_the_page(site, call("listing", code, "", name="a.py"))
    assert any("continues" in text for text in pages)
    assert all("step" in text for text in pages if "import" in text)


@needs_tools
def test_a_short_summary_is_never_cut(site):
    summary = call("aside", "summary", None, [call("par", "Point.")] * 9, None)
    assert shares("Point", down_the_page(site, summary)) == {9}


@needs_tools
def test_no_row_of_a_table_is_alone_on_a_page(site):
    table = call("ruled-table", [["Head"], *[["Row"]] * 10], [Code("left")], "")
    assert shares("Row", down_the_page(site, table)) == {2, 3, 4, 5, 6, 7, 8, 10}


def around_a_figure(site, lead, *rest):
    """The order of things on each page, if so many mm of a section come before its figure."""
    picture = call("box", height=Code("70mm"))
    figure = call("illustration", picture, "Caption", call("label", "figure"))
    opening = call("titled", 2, "Title", None), call("block", "Lead", height=Code(f"{lead}mm"))
    pages = typeset(site, "Before", call("section", join([*opening, figure, *rest])))
    return [re.findall("Before|Title|Caption|After", text) for text in pages]


@needs_tools
def test_a_figure_does_not_rise_above_its_section_s_title(site):
    assert around_a_figure(site, 10) == [["Before", "Title", "Caption"]]


@needs_tools
def test_a_figure_that_does_not_fit_opens_the_next_page(site):
    after = call("block", "After", height=Code("80mm"), breakable=False)
    assert around_a_figure(site, 150, after) == [["Before", "Title"], ["Caption", "After"]]


@needs_tools
def test_a_figure_that_just_fits_does_not_push_its_text_to_the_next_page(site):
    formula = call("displayed", [[(None, Code("$x$"), None)]], "(1)")
    picture, parts = call("box", height=Code("70mm")), []
    for n in range(50):
        figure = call("illustration", picture, f"Caption{n}", call("label", f"figure-{n}"))
        lead = call("block", "Lead", height=Code(f"{110 + n / 3}mm"))
        parts += [lead, call("leading-in", f"Words{n}", formula), figure]
        parts += [call("place.flush"), call("pagebreak")]
    pages = typeset(site, *parts)
    assert 50 < len(pages) < 100  # it fits on some pages and not on others
    assert re.findall("Words|Caption", " ".join(pages)) == ["Words", "Caption"] * 50


@needs_tools
def test_what_is_marked_for_the_screen_is_not_printed(site, adding):
    adding("{.screen-only}\nPress the button.\n\nRead on.")
    whole = " ".join(texts(made(site)))
    assert "Read on." in whole
    assert not re.search("Press|screen", whole)


@needs_tools
@pytest.mark.parametrize("term", ["주변화", "**주변화**"])
def test_a_korean_line_may_end_before_a_bracket_but_not_after_it(site, adding, term):
    adding("".join(f"{'가' * (n % 7 + 1)} {term}(marginalisation)에서 " for n in range(60)), KO)
    pages = made(site, language="ko").pages
    lines = [line.strip() for page in pages for line in page.extract_text().splitlines()]
    assert any(line.startswith("(marginalisation)") for line in lines)
    assert [line for line in lines if re.match(r"marginalisation|\W*에서", line)] == []


@needs_tools
@pytest.mark.parametrize(
    "tex",
    [
        r"\begin{pmatrix} \mathbf{A} & \mathbf{B} \\ \mathbf{C} & f(a, b) \end{pmatrix}^{-1}",
        r"k(u) = \begin{cases} 1, & u = 0 \\ 0 & \text{otherwise} \end{cases}",
        r"\operatorname{Beta}(\mu_{a \mid b}) = \mathcal{W}(\theta^{(N)}) = \overline{x}",
        r"\underbrace{a = b}_{\text{both}} = \left. \tfrac{a}{b} \right|_{a = 0}",
    ],
)
def test_a_formula_is_set_in_a_line_and_on_its_own(site, adding, tex):
    adding(f"Before ${tex}$ between\n\n$$\n{tex}\n$$ {{#eq-own}}\n\nafter.")
    inline, shown = re.search(r"Before(.*)between(.*)\(F1\)", " ".join(texts(made(site)))).groups()
    letters = [sorted(filter(str.isalnum, text)) for text in (inline, shown)]
    assert letters[0] == letters[1] != []
    assert not re.search(r"[@\\]|delim|blank|frac", inline + shown)


@needs_tools
def test_typst_s_own_markup_in_the_prose_stays_text(site, adding):
    written = '#panic() @a <b // c /* d ~ e -- f "g'
    adding(f"{written[:-3]} `{written}`")
    assert f"{written[:-3]} {written}".replace(" ", "") in "".join(texts(made(site))).replace(
        " ", ""
    )


@needs_tools
@pytest.mark.parametrize(
    ("block", "message"),
    [
        (r"$\htmlClass{a}{b}$", "pandoc cannot convert"),
        (r"$\begin{array}{c|c} a & b \end{array}$", "pandoc cannot convert"),
        ("$$\n" + "a + " * 60 + "b\n$$ {#eq-wide}", "this formula is too wide"),
        (r"$\frac{" + "a + " * 60 + "b}{c}$", "a word or a formula is too wide"),
        ("7" * 130, "a word or a formula is too wide"),
        ("```text\n" + "x" * 130 + "\n```", "a line of code or output is too wide"),
        ("| heading " * 20 + "|\n" + "|---" * 20 + "|", "this table is too wide"),
        ("A \N{THAI CHARACTER KO KAI}.", "Typst cannot set this"),
        ("::contents", "no form for ::contents"),
        ("A <video>.", "no form for <video>"),
    ],
    ids=lambda text: text[:20].encode("ascii", "replace").decode(),
)
def test_what_cannot_be_printed_stops_the_build_and_is_named(site, adding, block, message):
    line = SmallBook(site.book.root).read(EN).partition("\n[(9.1)]")[0].count("\n") + 3
    adding(block)
    with pytest.raises(BookError, match=f"^{EN}:{line}: .*{message}"):
        made(site)


@needs_tools
@pytest.mark.parametrize(
    ("tex", "typst"),
    [
        (r"\frac{a}{b}^2", "frac(a,b)^2"),
        (r"\operatorname{var}[x]", r'op("var")\[x\]'),
        (r"\lvert x \rvert^q", "lvertxrvert^q"),
        (r"\left\lvert x \right\rvert", "lr(|x|)"),
        (r"\bigl( x \bigr)", 'sized("opening",paren.l,"big")xsized("closing",paren.r,"big")'),
        (r"\begin{vmatrix} a & b \\ c & d \end{vmatrix}", "mat(delim:bar.v,a,b;c,d)"),
        (r"\begin{Vmatrix} a \\ b \end{Vmatrix}", "vec(delim:bar.v.double,a,b)"),
        (r"\begin{matrix} a & b \\ c & d \end{matrix}", "mat(delim:#none,a,b;c,d)"),
        (r"\begin{cases} a & b \\ c & d \end{cases}", 'cases(delim:"{",a&quadb,c&quadd)'),
        (r"\tfrac12 \dfrac{a}{b}", "tfrac(1,2)dfrac(a,b)"),
        (r"\left. a \right|_b", "lr(blankabar.v)_b"),
        (r"\operatorname*{arg\,max}_a", 'op("argmax",limits:#true)_a'),
        (r"a\!b", "anegativethinb"),
    ],
)
def test_what_pandoc_gets_wrong_is_mended(tex, typst):
    assert maths.convert({tex: ""})[tex].replace(" ", "") == typst


def test_every_directive_in_a_chapter_has_a_printed_form():
    """This needs no tools, so it also warns an author who builds without them."""
    book = Book(ROOT)
    items = (item for name in book.manifest.sections for item in book.page("en", name).items)
    used = {item.kind for item in items if isinstance(item, Directive)}
    assert used <= DIRECTIVES.keys() | EXPANSIONS.keys()


@needs_tools
@pytest.mark.parametrize(("page", "language"), [("reading/", "ko"), ("en/reading/", "en")])
def test_a_build_links_the_files_with_their_sizes(built_small_book, page, language):
    folder = built_small_book.root / "site" / page
    html = BeautifulSoup((folder / "index.html").read_text("utf-8"), "html.parser")
    links = html.select("a[href$='.pdf']")
    files = [(folder / link["href"]).resolve() for link in links]
    assert [file.name for file in files] == [f"prmlbook-{language}.pdf", f"problems-{language}.pdf"]
    for link, file in zip(links, files, strict=True):
        stated = float(re.search(r"[\d.]+(?=\sMB)", link.next_sibling)[0])
        assert stated == pytest.approx(file.stat().st_size / 1e6, abs=0.1)


def test_the_server_neither_makes_nor_links_them(small_book):
    shutil.rmtree(small_book.root / ".cache/pdf", ignore_errors=True)
    with serving(small_book.root) as server:
        page = server.get("en/reading/")
    assert 'id="citing"' in page
    assert ".pdf" not in page
    assert not (small_book.root / ".cache/pdf").exists()
