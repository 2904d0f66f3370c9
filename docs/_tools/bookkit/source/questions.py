"""What readers ask when they want a passage, and their other names for it. Only search reads it."""

from pathlib import Path

from bookkit.source.files import BookError, load_yaml, read
from bookkit.source.languages import LANGUAGES
from bookkit.source.nodes import section_folder

TOP = "top"  # the key for the page itself


def questions_file(page: str) -> str:
    return f"docs/_sections/{section_folder(page)}/questions.yml"


def read_questions(root: Path, page: str) -> dict[str, dict[str, str]]:
    """The text in each language, by anchor. The page itself has the empty anchor."""
    name = questions_file(page)
    written = load_yaml(read(root / name), name) if (root / name).exists() else {}
    if not isinstance(written, dict):
        raise BookError(f"{name}: list the questions under anchors, such as eq-1-39:")
    for anchor, texts in written.items():
        is_whole = isinstance(texts, dict) and set(texts) == set(LANGUAGES)
        if not is_whole or not all(text and isinstance(text, str) for text in texts.values()):
            raise BookError(f"{name}: {anchor} needs one line for each of {', '.join(LANGUAGES)}")
        if any(text.count("$") % 2 for text in texts.values()):
            raise BookError(f"{name}: a formula under {anchor} lacks its closing $")
    return {"" if anchor == TOP else anchor: texts for anchor, texts in written.items()}
