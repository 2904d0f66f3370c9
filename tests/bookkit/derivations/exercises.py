"""Every exercise that has a derivation to check, loaded from its source as the browser does."""

import re
from pathlib import Path

from bookkit.derivations import check
from bookkit.derivations.messages import say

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
    found = list(check(DERIVATIONS[name], text, language))
    # The reader gets a message for an unforeseen exception, but a test must fail on it.
    fault = say("fault", language, error="").partition("(")[0]
    assert not [line for line in found if fault in line["message"]], (name, text)
    return found


def verdicts(exercise, text):
    return [line["verdict"] for line in results(exercise, text)]


def displays(exercise):
    """The displays of the book's own solution, as they stand in the page's source."""
    text = PAGES[exercise].read_text(encoding="utf-8").partition(f"{{#{exercise}}}")[2]
    solution = re.split(r"^#", text, flags=re.M)[0].partition("??? solution")[2]
    return re.findall(r"^ *\$\$\n.*?\$\$[^\n]*", solution, flags=re.M | re.S)


BLOCKS = {
    "ex-" + block.split()[0].replace(".", "-"): block.strip().split("\n")[1:]
    for path in sorted(Path(__file__).with_name("typed").glob("*.txt"))
    for block in ("\n" + path.read_text(encoding="utf-8")).split("\n@")[1:]
}


def marked(exercise, sign):
    """An exercise's lines in typed/ that open with a sign.

    `!` is a wrong line. `?id line` is what the solution says in words before that display.
    `~` opens a step of the solution in which a planted slip can leave a true statement.
    """
    return [line[1:] for line in BLOCKS[exercise] if line.startswith(sign)]


def pasted(exercise):
    """Each display of the solution, with the lines that must come before it."""
    before = ""
    for display in displays(exercise):
        for name, line in (each.split(" ", 1) for each in marked(exercise, "?")):
            before += f"{line}\n" * (f"#eq-{name}" in display)
        yield before, display
        if exercise == "ex-1-36" and "chord-slopes" in display:
            before += display + "\n"


def typed():
    """The derivations in typed/: an exercise's id, its right lines, and its wrong ones."""
    for exercise, lines in BLOCKS.items():
        right = [line for line in lines if not line.startswith(("!", "?", "~"))]
        yield exercise, right, marked(exercise, "!")
