"""The examples of the API reference run alone and print what it shows."""

import doctest
import importlib
import pkgutil

import pytest

import prmlbook

EXAMPLES = [
    example
    for module in pkgutil.walk_packages(prmlbook.__path__, "prmlbook.")
    # No globals, so that an example has only what it imports.
    for example in doctest.DocTestFinder().find(importlib.import_module(module.name), globs={})
    if example.examples
]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.name)
def test_an_example_prints_what_its_docstring_says(example):
    assert doctest.DocTestRunner().run(example).failed == 0


def test_no_tex_command_is_read_as_an_escape():
    for name in prmlbook.__all__:
        public = getattr(prmlbook, name)
        for part in [public, *vars(public).values()]:
            if getattr(part, "__module__", "").startswith("prmlbook"):
                assert not set(part.__doc__ or "") & set("\a\b\f\r\t\v"), name
