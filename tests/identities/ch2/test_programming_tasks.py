"""The tasks of chapter 2: each check accepts the solution, and refuses common slips."""

import pytest

from tests.identities.section import section
from tests.identities.tasks import check_lines, passes

page = section(__file__)

SLIPS = [
    ("beta_density", "(a - 1) *", "a *"),
    (
        "beta_density",
        "np.exp(log_constant + log_shape)",
        "np.exp(log_constant) * np.exp(log_shape)",
    ),
    ("next_face", "alpha + counts", "1 + counts"),
    ("next_face", "alpha + counts", "(alpha.mean() if rolls else alpha) + counts"),
    ("fill_gaps", "x.copy()", "x"),
    ("fill_gaps", "x[b] - mu[b]", "abs(x[b] - mu[b])"),
    ("fill_gaps", "Sigma[np.ix_(a, b)]", "Sigma[np.ix_(b, a)].reshape(a.sum(), b.sum())"),
    ("fill_gaps", "x[b] - mu[b]", "x[b]"),
    (
        "fill_gaps",
        "np.linalg.solve(Sigma_bb, x[b] - mu[b])",
        "((x[b] - mu[b]) / Sigma_bb.diagonal())",
    ),
    ("softmax", " - full.max()", ""),
    ("softmax", "full.max()", "eta.max()"),
    ("softmax", "full.max()", "full.mean()"),
    ("kernel_estimate", "data - x", "data - x[0]"),
    ("kernel_estimate", "(D / 2)", "(1 / 2)"),
    ("kernel_estimate", "kernels.mean()", "kernels.sum()"),
]


@pytest.mark.parametrize(("task", "old", "new"), SLIPS)
def test_the_solution_passes_and_a_slip_does_not(task, old, new):
    program = f"ch2/programming_tasks/{task}"
    assert passes(program) and not passes(program, old, new)


def test_the_constant_of_one_dimension_passes_only_the_first_checks():
    lines = check_lines("ch2/programming_tasks/kernel_estimate", "(D / 2)", "(1 / 2)")
    page.says("only the first {} checks", [line[:2] for line in lines].index("no"))
    assert not lines[-1].startswith("ok")
