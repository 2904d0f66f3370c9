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
