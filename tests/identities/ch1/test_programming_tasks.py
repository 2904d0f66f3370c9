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
    ("fit", "penalty * np.eye(M + 1)", "(penalty * np.eye(M + 1)).astype(Phi.dtype)"),
    ("which_box", "np.log(boxes[:, draws])", "np.log(boxes[:, draws] + 1e-12)"),
    (
        "which_box",
        "np.log(boxes[:, draws])",
        "(np.log(boxes) * [draws.count(j) for j in range(boxes.shape[1])])",
    ),
    ("which_box", " - log_joint.max()", ""),
    ("which_box", "np.log(prior) + ", ""),
    ("folds", "x[~held], t[~held]", "x, t"),
    ("folds", "np.mean((predicted - t) ** 2)", "np.mean(abs(predicted - t))"),
    ("folds", "np.arange(len(x)) % S", "x.argsort().argsort() % S"),
    ("folds", "np.arange(len(x)) % S", "np.arange(len(x)) * S // len(x)"),
    ("folds", "np.empty(len(x))", "np.zeros_like(t)"),
    ("ball", "    z = ", "    rng = np.random.default_rng(0)\n    z = "),
    ("ball", "    z = ", "    N = 10_000\n    z = "),
    ("ball", " ** (1 / D)", ""),
    ("ball", "rng.standard_normal((N, D))", "rng.uniform(-1, 1, (N, D))"),
    ("ball", "rng.standard_normal((N, D))", "abs(rng.standard_normal((N, D)))"),
    ("decisions", "posteriors @ loss", "posteriors @ (loss.T if loss.size == 4 else loss)"),
    ("decisions", "risk.min(axis=1)", "1 - posteriors.max(axis=1)"),
    ("decisions", ">= reject_loss", "> reject_loss"),
    ("decisions", "posteriors @ loss", "posteriors[:, :2] @ loss[:2]"),
    ("information", "np.log2", "np.log"),
    ("information", "joint > 0", "joint >= 0"),
]


@pytest.mark.parametrize("task", dict.fromkeys(task for task, *_ in SLIPS))
def test_the_solution_passes(task):
    assert passes(f"ch1/programming_tasks/{task}")


@pytest.mark.parametrize(("task", "old", "new"), SLIPS)
def test_a_slip_does_not(task, old, new):
    assert not passes(f"ch1/programming_tasks/{task}", old, new)


@pytest.mark.parametrize(
    ("task", "result"),
    [
        ("fit", "np.linalg.solve(A, Phi.T @ t)"),
        ("which_box", "joint / joint.sum()"),
        ("ball", "radius * direction"),
        ("decisions", "np.where(risk.min(axis=1) >= reject_loss, -1, risk.argmin(axis=1))"),
    ],
)
def test_a_list_will_do_for_an_array(task, result):
    assert passes(f"ch1/programming_tasks/{task}", result, f"({result}).tolist()")


def test_dividing_by_the_total_after_each_draw_loses_a_box(program):
    run = program("which_box_solution")
    p = run.prior
    for fruit in run.many:
        p = p * run.boxes[:, fruit]
        p = p / p.sum()
    assert p[0] == 0 and run.posterior(run.prior, run.boxes, run.many)[0] > 0.5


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
