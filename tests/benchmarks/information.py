"""Time entropy and divergence beside scipy: `python -m tests.benchmarks.information`.

The target for the entropy of 10,000 outcomes is at most 3 times scipy's time, or under 20 ms.
"""

import time
import timeit
from functools import partial

import numpy as np
import pandas as pd
from scipy import stats

import prmlbook as pb

OUTCOMES = 10_000


def milliseconds(function, *arguments):
    work = partial(function, *arguments)
    return 1000 * min(timeit.repeat(work, timer=time.process_time, number=1, repeat=7))


def main():
    counts = np.random.default_rng(0).integers(1, 1000, (2, OUTCOMES))
    p, q = counts / counts.sum(axis=1, keepdims=True)
    inputs = {
        "array": (p, q),
        "list": (p.tolist(), q.tolist()),
        "series": (pd.Series(p), pd.Series(q)),
        "Discrete of counts": tuple(map(pb.Discrete.from_counts, counts)),
        "Discrete of floats": tuple(map(pb.Discrete.from_counts, (p, q))),
    }
    print(f"{OUTCOMES:,} outcomes, CPU time")
    for function, used in ((pb.entropy, 1), (pb.kl_divergence, 2)):
        peer = milliseconds(stats.entropy, *(p, q)[:used])
        for name, pair in inputs.items():
            ours = milliseconds(function, *pair[:used])
            print(f"{function.__name__:14}{name:20}{ours:7.2f} ms{ours / peer:7.1f} x scipy")
    print(f"making the Discrete takes {milliseconds(pb.Discrete.from_counts, p):.0f} ms")


if __name__ == "__main__":
    main()
