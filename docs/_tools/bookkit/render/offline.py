"""Reading offline: the `::offline` buttons, and the manifest that the service worker follows."""

import gzip
import hashlib
import json
import re
from collections.abc import Collection
from pathlib import Path

from bookkit.render.context import Context, site_prefix
from bookkit.render.html import Element, el
from bookkit.source import LANGUAGES, Node

HASH_BYTES = 6
# What stands for the manifest under `mkdocs serve`. A worker that reads it removes itself.
PREVIEW = {"offline/edition.txt": b"preview"}
NOT_SAVED = re.compile(
    r"\.(pdf|ipynb|whl|map|txt|xml|gz)$|^(404\.html|service-worker\.js|offline/.*)$"
    r"|^assets/javascripts/(lunr|workers)/"  # Material's search, which we do not use
    r"|(^|/)[._]|^CNAME$"  # instructions to a host, which does not serve them
)
LINKED = re.compile(r'<(?:script src|link rel="(?:stylesheet|icon)" href)="([^"]+)"')


def manifest_files(site: Path) -> dict[str, bytes]:
    """The files that describe a finished site, by address. Any new kind of file is saved."""
    contents = {
        re.sub(r"(^|/)index\.html$", r"\1", name): path.read_bytes()
        for path in sorted(site.rglob("*"))
        if path.is_file() and (name := path.relative_to(site).as_posix())
    }
    saved = {name: content for name, content in contents.items() if not NOT_SAVED.search(name)}
    files = {name: (_hash(saved[name]), _part(name, saved), len(saved[name])) for name in saved}
    frame = [address for address in LINKED.findall(saved[""].decode()) if address in saved]
    manifest = json.dumps({"frame": frame, "files": files}, separators=(",", ":")).encode()
    parts = {language: (language, "") for language in LANGUAGES} | {"python": ("python",)}
    sizes = {
        choice: _sizes([saved[name] for name in saved if files[name][1] in included])
        for choice, included in parts.items()
    }
    return {
        "offline/edition.txt": _hash(manifest).encode(),
        "offline/manifest.json": manifest,
        "offline/sizes.json": json.dumps(sizes).encode(),
    }


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).digest()[:HASH_BYTES].hex()


def _sizes(contents: list[bytes]) -> tuple[int, int]:
    """As downloaded from a host that compresses, and as stored."""
    return sum(len(gzip.compress(content, 5)) for content in contents), sum(map(len, contents))


def _part(address: str, addresses: Collection[str]) -> str:
    """Python, the language in a file's path, that of the root if it has a translation, or none."""
    if address.startswith("python/"):
        return "python"
    for language in LANGUAGES:
        if language in re.split(r"[/.]", address):
            return language
    (at_root,) = (language for language in LANGUAGES if not site_prefix(language))
    prefixes = filter(None, map(site_prefix, LANGUAGES))
    return at_root if any(prefix + address in addresses for prefix in prefixes) else ""


def save_buttons(node: Node, page: Context) -> Element:
    def button(action: str, label: str, hidden: str | None = "") -> Element:
        return el("button", label, class_="md-button", data_action=action, hidden=hidden)

    python = page.say(
        "Also save Python, to run examples and check derivations",
        "예제 실행과 유도 검사에 쓸 파이썬도 저장",
    )
    return el(
        "div",
        el("p", el("b", page.say("The book in English", "한국어판 전체")), _size(page.language)),
        el("label", el("input", type="checkbox"), el("span", python, _size("python"))),
        el(
            "div",
            button("save", page.say("Save the book", "책 저장하기"), hidden=None),
            button("cancel", page.say("Cancel", "취소")),
            button("remove", page.say("Remove from this device", "이 기기에서 지우기")),
            el("progress", hidden="", aria_label=page.say("Saving", "저장 진행률")),
            class_="offline-actions",
        ),
        el("p", role="status"),
        el("script", defer="", src=page.url("assets/offline.js")),
        class_="offline",
    )


def _size(part: str) -> Element:
    return el("small", data_size=part)
