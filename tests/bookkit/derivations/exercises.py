"""Every exercise that has a derivation to check, loaded from its source as the browser does."""

import re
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


def displays(exercise):
    """The displays of the book's own solution, as they stand in the page's source."""
    text = PAGES[exercise].read_text(encoding="utf-8").partition(f"{{#{exercise}}}")[2]
    solution = re.split(r"^#", text, flags=re.M)[0].partition("??? solution")[2]
    return re.findall(r"^ *\$\$\n.*?\$\$[^\n]*", solution, flags=re.M | re.S)


# What a solution says in words before its displays, by the first display that needs it.
PROSE = {
    "ex-1-4": {"linear-change": "let g(y) = a y + b"},
    "ex-1-5": {"variance-expanded": "m = E[f]"},
    "ex-1-6": {"uncorrelated-square": "let y = x^2"},
    "ex-1-8": {"gaussian-density-slope-in-variance": "v = sigma^2"},
    "ex-1-10": {"variance-of-sum": "u = x - E[x], v = z - E[z]"},
    "ex-1-11": {"gaussian-likelihood-gap": "v = sigma^2, r = sigma_ML^2/v"},
    "ex-1-20": {"origin-against-shell": "let r = r_hat"},
    "ex-1-21": {"error-bound-steps": "g(x) = sqrt(p(x,C1) p(x,C2))"},
    "ex-1-23": {"likelihood-ratio-rule": "let K = 2"},
    "ex-1-26": {"vector-split-square": "h(x) = E[t|x]"},
    "ex-1-29": {"entropy-at-most-log-m": "K = M"},
    "ex-1-36": {"chord-slopes": "c = lambda a + (1 - lambda) b"},
    "ex-1-38": {"jensen-induction": "s = 1 - lambda_{M+1}, z = sum_{i=1}^M lambda_i x_i/s"},
    "ex-1-x6": {"variance-at-an-observed-input": "v = a^T S a"},
}


def pasted(exercise):
    """Each display of the solution, with the lines that must come before it."""
    before = ""
    for display in displays(exercise):
        for name, line in PROSE.get(exercise, {}).items():
            before += f"{line}\n" * (f"#eq-{name}" in display)
        yield before, display
        if exercise == "ex-1-36" and "chord-slopes" in display:
            before += display + "\n"


def typed():
    """The derivations in typed.txt: an exercise's id, its right lines, and its wrong ones."""
    text = Path(__file__).with_name("typed.txt").read_text(encoding="utf-8")
    for block in text.split("\n@")[1:]:
        number, *lines = block.strip().split("\n")
        right = [line for line in lines if not line.startswith("!")]
        wrong = [line[1:] for line in lines if line.startswith("!")]
        yield "ex-" + number.replace(".", "-"), right, wrong
