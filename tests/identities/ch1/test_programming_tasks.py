"""Each task's check accepts the solution, and refuses the slips that students make."""

import numpy as np
import pytest

from tests.identities.section import section
from tests.identities.tasks import passes

page = section(__file__)

SLIPS = [
    ("fit", "np.arange(M + 1)", "np.arange(M + 1)[::-1]"),
    ("fit", "penalty * np.eye(M + 1)", "penalty"),
    ("fit", "penalty * np.eye", "penalty / 2 * np.eye"),
    ("which_box", " - log_joint.max()", ""),
    ("which_box", "np.log(prior) + ", ""),
    ("folds", "x[~held], t[~held]", "x, t"),
    ("folds", "np.mean((predicted - t) ** 2)", "np.mean(abs(predicted - t))"),
    ("ball", " ** (1 / D)", ""),
    ("ball", "rng.standard_normal((N, D))", "rng.uniform(-1, 1, (N, D))"),
    ("ball", "rng.standard_normal((N, D))", "abs(rng.standard_normal((N, D)))"),
    ("decisions", "posteriors @ loss", "posteriors @ (loss.T if loss.size == 4 else loss)"),
    ("decisions", "risk.min(axis=1)", "1 - posteriors.max(axis=1)"),
    ("information", "np.log2", "np.log"),
    ("information", "joint > 0", "joint >= 0"),
]


@pytest.mark.parametrize("task", dict.fromkeys(task for task, *_ in SLIPS))
def test_the_solution_passes(task):
    assert passes(f"ch1/programming_tasks/{task}")


@pytest.mark.parametrize(("task", "old", "new"), SLIPS)
def test_a_slip_does_not(task, old, new):
    assert not passes(f"ch1/programming_tasks/{task}", old, new)


def test_the_plain_product_underflows(program):
    run = program("which_box_solution")
    assert not run.boxes[:, run.many].prod(axis=1).any()


def test_the_cubic_has_the_lowest_held_out_error(program):
    run = program("folds_solution")
    errors = [run.held_out_error(run.x, run.t, M, 5) for M in range(run.M + 1)]
    assert np.argmin(errors) == 3


def test_the_second_patient_is_probably_healthy_and_rejected(program):
    run = program("decisions_solution")
    assert run.p[1, 1] > 0.95
    assert run.decide(run.p, run.screening, 0.6)[1] == -1
