"""Lines that fail only at very large or very small values."""

import pytest

from tests.bookkit.derivations.exercises import DERIVATIONS, results, verdicts


@pytest.mark.parametrize(
    ("exercise", "line"),
    [
        ("1.5", "var[f] <= 10000"),
        ("1.8", "N(x|mu,sigma^2) <= 100"),
        ("1.8", "|mu + 100| = mu + 100"),
        ("1.8", "min(sigma, 50) = sigma"),
        ("1.17", "Gamma(x) <= 10^4"),
        ("2.1", "H[x] >= 0.1"),
        ("2.38", "sigma_N^2 >= sigma_0^2/100"),
        ("3.20", "gamma >= 1"),
    ],
)
def test_a_distant_case_refutes_the_line(exercise, line):
    assert verdicts(exercise, line) == ["false"]


@pytest.mark.parametrize(
    "line",
    [
        "N(x|mu,sigma^2) > 0",
        "ln(1 + sigma^4)/sigma^4 < 1",
        "1 - exp(-sigma^2) <= sigma^2",
        "tanh(mu) < 1",
        "sqrt(mu^2 + sigma^2) > |mu|",
        "E[x^2] >= mu^2",
    ],
)
def test_rounding_at_a_distant_case_refutes_nothing(line):
    assert verdicts("1.8", line) == ["true"]


@pytest.mark.parametrize(
    ("exercise", "line"), [("1.11", "N <= 100"), ("1.8", "E[x^2] <= 10000"), ("1.29", "H[x] <= 5")]
)
def test_a_bound_that_no_case_comes_near_gets_no_verdict(exercise, line):
    (found,) = results(exercise, line)
    assert found["verdict"] == "unread" and "near this bound" in found["message"]


@pytest.mark.parametrize(
    ("exercise", "line"),
    [
        ("1.8", "mu^2 - 6 mu + 9 >= 0"),
        ("1.16", "N(10,3) <= 286"),
        ("2.12", "(b - a)^2/12 > 0"),
        ("2.12", "var[x] <= (b - a)^2/12"),
        ("2.41", "int_0^inf p(lambda) dlambda <= 1"),
    ],
)
def test_a_large_constant_is_accepted_if_it_is_tight_or_does_not_matter(exercise, line):
    assert verdicts(exercise, line) == ["true"]


def test_every_exercise_can_draw_its_extreme_and_distant_cases():
    """Some draw again until a matrix is invertible, which must end at every scale."""
    for exercise, derivation in DERIVATIONS.items():
        assert derivation.extremes() and derivation.distant(), exercise
