"""The tasks of chapter 3: each check accepts the solution, and refuses common slips."""

import numpy as np
import pytest

import prmlbook as pb
from tests.identities.section import section
from tests.identities.tasks import passes

page = section(__file__)

SLIPS = [
    ("bumps", "(2 * s**2)", "s**2"),
    ("bumps", "0.1 * np.eye(Phi.shape[1])", "0.1"),
    ("decompose", "np.mean((average - h) ** 2)", "np.mean(average - h) ** 2"),
    ("decompose", "(fits - average)", "(fits - h)"),
    ("decompose", "fits.mean(axis=0)", "np.median(fits, axis=0)"),
    ("decompose", "np.mean((fits - average) ** 2)", "np.mean(abs(fits - average).mean(0) ** 2)"),
    ("decompose", "(fits - average)", "(fits[0] - average)"),
    ("error_bars", "1 / beta + ", ""),
    ("error_bars", "beta * Phi.T", "Phi.T"),
    ("average_models", " - log_evidence.max()", ""),
    ("average_models", "log_evidence.max()", "log_evidence.min()"),
    ("average_models", "log_evidence.max()", "log_evidence.mean()"),
    ("average_models", "log_evidence.max()", "log_evidence[0]"),
    ("average_models", "prior * ", ""),
    ("re_estimate", "eigvalsh(beta * ", "eigvalsh("),
    ("re_estimate", "(N - gamma)", "N"),
]


@pytest.mark.parametrize(("task", "old", "new"), SLIPS)
def test_the_solution_passes_and_a_slip_does_not(task, old, new):
    program = f"ch3/programming_tasks/{task}"
    assert passes(program) and not passes(program, old, new)


def test_the_penalty_of_the_first_task(program):
    run, centres = program("bumps_solution"), np.array([0.0, 2])
    basis = pb.GaussianBasis(centres=centres, width=1)
    penalty = float(page.reads(r"for \lambda = {}"))
    fit = pb.fit_least_squares(run.x, run.t, basis=basis, penalty=penalty)
    assert run.weights(run.x, run.t, centres, 1) == pytest.approx(fit.weights)


def test_the_parts_add_up(program):
    run = program("decompose_solution")
    error = ((run.fits - run.h) ** 2).mean()
    assert sum(run.decompose(run.fits, run.h)) == pytest.approx(error)


def test_the_rounds_settle(program):
    run = program("re_estimate_solution")
    again = run.re_estimate(run.Phi, run.t, run.alpha, run.beta)
    assert again == pytest.approx([run.alpha, run.beta], rel=1e-3)
