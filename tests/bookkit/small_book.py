"""A book of two tiny chapters that share every name, built by the real tools."""

import shutil
import subprocess
import sys

from bookkit.render.site import Site
from bookkit.source import glossary
from tests.project import ROOT

MANIFEST = """\
front: [index]
chapters:
  - number: 8
    title: { en: Eight, ko: 여덟 }
    numbers: { eq: [1, 1], fig: [1, 1] }
    parts: &parts
      - title: { en: Part, ko: 부분 }
        summary: { en: Why, ko: 왜 }
        pages: [squares]
  - number: 9
    title: { en: Nine, ko: 아홉 }
    numbers: { eq: [1, 1], fig: [1, 1] }
    parts: *parts
back:
  - title: { en: About, ko: 소개 }
    pages: [checks, reading]
"""
PAGE = r"""---
description: A page.
---

# {n}.1 {title} {{#squares}}

## {heading} {{#square}}

$$
\begin{{aligned}}
(a + b)^2 &= a^2 + 2ab + b^2 && \text{{{reason}}}
\end{{aligned}} \tag{{{n}.1}}
$$ {{name="{title}"}}

[({n}.1)] $a < b$ [{title}](../index.md#home) {heading}.

::example line #fig-{n}-1
alt: {title}
caption: {title} $y = x$

::explorer slope
alt: {title}
caption: {heading}

::answer total
question: {heading}?
worked: {heading}.
"""
EXAMPLE = """\
import matplotlib.pyplot as plt

print("sum <", 2 + {n})
fig, ax = plt.subplots()
ax.plot([0, 1])
ax.set_xlabel("step {n}")
plt.show()
"""
LIVE_FIGURE = """\
from bookkit.compute.explorers import Axis, Control, Explorer, Line, Panel, Readout

EXPLORER = Explorer(
    controls=[Control("a", ("Slope", "기울기"), [1, 2], start=1)],
    panels=[Panel(Axis(0, 1), Axis(0, 20), [Line("line", None, "blue")])],
    readouts=[Readout("top", ("Top", "꼭대기"))],
    compute=lambda a: {{"line": ([0, 1], [0, {n} * a]), "top": {n} * a}},
)
"""
TEST = """\
from tests.identities.book import exact, holds


@exact("{n}.1")
def test_a_square_expands():
    holds("{n}.1", a={n}, b=3)
"""
DESCRIPTION = """\
test_a_square_expands:
  title: { en: The square of a sum, ko: 합의 제곱 }
  assumptions: { en: Two whole numbers., ko: 정수 두 개를 쓴다. }
"""
WORDS = {"en": ("Squares", "A square", "expand"), "ko": ("제곱", "제곱 하나", "전개")}


class SmallBook:
    def __init__(self, root):
        self.root = root

    def create(self):
        for folder in ["prmlbook", "docs/_scripts", "docs/_styles", "docs/_theme"]:
            shutil.copytree(ROOT / folder, self.root / folder)
        for name in ["pyproject.toml", "README.md", "LICENSE", "mkdocs.yml"]:
            shutil.copy(ROOT / name, self.root)
        for path in [ROOT / "tests/project.py", *ROOT.glob("tests/identities/*.py")]:
            self.write(path.relative_to(ROOT), path.read_text(encoding="utf-8"))
        self.write("docs/_data/contents.yml", MANIFEST)
        self.write(glossary.GLOSSARY, "\t".join(glossary.COLUMNS))
        self.write(glossary.SYNONYMS, "\t".join(glossary.SYNONYM_COLUMNS))
        for language, (title, heading, reason) in WORDS.items():
            self.write(f"docs/{language}/index.md", f"# {title} {{#home}}\n\n[(9.1)]\n\n::contents")
            self.write(f"docs/{language}/checks.md", f"# {title} {{#checks}}\n")
            self.write(f"docs/{language}/reading.md", f"# {title} {{#citing}}\n\n::pdfs\n")
            for n in (8, 9):
                page = PAGE.format(n=n, title=title, heading=heading, reason=reason)
                self.write(f"docs/{language}/ch{n}/squares.md", page)
        for n in (8, 9):
            folder = f"docs/_sections/ch{n}/squares"
            self.write(f"{folder}/line.py", EXAMPLE.format(n=n))
            self.write(f"{folder}/checks.yml", DESCRIPTION)
            self.write(f"{folder}/labels.yml", '"step {}": "{}단계"\n')
            self.write(f"{folder}/live_slope.py", LIVE_FIGURE.format(n=n))
            self.write(f"{folder}/answers.py", f"def total():\n    return {{'answer': {n}00}}\n")
            self.write(f"tests/identities/ch{n}/test_squares.py", TEST.format(n=n))

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_bytes(text.encode())

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def replace(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new))

    def site(self):
        """The tools without MkDocs, which is much quicker."""
        return Site(self.root, "https://example.org/book/")

    def mkdocs(self, *arguments, **options):
        return subprocess.run(
            [sys.executable, "-m", "mkdocs", *arguments],
            cwd=self.root,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            **options,
        )
