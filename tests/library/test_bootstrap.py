"""The bootstrap on labels, masks and pandas data, against resampling by hand."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import prmlbook as pb

X = np.random.default_rng(1).normal(size=40)
MASK = np.arange(40) % 2 == 0
GROUP = np.where(MASK, "treated", "control")
FRAME = pd.DataFrame({"x": X, "group": GROUP, "mask": MASK})


@pytest.mark.parametrize(
    ("statistic", "data"),
    [
        (lambda x, mask: x[mask].mean(), (X, MASK)),
        (lambda x, mask: x[~mask].mean(), (X.tolist(), (~MASK).tolist())),
        (lambda x, group: x[group == "treated"].mean(), (X, GROUP)),
        (lambda x, group: x[group == "treated"].mean(), (FRAME.x, FRAME.group[::-1])),
        (lambda x, k: np.bincount(k, x)[1] / k.sum(), (X, MASK.astype(int))),
        (lambda frame: frame.groupby("group").x.mean()["treated"], (FRAME,)),
        (lambda frame: frame.x[frame["mask"]].mean(), (FRAME[["x", "mask"]],)),
    ],
)
def test_labels_and_masks_are_drawn_with_their_rows(statistic, data):
    rng = np.random.default_rng(0)
    expected = [
        X[rows][MASK[rows]].mean() for rows in (rng.integers(40, size=40) for _ in range(5))
    ]
    assert pb.bootstrap(statistic, *data, resamples=5, rng=0) == approx(expected)


def test_booleans_and_integers_can_be_used_as_floats():
    assert pb.bootstrap(lambda a, b: (a + b).max(), MASK, MASK, resamples=1, rng=0) == [2]
    assert pb.bootstrap(lambda n: (n**2)[0], [2**40], resamples=1, rng=0) == [2.0**80]


@pytest.mark.parametrize(
    ("statistic", "data", "cause"),
    [
        (len, (["a", None],), "missing"),
        (len, (FRAME.assign(x=np.nan),), "missing"),
        (lambda group: group.value_counts(), (FRAME.group,), "different labels"),
    ],
)
def test_data_that_would_be_misread_is_refused(statistic, data, cause):
    with pytest.raises(ValueError, match=cause):
        pb.bootstrap(statistic, *data, resamples=20, rng=0)


def test_a_lagged_series_is_paired_by_position_with_a_warning():
    later, earlier = FRAME.x[1:], FRAME.x[:-1]
    with pytest.warns(UserWarning, match="by position"):
        found = pb.bootstrap(np.dot, later, earlier, resamples=5, rng=0)
    assert (found == pb.bootstrap(np.dot, list(later), list(earlier), resamples=5, rng=0)).all()
