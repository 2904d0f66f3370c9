"""Run a recipe as a reader would: with its settings changed."""

import io
import re
from types import SimpleNamespace

from bookkit.compute.figures import house_style
from tests.project import BOOK


def run_edited(program, edits=None, **settings):
    """The variables of a program, after replacing text and the values of its settings."""
    source = BOOK.program(program).read_text(encoding="utf-8")
    for old, new in (edits or {}).items():
        assert old in source, old
        source = source.replace(old, new)
    for name in settings:
        source, count = re.subn(rf"^{name} = .*$", "", source, flags=re.M)
        assert count == 1, name
    with house_style():
        exec(source, settings)
    return SimpleNamespace(**settings)


def as_csv(table, **options):
    return io.StringIO(table.to_csv(index=False, **options))
