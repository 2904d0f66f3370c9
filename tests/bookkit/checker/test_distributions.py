"""The named distributions agree with scipy, and stay exact where they can."""

from fractions import Fraction as F

import numpy as np
import pytest
from scipy import stats

from bookkit.checker import Each, prepare, verify
from bookkit.checker.errors import EvaluationError, WrongValue

W, L = np.array([[2, 0.5], [0.5, 1]]), np.array([[1.5, -0.25], [-0.25, 3]])
SYMBOLS = {
    **{"bold_W": W, "bold_Lambda": L, "bold_x": [1, -2], "bold_m": [2, 0, 3], "bold_c": [3, 1]},
    **{"bold_mu": [F(1, 2), F(1, 3), F(1, 6)], "bold_alpha": [2, 1, 4]},
}
MU = [1 / 2, 1 / 3, 1 / 6]


@pytest.mark.parametrize(
    ("tex", "expected", "exact"),
    [
        (r"\operatorname{Bern}(0 \mid 0.3)", stats.bernoulli.pmf(0, 0.3), True),
        (r"\operatorname{Bern}(1 \mid 1)", 1, True),
        (r"\operatorname{Bin}(3 \mid 10, 1/4)", stats.binom.pmf(3, 10, 0.25), True),
        (r"\operatorname{Bin}(11 \mid 10, 1/4)", 0, True),
        (r"\operatorname{Bin}(700 \mid 2000, 1/e)", stats.binom.pmf(700, 2000, 1 / np.e), False),
        (r"\operatorname{Beta}(0.3 \mid 2, 5)", stats.beta.pdf(0.3, 2, 5), True),
        (r"\operatorname{Beta}(0 \mid 1, 5)", 5, True),
        (r"\operatorname{Beta}(2 \mid 2, 5)", 0, True),
        (r"\operatorname{Beta}(0.6 \mid 300.5, 200)", stats.beta.pdf(0.6, 300.5, 200), False),
        (
            r"\operatorname{Mult}(\mathbf{m} \mid \boldsymbol{\mu}, 5)",
            stats.multinomial.pmf([2, 0, 3], 5, MU),
            True,
        ),
        (r"\operatorname{Mult}(\mathbf{m} \mid \boldsymbol{\mu}, 6)", 0, True),
        (r"\binom{5}{\mathbf{m}} + \binom{6}{\mathbf{m}}", 10, True),
        (
            r"\operatorname{Dir}(\boldsymbol{\mu} \mid \boldsymbol{\alpha})",
            stats.dirichlet.pdf(MU, [2, 1, 4]),
            True,
        ),
        (
            r"\operatorname{Dir}(\boldsymbol{\mu} \mid \boldsymbol{\alpha} / 3)",
            stats.dirichlet.pdf(MU, [2 / 3, 1 / 3, 4 / 3]),
            False,
        ),
        (r"\operatorname{Gam}(0.7 \mid 2.5, 3)", stats.gamma.pdf(0.7, 2.5, scale=1 / 3), False),
        (r"\operatorname{Gam}(-1 \mid 2.5, 3)", 0, True),
        (r"\operatorname{St}(2 \mid 1, 4, 2.5)", stats.t.pdf(2, 2.5, 1, 0.5), False),
        (
            r"\operatorname{St}(\mathbf{x} \mid \mathbf{c}, \boldsymbol{\Lambda}, 3)",
            stats.multivariate_t.pdf([1, -2], [3, 1], np.linalg.inv(L), 3),
            False,
        ),
        (
            r"\operatorname{St}(\mathbf{x} \mid \mathbf{0}, 2 \mathbf{I}, 3)",
            stats.multivariate_t.pdf([1, -2], [0, 0], 0.5, 3),
            False,
        ),
        (
            r"\mathcal{N}(\mathbf{x} \mid \mathbf{0}, (2 \boldsymbol{\Lambda})^{-1})",
            stats.multivariate_normal.pdf([1, -2], [0, 0], np.linalg.inv(2 * L)),
            False,
        ),
        (
            r"\mathcal{W}(\boldsymbol{\Lambda} \mid \mathbf{W}, 4.5)",
            stats.wishart.pdf(L, 4.5, W),
            False,
        ),
        (r"\mathcal{W}(-\boldsymbol{\Lambda} \mid \mathbf{W}, 5)", 0, True),
        (r"\mathcal{W}(2 \mid 3, 5)", stats.wishart.pdf(2, 5, 3), False),
        (r"\operatorname{U}(1 \mid 1, 4) + \operatorname{U}(5 \mid 1, 4)", 1 / 3, True),
    ],
)
def test_a_density_is_scipys(tex, expected, exact):
    case = prepare(**SYMBOLS)
    verify(f"{tex} = {tex}", case)
    assert case.exact == exact
    relative = f"({tex}) / s = 1" if expected else f"{tex} = 0"
    assert verify(relative, prepare(s=float(expected), **SYMBOLS))


@pytest.mark.parametrize(
    ("tex", "symbols"),
    [
        (r"\sum_m m \operatorname{Bin}(m \mid 4, 1/3) = 4/3", {"m": range(5)}),
        (r"\int_0^1 \operatorname{Bin}(2 \mid 6, \mu) \,\mathrm{d}\mu = 1/7", {}),
        (r"\int_0^1 \mu \operatorname{Beta}(\mu \mid 2.5, 4) \,\mathrm{d}\mu = 5/13", {}),
        (
            r"\int_0^\infty \mathcal{N}(\mathbf{x} \mid \mathbf{c},"
            r"(\eta \boldsymbol{\Lambda})^{-1})"
            r"\operatorname{Gam}(\eta \mid \nu/2, \nu/2) \,\mathrm{d}\eta"
            r"= \operatorname{St}(\mathbf{x} \mid \mathbf{c}, \boldsymbol{\Lambda}, \nu)",
            {"nu": Each(1, 5)},
        ),
    ],
)
def test_sums_and_integrals_over_densities(tex, symbols):
    assert verify(tex, prepare(**SYMBOLS | symbols))


@pytest.mark.parametrize(
    "own",
    [{"Beta": lambda mu, a, b: a * b}, {"using": r"\operatorname{Beta}(\mu \mid a, b) = a b"}],
)
def test_a_binding_or_a_definition_replaces_the_built_in_density(own):
    tex = r"\operatorname{Beta}(1/2 \mid 2, 3) = 6"
    assert verify(tex, prepare(**own))
    with pytest.raises(WrongValue):
        verify(tex, prepare())


@pytest.mark.parametrize(
    ("tex", "advice"),
    [
        (r"\operatorname{Beta}(1/2, 2, 3)", "a bar, and then a, b"),
        (r"\operatorname{Beta}(1/2 \mid 0, 3)", "be positive"),
        (r"\operatorname{Bern}(1 \mid 2)", "not be negative"),
        (r"\operatorname{Bin}(1/2 \mid 2, 1/2)", "whole number"),
        (r"\operatorname{Dir}(\boldsymbol{\alpha} \mid \boldsymbol{\alpha})", "sum to 1"),
        (r"\operatorname{Dir}(\boldsymbol{\mu} \mid \mathbf{c})", "one length"),
        (r"\operatorname{St}(\mathbf{x} \mid \mathbf{c}, 2, 3)", "must be a matrix"),
        (r"\operatorname{St}(\mathbf{x} \mid \mathbf{c}, -\mathbf{W}, 3)", "leading minor"),
        (r"\mathcal{W}(\mathbf{W} \mid \mathbf{W}, 1)", "be positive"),
        (r"U(1 \mid 0, 2)", "not bound"),
    ],
)
def test_bad_arguments_are_refused(tex, advice):
    with pytest.raises(EvaluationError, match=advice):
        verify(tex, prepare(equals=0, **SYMBOLS))
