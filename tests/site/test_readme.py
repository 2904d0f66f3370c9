"""The README's commands are the ones that the workflow runs."""

from markdown_it import MarkdownIt

from bookkit.source import read
from tests.project import ROOT


def test_the_workflow_runs_every_command_of_the_readme():
    blocks = MarkdownIt().parse(read(ROOT / "README.md"))
    shown = [b.content for b in blocks if b.type == "fence" and b.info in ("sh", "powershell")]
    commands = "".join(shown).splitlines()
    workflow = read(ROOT / ".github/workflows/readme.yml")
    assert len(commands) >= 5
    assert [command for command in commands if command not in workflow] == []
