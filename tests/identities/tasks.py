"""Run the check of a programming task on a solution, as a student who pastes one in would."""

import ast
import contextlib
import io

import numpy as np

from bookkit.source import read
from tests.project import BOOK


def check_lines(task, old="", new=""):
    """What the task prints with the book's solution in it, after replacing `old` by `new` there."""
    solution = read(BOOK.program(f"{task}_solution"))
    assert old in solution
    functions = {
        node.name: node
        for node in ast.parse(solution.replace(old, new)).body
        if isinstance(node, ast.FunctionDef)
    }
    program = ast.parse(read(BOOK.program(task)))
    program.body = [functions.get(getattr(node, "name", ""), node) for node in program.body]
    with contextlib.redirect_stdout(io.StringIO()) as printed, np.errstate(all="ignore"):
        exec(compile(program, task, "exec"), {})
    return printed.getvalue().splitlines()


def passes(task, old="", new=""):
    lines = check_lines(task, old, new)
    return len(lines) > 1 and all(line.startswith("ok: ") for line in lines)
