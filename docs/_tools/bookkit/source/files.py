"""Reading the book's files, and the error that stops a build."""

from pathlib import Path
from typing import Any

import yaml


class BookError(Exception):
    """A fault in the book. The message starts with the file that holds it."""


def read(path: Path) -> str:
    """The text of a file, whichever line ends and byte-order mark its editor left."""
    return path.read_text(encoding="utf-8-sig")


def load_yaml(text: str, place: str) -> Any:
    """Every scalar is text, so that a label such as "no" does not become a boolean."""
    try:
        return yaml.load(text, yaml.BaseLoader) or {}
    except yaml.YAMLError as error:
        raise BookError(f"{place} is not YAML; quote a value with a colon\n{error}") from None
