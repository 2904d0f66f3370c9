"""The faults that a machine can see on the pages of the real PDFs."""

import re
import shutil
from itertools import combinations, pairwise

import pytest
from pypdf import PdfReader

from bookkit.render.context import pdf_address, site_prefix
from bookkit.render.pdf import VOLUMES
from bookkit.source import LANGUAGES, Book, read
from bookkit.source.exercises import exercises
from tests.project import ROOT
from tests.site.pdf_pages import BOTTOM, SIDE, read_sheets

BOOK = Book(ROOT)
FILES = [(volume, language) for volume in VOLUMES for language in LANGUAGES]
BOOKS = pytest.mark.parametrize("pdf", FILES[:2], indirect=True, ids="-".join)
SHEETS = pytest.mark.parametrize("pdf", FILES[2:], indirect=True, ids="-".join)
CONTINUES = {"en": "continues→", "ko": "다음쪽에계속→"}
CONTINUED = {"en": ".py(continued)", "ko": ".py(앞쪽에서이어짐)"}


class Pdf:
    def __init__(self, path, language):
        self.language, self.reader, self.sheets = language, PdfReader(path), read_sheets(path)
        self.pages = [squeezed(sheet.text) for sheet in self.sheets]
        self.text = "".join(self.pages)

    def headings(self, entries=None):
        """Each bookmark, with its page."""
        for entry in self.reader.outline if entries is None else entries:
            if isinstance(entry, list):
                yield from self.headings(entry)
            else:
                yield entry, self.sheets[self.reader.get_destination_page_number(entry)]


def squeezed(text):
    return re.sub(r"[\s\u200b\u2060]", "", text)


@pytest.fixture(scope="module")
def opened():
    return {}


@pytest.fixture(params=FILES, ids="-".join)
def pdf(request, site, opened):
    path = site / pdf_address(*request.param)
    if not path.is_file():
        pytest.skip("the site was built without the group pdf")
    if not shutil.which("pdftotext"):
        pytest.skip("needs Poppler's pdftotext and pdftoppm")
    if path not in opened:
        opened[path] = Pdf(path, request.param[1])
    return opened[path]


def test_nothing_enters_the_margins(pdf):
    """A note that starts in the right margin belongs there."""
    outside = [
        (sheet.number, word.text)
        for sheet in pdf.sheets
        for word in sheet.words
        if word.left < SIDE - 4
        or word.left < sheet.width - SIDE < word.right - 4
        or word.bottom > sheet.height - BOTTOM + 12
    ]
    assert outside == []


def test_no_word_lies_over_another(pdf):
    def overlap(a, b):
        return a.left + 2 < b.right and b.left + 2 < a.right and abs(a.bottom - b.bottom) < 4

    found = []
    for sheet in pdf.sheets:
        words = [word for word in sheet.words if re.fullmatch("[a-z]{4,}|[가-힣]{2,}", word.text)]
        found += [
            (sheet.number, a.text, b.text) for a, b in combinations(words, 2) if overlap(a, b)
        ]
    assert found == []


def test_raw_tex_and_markdown_are_only_in_code(pdf):
    code = squeezed("".join(map(read, ROOT.glob("docs/_sections/**/*.py"))))
    words = (word.text for sheet in pdf.sheets for word in sheet.words)
    raw = {word for word in words if re.search(r"\\[a-z]|\$|\*\*|::|\{#|\]\(|@.*@|\(eq-", word)}
    assert {word for word in raw if word not in code} == set()


def test_text_follows_every_heading_on_its_page(pdf):
    stranded = []
    for heading, sheet in pdf.headings():
        top = sheet.height - heading.top
        if not any(top + 28 < word.bottom < top + 130 for word in sheet.words):
            stranded.append((sheet.number, heading.title))
    assert stranded == []


def test_no_page_is_half_blank_unless_it_ends_a_part(pdf):
    """A part starts with a chapter or an appendix. A task, with its program, is one too."""
    parts = [entry for entry in pdf.reader.outline if not isinstance(entry, list)]
    parts += [heading for heading, _ in pdf.headings() if re.search(r"\.P\d+:", heading.title)]
    ends = {1, 2, len(pdf.sheets), *map(pdf.reader.get_destination_page_number, parts)}
    assert [s.number for s in pdf.sheets if s.blank > 0.5 and s.number not in ends] == []


def test_every_font_is_ours_and_embedded(pdf):
    used = (page["/Resources"].get("/Font", {}).values() for page in pdf.reader.pages)
    for font in {font.idnum: font.get_object() for fonts in used for font in fonts}.values():
        assert re.search(r"\+(Pretendard|Libertinus|NewCM|DejaVuSansMono)", font["/BaseFont"])
        # A bold symbol is a character of the regular font. The bold one would make x a vector.
        assert "NewCMMath-Bold" not in font["/BaseFont"]
        description = font["/DescendantFonts"][0].get_object()["/FontDescriptor"]
        assert "/FontFile2" in description or "/FontFile3" in description


@BOOKS
def test_a_figure_is_at_most_two_pages_after_its_text(pdf):
    """The note in the margin gives its page."""
    distances = [
        int(page) - sheet.number
        for sheet in pdf.sheets
        for word in sheet.words
        if word.left > sheet.width - SIDE
        for page in re.findall(r"\d+", word.text)
    ]
    assert distances
    assert set(distances) <= {1, 2}


@BOOKS
def test_each_page_of_the_contents_opens_with_a_section_or_a_chapter(pdf):
    """A section's own headings, which run on under it, are not parted by the end of a page."""
    contents, chapter, *_ = (entry for entry in pdf.reader.outline if not isinstance(entry, list))
    first, end = map(pdf.reader.get_destination_page_number, (contents, chapter))
    sections = (each for entry in pdf.reader.outline if isinstance(entry, list) for each in entry)
    entries = (entry for entry in (*pdf.reader.outline, *sections) if not isinstance(entry, list))
    titles = tuple(squeezed(entry.title) for entry in entries)
    assert end - first > 1
    assert [page[:40] for page in pdf.pages[first:end] if not page.startswith(titles)] == []


@BOOKS
def test_no_chapter_ends_a_page_of_the_contents(pdf):
    for chapter, sections in pairwise(pdf.reader.outline):
        if isinstance(sections, list):
            page = pdf.reader.get_destination_page_number(chapter) + 1
            entries = squeezed(f"{chapter.title}{page}{sections[0].title}")
            assert any(entries in text for text in pdf.pages), chapter.title


@BOOKS
def test_every_equation_has_its_number_in_the_margin(pdf):
    at_the_margin = {
        word.text
        for sheet in pdf.sheets
        for word in sheet.words
        if word.right > sheet.width - SIDE - 20
    }
    assert {f"({f.number})" for f in BOOK.formulas() if f.number} - at_the_margin == set()


@BOOKS
def test_every_figure_has_its_labels_as_text(pdf, site):
    files = list((site / site_prefix(pdf.language) / "figures").glob("*.svg"))
    assert files
    for file in files:
        labels = re.findall(r"<text[^>]*>([^<&]*[a-z가-힣]{2}[^<&]*)<", read(file))
        words = [word for label in labels for word in label.split()]
        assert any(all(squeezed(word) in page for word in words) for page in pdf.pages), file.name


@BOOKS
def test_a_program_is_on_one_page_or_says_that_it_continues(pdf):
    shown = [d for d in BOOK.directives("example") if d.page in BOOK.manifest.sections]
    assert shown
    runs = [pdf.pages[0]]
    for before, page in pairwise(pdf.pages):
        if CONTINUES[pdf.language] in before and CONTINUED[pdf.language] in page:
            runs[-1] += page
        else:
            runs.append(page)
    for directive in shown:
        lines = read(BOOK.program(directive.target)).splitlines()
        words = {squeezed(word) for line in lines for word in re.findall(r"\w+", line)}
        assert any(all(word in run for word in words) for run in runs), directive.target


@SHEETS
def test_the_sheets_hold_every_exercise_and_none_of_its_help(pdf):
    titles = [heading.title for heading, _ in pdf.headings()]
    for page in BOOK.pages(pdf.language):
        for exercise in exercises(page.body):
            assert any(f" {exercise.number}:" in title for title in titles), exercise.id
            prose = (n.text for block in exercise.help for n in block.walk() if n.kind == "text")
            longest = squeezed(max(prose, key=len))
            assert longest not in pdf.text, exercise.id
