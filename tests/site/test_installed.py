"""A reader who installs the package, and nothing else, gets what the pages show."""

import json
import os
import subprocess
import sys
from importlib.metadata import version

import pytest
from bs4 import BeautifulSoup
from uv import find_uv_bin

from bookkit.compute.assets import wheel_address
from tests.project import BOOK, ROOT

EXAMPLES = ROOT / "docs/_sections"
NAMES = sorted({item.target for item in BOOK.directives("example", "figure", "table")})


def as_a_reader(encoding="utf-8"):
    environment = {k: v for k, v in os.environ.items() if not k.startswith("PYTHON")}
    environment |= {"MPLBACKEND": "agg", "PYTHONIOENCODING": encoding}
    return {"env": environment, "encoding": encoding}


def run(*command, cwd, encoding="utf-8"):
    arguments = list(map(str, command))
    done = subprocess.run(arguments, cwd=cwd, capture_output=True, **as_a_reader(encoding))
    assert done.returncode == 0, done.stderr
    return done.stdout


def install(folder, *requirements):
    """The Python of a new environment that holds only these."""
    run(find_uv_bin(), "venv", "--python", sys.executable, "env", cwd=folder)
    python = folder / "env" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    run(find_uv_bin(), "pip", "install", "--python", python, *requirements, cwd=folder)
    return python


@pytest.fixture(scope="session")
def readers_python(site, tmp_path_factory):
    """With the versions that these tests run on, which .ci/versions varies."""
    same = (f"{name}=={version(name)}" for name in ("numpy", "matplotlib"))
    return install(tmp_path_factory.mktemp("reader"), site / wheel_address(BOOK.version), *same)


@pytest.fixture(scope="session")
def run_pasted(readers_python):
    """What the `pasted.py` in a folder prints, or its traceback."""
    command = [readers_python, ROOT / "tests/site/run_pasted.py"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=readers_python.parent, **pipes, **as_a_reader()) as runner:

        def ask(folder):
            print(json.dumps(str(folder)), file=runner.stdin, flush=True)
            return json.loads(runner.stdout.readline())

        yield ask


@pytest.fixture(scope="session")
def shown(site):
    """For each example, the (code, output) pairs that the pages of both languages show."""
    found = {}
    for path in site.rglob("index.html"):
        # Parsing only from each snippet on is much quicker than parsing whole pages.
        for part in path.read_text(encoding="utf-8").split('data-example="')[1:]:
            run_start = part.index('<div class="snippet-run">')
            end = part.index("</code></pre></div>", run_start)
            listing = part[run_start : part.index("</div>", end + len("</code></pre></div>"))]
            soup = BeautifulSoup(listing, "html.parser")
            output = soup.select_one(".snippet-output")
            pair = (soup.code.text, output.text if output else "")
            found.setdefault(part.partition('"')[0], []).append(pair)
    return found


@pytest.mark.parametrize("name", NAMES)
def test_a_copied_snippet_runs_alone_and_prints_what_the_page_shows(
    name, shown, run_pasted, tmp_path
):
    assert len(shown.get(name, [])) >= 2, "an example that is not shown in both languages"
    ((code, output),) = set(shown[name])
    assert code == (EXAMPLES / f"{name}.py").read_text(encoding="utf-8-sig")
    (tmp_path / "pasted.py").write_text(code, encoding="utf-8")
    if "import pandas" in code:
        assert run(sys.executable, "pasted.py", cwd=tmp_path, encoding="cp949") == output
    else:
        assert run_pasted(tmp_path) == output


def test_the_wheel_asks_only_for_numpy_and_matplotlib(readers_python, tmp_path):
    program = "import importlib.metadata as m, json; print(json.dumps(m.requires('prmlbook')))"
    requirements = json.loads(run(readers_python, "-c", program, cwd=tmp_path))
    assert sorted(r.partition(">")[0] for r in requirements) == ["matplotlib", "numpy"]


def test_the_package_installs_from_a_git_address(tmp_path):
    if not (ROOT / ".git").exists():
        pytest.skip("this copy of the book is not a git checkout")
    python = install(tmp_path, f"prmlbook @ git+{ROOT.as_uri()}")
    assert "2/3" in run(python, EXAMPLES / "home/first_run.py", cwd=tmp_path)
