"""Tests of what the prose and the figures are said to show."""

import runpy
from functools import cache
from types import SimpleNamespace

import pytest

from _hooks.examples import EXAMPLES
from _hooks.figures import house_style


@pytest.fixture(scope="session")
def example():
    """Run `docs/_examples/<name>.py` once, and return its variables as attributes."""

    @cache
    def run(name):
        with house_style():
            variables = runpy.run_path(str(EXAMPLES / f"{name}.py"), run_name="__main__")
        return SimpleNamespace(**variables)

    return run
