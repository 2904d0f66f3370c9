"""Directives that stand for ordinary blocks, which are rendered and searched like any other."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from bookkit.compute.api import Documented
from bookkit.compute.assets import wheel_address
from bookkit.render.context import Context, pdf_address
from bookkit.render.labels import with_labels
from bookkit.source import Directive, Heading, Node
from bookkit.source.blocks import Where


def expand(node: Node, page: Context) -> Node:
    """The page with its labels, its notes on what to skip, and these directives replaced.

    They stand at its top level.
    """
    children: list[Node] = []
    for index, child in enumerate(node.children):
        if isinstance(child.item, Directive) and child.item.kind in EXPANSIONS:
            children += EXPANSIONS[child.item.kind](child.item, page)
        else:
            children.append(child)
        if isinstance(child.item, Heading) and child.item.optional:
            children.append(_optional_note(child.item, node.children[index + 1 :], page))
    return with_labels(replace(node, children=tuple(children)), page)


def _optional_note(heading: Heading, rest: Iterable[Node], page: Context) -> Node:
    """Says that a section may be skipped, and links to the next one that may not."""
    words = page.say("A first reading may skip this part.", "처음 읽을 때는 건너뛰어도 된다.")
    level = heading.level
    for later in (node.item for node in rest if isinstance(node.item, Heading)):
        if later.level <= level and not later.optional:
            words += f" {page.say('Next:', '다음:')} [{later.title}](#{later.id})"
            break
        level = min(level, later.level)
    return Node("paragraph", page.words(words), attrs={"class": "optional-note"})


def _install(directive: Directive, page: Context) -> tuple[Node, ...]:
    """The line that installs the site's own wheel: in a shell, a `notebook`, or by `upload`."""
    if directive.target == "upload":
        wheel = wheel_address(page.book.version)
        name = (Node("text", text=page.say(f"Download {wheel}", f"{wheel} 내려받기")),)
        link = Node("a", name, attrs={"href": page.url(wheel), "download": ""})
        return (Node("paragraph", (link,)), *page.blocks(f"```text\n%pip install {wheel}\n```"))
    pip = "%pip" if directive.target == "notebook" else "python -m pip"
    return page.blocks(f"```text\n{pip} install {page.edition.wheel_url}\n```")


def _citation(directive: Directive, page: Context) -> tuple[Node, ...]:
    """`::citation`: this version of the book, in BibTeX."""
    fields = {
        "title": "{prmlbook}: Pattern recognition, one step at a time",
        "key": "prmlbook",
        "note": f"Version {page.book.version}",
        "url": page.edition.site_url,
    }
    lines = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items())
    return page.blocks(f"```text\n@misc{{prmlbook,\n{lines}}}\n```")


def _pdfs(directive: Directive, page: Context) -> tuple[Node, ...]:
    """`::pdfs`: links to this language's PDFs, or nothing in a build that makes none."""
    if not page.edition.pdf_sizes:
        return ()

    def link(volume: str, name: str) -> tuple[Node, Node]:
        address = pdf_address(volume, page.language)
        size = f" (PDF, {max(page.edition.pdf_sizes[address] / 1e6, 0.1):.1f}\u00a0MB)"
        anchor = Node("a", page.words(name), attrs={"href": page.url(address)})
        return anchor, Node("text", text=size)

    words = (
        Node("text", text=page.say("To print or to keep: ", "인쇄하거나 보관할 파일: ")),
        *link("prmlbook", page.say("the whole book", "책 전체")),
        Node("text", text=page.say(" and ", ", ")),
        *link("problems", page.say("the problem sheets, with no answers", "답이 없는 문제지")),
        Node("text", text="."),
    )
    return (Node("paragraph", words),)


def _api(directive: Directive, page: Context) -> tuple[Node, ...]:
    """`::api prmlbook.name`. With `signature: hidden`, a class that only the library makes."""
    thing = page.results.api[directive.target]
    if directive.fields.get("signature") == "hidden":
        thing = thing.copy()
        thing["parameters"] = ""
    return (_documented(thing, 3, directive, page),)


def _documented(thing: Documented, level: int, directive: Directive, page: Context) -> Node:
    name = thing["path"].rpartition(".")[2]
    where: Where = {"language": page.language, "page": page.name, "line": directive.line}
    item = Heading(**where, id=thing["path"], level=level, title=f"`{name}`")
    signature = Node("code", text=name + thing["parameters"])
    label = Node("small", (Node("text", text=f" {thing['kind']}"),), attrs={"class": "doc-label"})
    words = (signature, label) if thing["kind"] in ("property", "classmethod") else (signature,)
    members = (_documented(member, level + 1, directive, page) for member in thing["members"])
    body = Node(
        "division", (*page.blocks(thing["text"]), *members), attrs={"class": "doc-contents"}
    )
    heading = Node("heading", words, attrs={"class": "doc-heading"}, item=item)
    # Docstrings are English on the Korean page too.
    return Node("division", (heading, body), attrs={"class": "doc-object", "lang": "en"})


EXPANSIONS: dict[str, Callable[[Directive, Context], tuple[Node, ...]]] = {
    "install": _install,
    "citation": _citation,
    "pdfs": _pdfs,
    "api": _api,
}
