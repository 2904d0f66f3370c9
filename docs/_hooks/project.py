"""Where things are, and the error that stops a build."""

from pathlib import Path

from mkdocs.exceptions import PluginError

DOCS = Path(__file__).resolve().parents[1]
ROOT = DOCS.parent
LANGUAGES = ("ko", "en")


class BookError(PluginError):
    """A fault in the book. The message starts with the file that holds it."""


def read(path: Path) -> str:
    """The text of a file, whichever line ends and byte-order mark its editor left."""
    return path.read_text(encoding="utf-8-sig")


def site_prefix(language: str) -> str:
    """Korean is served at the root, and any other language in a folder."""
    return "" if language == "ko" else f"{language}/"
