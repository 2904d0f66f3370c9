"""Cut a rendered page into the things that a reader may search for."""

import re
from collections import Counter
from dataclasses import dataclass, field

from bs4 import BeautifulSoup, NavigableString, Tag

# These pages repeat the book or quote queries, typos and all, so only their titles are indexed.
REPEATS = ("equations.md", "exercises.md", "glossary.md", "searching.md", "notebooks/", "checks/")
HEADINGS = ("h1", "h2", "h3", "h4")
INLINE = ("a", "abbr", "b", "code", "em", "i", "kbd", "span", "strong", "sub", "sup")
UNREAD = ("script", "style", "svg", "button", "form", "noscript")
NOTES = ("question", "pitfall", "erratum", "note")

_LANDMARK = re.compile(
    r'<h[1-4][^>]* id="(?P<heading>[^"]+)"'
    r'|<(?:details|div) class="(?:admonition )?'
    rf'(?P<box>solution|{"|".join(NOTES)})"(?=>)'
)
_LABEL = re.compile(r"(?:(?:Exercise|Figure|Table|연습문제|그림|표)\s)?(\d+(?:\.\d+)+):?\s+")
_LISTING = re.compile(r"<pre\b.*?</pre>", re.DOTALL)
_SENTENCE = re.compile(r"(?:\$[^$]*\$|[^$])+?(?:[.?!]\s|$)")
_NAME_IN_CODE = re.compile(r"(?:(?<=def )|(?<=[\w)\]]\.))[A-Za-z]\w{2,}")
_DRAWING = re.compile(r"\b(?:plt|ax\w*|fig\w*)(?:\[[^\]]*\])?\.\w+")


@dataclass
class Entry:
    """One result. In `title`, `terms` and `text`, maths is TeX between dollar signs."""

    kind: str
    anchor: str
    title: str = ""
    number: str = ""
    text: str = ""
    formula: str = ""
    terms: list[str] = field(default_factory=list)
    # Where the page is served; set on its first entry alone.
    url: str = ""


def add_anchors(html: str) -> str:
    """Give each solution and boxed note an id, such as `ex-1-5-solution` or `bias-pitfall-2`."""
    heading = ""
    seen: Counter[str] = Counter()

    def anchor(match: re.Match[str]) -> str:
        nonlocal heading
        if match["heading"]:
            heading = match["heading"]
            return match[0]
        name = f"{heading}-{match['box']}"
        seen[name] += 1
        suffix = f"-{seen[name]}" if seen[name] > 1 else ""
        return f'{match[0]} id="{name}{suffix}"'

    return _LANDMARK.sub(anchor, html)


def page_entries(html: str, *, name: str, url: str) -> list[Entry]:
    """The page itself, then its sections, equations, exercises and so on, in reading order."""
    if name.startswith(REPEATS):
        html = html.partition("</h1>")[0]
    # Highlighting makes a tag of every token, and parsing those would take most of the time.
    html = _LISTING.sub(lambda code: re.sub(r"</?span[^>]*>", "", code[0]), html)
    reader = _Reader(Entry("page", "", url=url), is_reference=name == "api.md")
    reader.read(BeautifulSoup(html, "html.parser"))
    for entry in reader.entries:
        entry.text = _tidy(entry.text)
    return [entry for entry in reader.entries if entry.kind != "example" or entry.terms]


class _Reader:
    """Walks a page, adding what it reads to the entry that it is inside."""

    def __init__(self, page: Entry, *, is_reference: bool) -> None:
        self.entries = [page]
        self.current = page
        self.is_reference = is_reference

    def read(self, parent: Tag) -> None:
        for node in parent.children:
            if isinstance(node, Tag):
                self._element(node)
            elif type(node) is NavigableString:  # not a comment
                self.current.text += _words(node)

    def _element(self, tag: Tag) -> None:
        classes = tag.get_attribute_list("class")
        anchor = str(tag.get("id", ""))
        if _is_furniture(tag) or anchor.startswith("recalled-"):  # a copy of another page's formula
            return

        if tag.name in HEADINGS and anchor:
            self._heading(tag, anchor)
        elif "equation" in classes:
            self._equation(tag, anchor)
            self.current.text += " … "
        elif tag.name == "figure" and anchor:
            self._figure(tag, anchor)
        elif "snippet" in classes and anchor:
            self._example(tag, anchor)
        elif anchor and "solution" in classes:
            exercise = self.current
            self._inside(tag, Entry("solution", anchor, exercise.title, exercise.number))
        elif anchor and classes and classes[-1] in NOTES:
            title = tag.find(["p", "summary"])
            self._inside(tag, Entry(classes[-1], anchor, _tidy(_words(title)) if title else ""))
        elif tag.name in INLINE:
            self.current.text += _words(tag)
            self._note_terms(tag)
        elif tag.name not in ("pre", "summary") and "admonition-title" not in classes:
            self.read(tag)
            self.current.text += " "

    def _heading(self, tag: Tag, anchor: str) -> None:
        number, title = _split_label(_tidy(_words(tag)))
        if tag.name == "h1":
            self.current.number, self.current.title = number, title
            return
        kind = "exercise" if anchor.startswith("ex-") else "section"
        if self.is_reference and anchor.startswith("prmlbook."):
            kind, title = "api", anchor.removeprefix("prmlbook.")
        self.current = Entry(kind, anchor, title, number)
        self.entries.append(self.current)

    def _equation(self, tag: Tag, anchor: str) -> None:
        formula = tag.find(class_="math")
        tex = re.sub(r"\\tag\{[^}]*\}", "", formula.get_text()) if formula else ""
        name, number = str(tag.get("data-name", "")), str(tag.get("data-number", ""))
        self.entries.append(Entry("equation", anchor, name, number, _lead_in(tag), _tidy(tex)))

    def _figure(self, tag: Tag, anchor: str) -> None:
        caption = tag.find("figcaption")
        number, words = _split_label(_tidy(_words(caption)) if caption else "")
        kind = "table" if anchor.startswith("table-") else "figure"
        if "explorer" in tag.get_attribute_list("class"):
            kind = "explorer"
        self.entries.append(Entry(kind, anchor, number=number, text=words))

    def _example(self, tag: Tag, anchor: str) -> None:
        code = _DRAWING.sub("", " ".join(code.get_text() for code in tag.select("pre > code")))
        names = list(dict.fromkeys(_NAME_IN_CODE.findall(code)))
        self.entries.append(Entry("example", anchor, text=_lead_in(tag), terms=names))
        self.read(tag)

    def _inside(self, tag: Tag, entry: Entry) -> None:
        outer, self.current = self.current, entry
        self.entries.append(entry)
        self.read(tag)
        self.current = outer

    def _note_terms(self, tag: Tag) -> None:
        if tag.name == "strong":
            term = _tidy(_words(tag))
            # Bold that ends in a stop opens a paragraph; it defines nothing.
            if term and term[-1] not in ".:?!":
                self.current.terms.append(term)


def _is_furniture(tag: Tag) -> bool:
    return (
        tag.name in UNREAD
        or tag.has_attr("data-search-exclude")
        or "headerlink" in tag.get_attribute_list("class")
    )


def _words(node: object) -> str:
    if type(node) is NavigableString:
        return node.replace("$", "＄")
    if not isinstance(node, Tag) or _is_furniture(node):
        return ""
    if "math" in node.get_attribute_list("class"):
        return f"${node.get_text()}$"
    return "".join(map(_words, node.children))


def _lead_in(tag: Tag) -> str:
    """The sentence that introduces a formula or an example."""
    before = tag.find_previous_sibling()
    if before is None or before.name != "p":
        return ""
    return "".join(_SENTENCE.findall(_tidy(_words(before)))[-1:])


def _split_label(title: str) -> tuple[str, str]:
    label = _LABEL.match(title)
    return (label[1], title[label.end() :]) if label else ("", title)


def _tidy(text: str) -> str:
    return " ".join(text.split())
