"""Running a reader's program. Python is slow to start, so most tests share one page."""

import pytest
from playwright.sync_api import expect

from tests.browser import audit, harness
from tests.browser.examples import FIRST, STARTING, Snippet

KEPT = """async () => (await (await caches.open("prmlbook.v1.python")).keys())
  .map(({ url }) => url.replace(/.*\\/(.*)-.*/, "$1")).sort()"""


@pytest.fixture(scope="module")
def shared(browser, base):
    page = harness.new_page(browser, base)
    page.goto(FIRST)
    yield Snippet(page)
    page.context.close()


@pytest.fixture
def snippet(shared):
    shared.page.faults.clear()
    yield shared
    assert shared.page.faults == []


def test_edited_output_is_marked_and_stays_text(snippet):
    book = snippet.output.text_content()
    snippet.write("print('<img src=x onerror=alert(1)> 한글', end='')")
    snippet.editor.press("Control+Enter")
    snippet.wait()
    expect(snippet.output).to_have_text("<img src=x onerror=alert(1)> 한글")
    expect(snippet.label).to_contain_text("not the book's")
    assert snippet.root.locator(".snippet-original pre").text_content() == book
    snippet.write("print(2)")
    expect(snippet.label).to_contain_text("before the last edit")
    snippet.button("reset").click()
    assert snippet.output.text_content() == book
    assert snippet.run() == book
    expect(snippet.status).to_contain_text("same as the book's")


def test_a_run_leaves_nothing_to_the_next(snippet):
    start = "import builtins, decimal, math, os, random, numpy as np, prmlbook as pb\n"
    look = start + (
        "print('left' in dir(), math.pi, np.array([1 / 3]), decimal.getcontext().prec, len('ab'),"
        " os.listdir(), hasattr(pb.Gaussian, 'left'), np.geterr())"
    )
    before = snippet.run(look)
    spoil = (
        "left = math.pi = pb.Gaussian.left = decimal.getcontext().prec = 3\n"
        "np.set_printoptions(precision=1); np.seterr(all='raise')\n"
        "open('left.txt', 'w').close(); print(os.listdir()); builtins.len = None"
    )
    assert snippet.run(start + spoil) == "['left.txt']\n"
    assert snippet.run(look) == before != ""
    draw = start + "print(random.random(), np.random.rand(), np.random.default_rng().random())"
    first, second = (snippet.run(f"{draw}\nrandom.seed(0); np.random.seed(0)") for _ in range(2))
    assert len({*first.split(), *second.split()}) == 6


def test_an_error_shows_the_readers_own_lines(snippet):
    code = "import numpy as np\nprint('before')\ndef f():\n    np.linalg.inv([[0]])\nf()"
    assert snippet.run(code) == "before\n"
    report = snippet.error.text_content()
    assert report.count("File ") == report.count('File "example.py"') == 2
    assert report.endswith("LinAlgError: Singular matrix\n")
    expect(snippet.status).to_have_text("Error in line 4.")
    expect(snippet.root.locator(".failed-line")).to_have_text("np.linalg.inv([[0]])")
    snippet.page.add_script_tag(path=audit.DENO.packages["axe-core"] / "axe.min.js")
    assert snippet.page.evaluate(audit.AXE) == []


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("x = 1\nprint(x", "Error in line 2."),
        ("print(“a”)", "curly quotes"),
        ("x\N{NO-BREAK SPACE}= 1", "special spaces"),
        ("input('name? ')", "input() cannot be used"),
        ("import sys; sys.exit('no')", "called exit()"),
        ("exit()", "Nothing was printed"),
        ("import asyncio; asyncio.get_event_loop().call_soon(print)", "Error in line 1."),
        ("import numpy as np; np.zeros(10**9)", "at most 1 GB"),
        ("import matplotlib.pyplot as plt", "matplotlib is not available"),
        ("import pandas", "pandas is not available"),
        ("from scipy import stats", "scipy is not available"),
        ("import prmlbook.nothing", "Error in line 1."),
        ("open('data.csv')", "empty folder"),
        ("import numpy as np; np.arange(3) * 10**10", "32 bits"),
        ("def f(): f()\nf()", "nested too deeply"),
        (
            "import sys; sys.setrecursionlimit(10**8)\ndef f(n): list(map(f, [n]))\nf(0)",
            "too deeply",
        ),
        ("kept = []\nwhile True: kept.append(bytearray(10**8))", "at most 1 GB"),
    ],
)
def test_a_failure_is_explained_and_python_still_runs(snippet, code, words):
    snippet.run(code)
    expect(snippet.status).to_contain_text(words)
    assert "micropip" not in snippet.error.text_content()
    assert snippet.run("print(6 * 7)") == "42\n"
    # Pyodide logs its own death.
    if "setrecursionlimit" in code:
        snippet.page.faults.clear()


def test_integers_overflow_as_the_manual_says(snippet):
    code = "import numpy as np\nfor kind in None, np.int64: print(np.array([50000], kind) ** 2)"
    assert snippet.run(code) == f"[{50000**2 - 2**32}]\n[{50000**2}]\n"


def test_numpy_gives_no_warning_as_the_manual_says(snippet):
    assert snippet.run("import numpy as np; print(np.log(0))") == "-inf\n"


def test_huge_output_is_cut_off(snippet):
    assert snippet.run("print('x' * 10**7)") == "x" * 100_000
    expect(snippet.root).to_contain_text("The limit is 2,000 lines or 100,000 characters")


def test_an_endless_loop_that_prints_is_stopped_with_no_new_download(snippet):
    snippet.run("pass")
    snippet.page.fetched.clear()
    snippet.write("while True: print('again')")
    snippet.button("run").click()
    expect(snippet.root).to_contain_text("The output is cut off")
    snippet.button("stop").click()
    expect(snippet.status).to_have_text("Stopped.")
    assert snippet.output.text_content() == "again\n" * 2000
    assert snippet.run("print(6 * 7)") == "42\n"
    assert snippet.page.fetched == []


def test_running_again_ends_a_silent_endless_loop(snippet):
    snippet.write("print('started', end='')\nwhile True: pass")
    snippet.button("run").click()
    expect(snippet.output).to_have_text("started", timeout=STARTING)
    assert snippet.run("print(6 * 7)") == "42\n"


def test_a_bad_download_is_tried_again_and_a_good_one_is_kept(page, site):
    page.goto("running/")
    page.evaluate("""async () => (await caches.open("prmlbook.v1.python"))
      .put("../python/older-0.zip", new Response(""))""")
    snippet, whole = Snippet(page), next(site.glob("python/numpy-*")).read_bytes()
    snippet.root.locator(".snippet-download:not(:empty)").wait_for()
    for body in (whole[:1000], bytes(len(whole))):
        page.route("**/numpy-*", lambda route, _, body=body: route.fulfill(body=body), times=1)
        snippet.run()
        expect(snippet.root.get_by_role("alert")).to_contain_text("내려받지 못했다")
    snippet.button("retry").click()
    expect(snippet.status).to_contain_text("출력은 책과 같다", timeout=STARTING)
    assert page.evaluate(KEPT) == ["examples", "numpy", "pyodide", "worker"]

    page.fetched.clear()
    page.goto(FIRST)
    snippet.run()
    expect(snippet.status).to_contain_text("same as the book's")
    expect(snippet.root).not_to_contain_text("MB")
    assert not [address for address in page.fetched if "python/" in address]


def test_a_download_shows_progress_and_can_be_stopped_with_no_cache_storage(page):
    page.add_init_script("delete window.caches")
    page.goto(FIRST)
    snippet = Snippet(page)
    page.route("**/numpy-*", lambda route: None, times=1)  # it is never answered
    snippet.button("run").click()
    page.wait_for_function("document.querySelector('progress').value > 0.5")
    expect(snippet.root).to_contain_text("Downloading Python")
    with page.expect_event("requestfailed", lambda request: "numpy" in request.url):
        snippet.button("stop").click()
    expect(snippet.root.locator("progress")).to_have_count(0)
    snippet.run()
    expect(snippet.status).to_contain_text("same as the book's")
