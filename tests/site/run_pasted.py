"""Run by a reader's Python: for each folder named on the input, run its program in a new process.

Importing matplotlib takes longer than most examples, so it is done once where processes can fork.
"""

import contextlib
import io
import json
import multiprocessing
import os
import runpy
import sys
import traceback


def run(folder):
    os.chdir(folder)
    # Korean Windows writes piped output in cp949, and crashes on a character that it lacks.
    printed = io.TextIOWrapper(io.BytesIO(), encoding="cp949", newline="\n")
    try:
        with contextlib.redirect_stdout(printed):
            runpy.run_path("pasted.py", run_name="__main__")
    except BaseException:
        return traceback.format_exc()
    printed.seek(0)
    return printed.read()


if __name__ == "__main__":
    context = multiprocessing.get_context("spawn" if os.name == "nt" else "forkserver")
    context.set_forkserver_preload(["matplotlib.pyplot", "matplotlib.backends.backend_agg"])
    with context.Pool(1, maxtasksperchild=1) as pool:
        for line in sys.stdin:
            print(json.dumps(pool.apply(run, [json.loads(line)])), flush=True)
