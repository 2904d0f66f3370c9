"""Every exercise that has a derivation to check, loaded from its source as the browser does."""

from pathlib import Path

from bookkit.derivations import check

DOCS = Path(__file__).parents[3] / "docs"
DERIVATIONS, PAGES = {}, {}
for path in sorted(DOCS.glob("_sections/*/*/derivations.py")):
    namespace = {}
    exec(path.read_text(encoding="utf-8"), namespace)
    DERIVATIONS |= namespace["DERIVATIONS"]
    page = DOCS / "en" / path.parts[-3] / f"{path.parts[-2].replace('_', '-')}.md"
    PAGES |= dict.fromkeys(namespace["DERIVATIONS"], page)


def results(exercise, text, language="en"):
    """`exercise` is a number, such as 1.5, or an id."""
    name = exercise if exercise in DERIVATIONS else "ex-" + exercise.replace(".", "-")
    return list(check(DERIVATIONS[name], text, language))


def verdicts(exercise, text):
    return [line["verdict"] for line in results(exercise, text)]
