"""Each section's notebook is valid, runs from top to bottom, and reads well on the site."""

import json

import nbformat
import pytest
from bs4 import BeautifulSoup
from jupyter_client import AsyncKernelManager
from jupyter_core.utils import run_sync
from nbclient import NotebookClient

from bookkit.render.notebooks import has_examples
from tests.project import BOOK

SECTIONS = [
    name.removesuffix(".md")
    for name in BOOK.manifest.sections
    if has_examples(BOOK.page("en", name))
]


def code_cells(notebook):
    return [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]


def printed(notebook):
    return [
        "".join(output["text"] for output in cell["outputs"] if output.get("name") == "stdout")
        for cell in code_cells(notebook)
    ]


@pytest.fixture(scope="module")
def kernel(tmp_path_factory):
    """Starting one takes longer than most notebooks, so they share it and clear its variables."""
    manager = AsyncKernelManager()
    run_sync(manager.start_kernel)(cwd=str(tmp_path_factory.mktemp("kernel")))
    yield manager
    run_sync(manager.shutdown_kernel)(now=True)


@pytest.mark.parametrize("section", SECTIONS)
def test_a_downloaded_notebook_runs_and_prints_what_it_holds(site, section, kernel):
    korean = nbformat.read(site / f"notebooks/{section}.ipynb", as_version=4)
    nbformat.validate(korean)
    english = json.loads((site / f"en/notebooks/{section}.ipynb").read_text(encoding="utf-8"))
    assert [c["source"] for c in code_cells(english)] == [c["source"] for c in code_cells(korean)]

    korean.cells.insert(0, nbformat.v4.new_code_cell("%reset -f"))
    stored = printed(korean)
    client = NotebookClient(korean, km=kernel, timeout=120)
    client.execute()
    client.kc.stop_channels()
    assert printed(korean) == stored


@pytest.mark.parametrize("prefix", ["", "en/"])
def test_a_rendered_notebook_has_set_maths_and_headings_with_ids(site, prefix):
    html = (site / f"{prefix}notebooks/ch1/expectations/index.html").read_text(encoding="utf-8")
    notebook = BeautifulSoup(html, "html.parser").select_one(".jupyter-wrapper")
    ids = [heading["id"] for heading in notebook.select("h2")]
    section = {item.id for item in BOOK.page("en", "ch1/expectations.md").items}
    assert ids
    assert set(ids) <= section
    assert notebook.select(".notebook-equation .katex")
    assert notebook.select("svg.plot")
    assert not notebook.select("script, style")
