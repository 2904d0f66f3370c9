"""Every example that offers Run prints, in the browser, what its page shows."""

from tests.browser.examples import Snippet, open_together, runnable, snippets
from tests.project import BOOK


def test_every_runnable_example_prints_what_its_page_shows(page, site):
    examples = runnable(site)
    assert len(examples) > 50
    open_together(page, site, examples.values())
    different, workers = {}, []
    page.on("worker", lambda worker: workers.append(worker))
    for name, markup in examples.items():
        snippet, shown = Snippet(page, name), markup.select_one(".snippet-output").text
        printed = snippet.run() + snippet.error.text_content()
        if printed != shown or not snippet.status.text_content().startswith("Finished"):
            different[name] = printed
        assert len(workers) == 1, f"Python had to start again for {name}"
    assert different == {}


def test_every_section_with_examples_has_one_that_runs(site):
    def lacks_one(section):
        found = snippets(site / "en" / section.removesuffix(".md") / "index.html")
        unfolded = [snippet for snippet in found if snippet.select(":scope > .snippet-run")]
        return unfolded and not any(snippet.has_attr("data-runnable") for snippet in unfolded)

    assert list(filter(lacks_one, BOOK.manifest.sections)) == []
