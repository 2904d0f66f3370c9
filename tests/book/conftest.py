"""A two-page book in a scratch folder, built by the real hooks."""

import os
import shutil
import subprocess
import sys

import pytest
import yaml

from _hooks.project import ROOT

PAGE = """\
---
description: A page.
---

# 9.1 {title} {{#small}}

## {heading} {{#square}}

$$
\\begin{{aligned}}
(a + b)^2 &= a^2 + 2ab + b^2 && \\text{{{reason}}}
\\end{{aligned}} \\tag{{9.1}}
$$ {{name="{title}"}}

[(9.1)] $a < b$ [{title}](../index.md#home)

::example small/line #fig-9-1
alt: {title}
caption: {title} $y = x$
"""
EXAMPLE = """\
import matplotlib.pyplot as plt

print("sum <", 2 + 3)
fig, ax = plt.subplots()
ax.plot([0, 1])
ax.set_xlabel("step 3")
plt.show()
"""


class SmallBook:
    def __init__(self, root):
        self.root = root

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_bytes(text.encode())

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def replace(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new))

    def build(self):
        environment = {k: v for k, v in os.environ.items() if k != "PRMLBOOK_PAGES"}
        return subprocess.run(
            [sys.executable, "-m", "mkdocs", "build", "--strict"],
            cwd=self.root,
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )


@pytest.fixture(scope="session")
def built_small_book(tmp_path_factory):
    book = SmallBook(tmp_path_factory.mktemp("small"))
    machinery = ["_hooks", "_scripts", "_styles", "_theme", "_data"]
    for folder in ["prmlbook", *(f"docs/{name}" for name in machinery)]:
        shutil.copytree(ROOT / folder, book.root / folder)
    for name in ["pyproject.toml", "README.md", "LICENSE"]:
        shutil.copy(ROOT / name, book.root)
    settings = (ROOT / "mkdocs.yml").read_text(encoding="utf-8").partition("\nnav:")[0]
    book.write("mkdocs.yml", f"{settings}\n{yaml.dump({'nav': ['index.md', 'ch9/small.md']})}")
    (book.root / "tests/identities").mkdir(parents=True)

    words = {"en": ("Squares", "A square", "expand"), "ko": ("제곱", "제곱 하나", "전개")}
    for language, (title, heading, reason) in words.items():
        book.write(f"docs/{language}/index.md", f"# {title} {{#home}}\n\n[(9.1)]\n")
        page = PAGE.format(title=title, heading=heading, reason=reason)
        book.write(f"docs/{language}/ch9/small.md", page)
    book.write("docs/_examples/small/line.py", EXAMPLE)
    book.write("docs/_examples/small/labels.yml", '"step {}": "{}단계"\n')
    book.first_build = book.build()
    assert book.first_build.returncode == 0, book.first_build.stdout
    return book


@pytest.fixture
def small_book(built_small_book, tmp_path):
    """A copy to spoil, with the cache of one good build."""
    shutil.copytree(built_small_book.root, tmp_path / "book")
    return SmallBook(tmp_path / "book")
