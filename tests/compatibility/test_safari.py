"""Our styles and scripts use nothing that Safari 16.0 lacks, according to MDN's data.

The linter has its own deno.json, so that building the book does not download its packages.
"""

import json
from pathlib import Path

import pytest

from bookkit.compute.deno import Deno
from tests.project import ROOT

FAULTS = [
    ("css", "a { text-decoration: underline 1px red }", "includes_color-and-style"),
    ("css", 'a::before { content: "✓" / "" }', "alt_text"),
    ("css", "a { --line: color-mix(in srgb, red 40%, blue) }", "color-mix"),
    ("css", "a { b { color: red } }", "nesting"),
    ("css", "a { height: 2lh }", "lh"),
    ("css", "a { user-select: none }", "user-select"),
    ("css", "a:user-invalid { color: red }", "user-invalid"),
    ("css", "@media (width < 30em) { a { color: red } }", "range_syntax"),
    ("ts", 'document.querySelector("a")?.checkVisibility();', "checkVisibility"),
    ("ts", "/(?<=a)b/.test('');", "lookbehind_assertion"),
    ("ts", "new RegExp(`${1}(?<!a)b`);", "lookbehind_assertion"),
    ("ts", "document.body.ariaDescribedByElements = [];", "ariaDescribedByElements"),
    ("ts", "Object.groupBy([1], String);", "groupBy"),
    ("ts", "new Map().keys().map(String);", "map"),
    ("ts", "new Set().union(new Set());", "union"),
    ("ts", 'URL.canParse("");', "canParse_static"),
    ("ts", "requestIdleCallback(() => {});", "requestIdleCallback"),
    ("ts", 'addEventListener("scrollend", () => {});', "scrollend_event"),
    ("js", "class A { static {} }", "initialization_blocks"),
]
SOUND = [
    ("css", 'a::before { content: "✓"; content: "✓" / "" }', None),
    ("css", "a { -webkit-user-select: none; user-select: none }", None),
    ("css", "@supports (height: 1lh) { a { height: 2lh } }", None),
    ("ts", "({ checkVisibility() {} }).checkVisibility(); [1].findLast(Boolean);", None),
]
SAMPLES = FAULTS + SOUND


@pytest.fixture(scope="module")
def ours(site):
    """The sources, and the bundles, which also hold what they take from npm."""
    scripts = ROOT / "docs/_scripts"
    sources = [path for path in scripts.rglob("*.ts") if path.parent != scripts / "build"]
    bundles = [*site.glob("assets/book.*"), *site.glob("search/*.js"), *site.glob("python/*.js")]
    return [*ROOT.glob("docs/_styles/*.css"), *sources, *bundles]


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    folder = tmp_path_factory.mktemp("samples")
    paths = [folder / f"{index}.{kind}" for index, (kind, *_) in enumerate(SAMPLES)]
    for path, (_, text, _) in zip(paths, SAMPLES, strict=True):
        path.write_text(text, encoding="utf-8")
    return paths


@pytest.fixture(scope="module")
def missing(ours, samples):
    here = Path(__file__).parent
    options = ["--quiet", "--allow-read", "--allow-env", f"--config={here / 'deno.json'}"]
    printed = Deno(ROOT).run("run", *options, *map(str, [here / "main.ts", *ours, *samples]))
    return {Path(path): uses for path, uses in json.loads(printed).items()}


def test_safari_has_all_that_the_book_uses(ours, missing):
    assert [f"{p}:{use['line']}: {use['feature']}" for p in ours for use in missing[p]] == []


@pytest.mark.parametrize("index", range(len(SAMPLES)), ids=[text for _, text, _ in SAMPLES])
def test_the_linter_finds_a_fault_and_nothing_else(samples, missing, index):
    expected = SAMPLES[index][2]
    found = [use["feature"].rpartition(".")[2] for use in missing[samples[index]]]
    assert found[:1] == ([expected] if expected else [])
