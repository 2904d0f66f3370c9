"""Integrals with singular ends, heavy tails and narrow peaks, and averages under densities."""

from fractions import Fraction as F
from math import inf

import pytest

from bookkit.checker import (
    Density,
    Each,
    Interval,
    Joint,
    Line,
    PositiveDefinite,
    Simplex,
    Space,
    prepare,
    verify,
)
from bookkit.checker.errors import EvaluationError, WrongValue
from tests.identities import strategies as some

BETA = r"\operatorname{Beta}(\mu \mid a, b)"
GAMMA = r"\operatorname{Gam}(\lambda \mid a, b)"
STUDENT = r"\operatorname{St}(x \mid 1, 2, \nu)"
DIRICHLET = r"\operatorname{Dir}(\boldsymbol{\mu} \mid \boldsymbol{\alpha})"
VON_MISES = r"\frac{e^{m \cos(\theta - 3)}}{2 \pi I_0(m)}"
SHAPES = Each(F(1, 10), F(1, 2), 1, 7, 60)


@pytest.mark.parametrize(
    ("tex", "symbols"),
    [
        (rf"\int_0^1 {BETA} \,\mathrm{{d}}\mu = 1", {"a": SHAPES, "b": SHAPES}),
        (r"\int_2^3 \frac{1}{\sqrt{(x - 2)(3 - x)}} \,\mathrm{d}x = \pi", {}),
        (
            rf"\int_0^\infty \lambda {GAMMA} \,\mathrm{{d}}\lambda = a / b",
            {"a": SHAPES, "b": SHAPES},
        ),
        (rf"\int_0^\infty {GAMMA} \,\mathrm{{d}}\lambda = 1", {"a": SHAPES, "b": SHAPES}),
        (r"\int_1^\infty x^{-3/2} \,\mathrm{d}x = 2", {}),
        (rf"\int {STUDENT} \,\mathrm{{d}}x = 1", {"nu": Each(F(1, 2), 1, 4, 90)}),
        (
            rf"\int (x - 1)^2 {STUDENT} \,\mathrm{{d}}x = \frac{{\nu}}{{2 \nu - 4}}",
            {"nu": Each(2.5, 6)},
        ),
        (rf"\int_0^{{2\pi}} {VON_MISES} \,\mathrm{{d}}\theta = 1", {"m": Each(0, 1, 5, 20, 100)}),
        (
            rf"\int_0^{{2\pi}} (\cos\theta, \sin\theta) {VON_MISES} \,\mathrm{{d}}\theta"
            r"= \frac{I_1(m)}{I_0(m)} (\cos 3, \sin 3)",
            {"m": Each(1, 30)},
        ),
        (r"\int_0^{2\pi} e^{\mathrm{i} \theta} \cos\theta \,\mathrm{d}\theta = \pi", {}),
        (r"\iiint e^{-x^2 - y^2 - z^2} \,\mathrm{d}x \,\mathrm{d}y \,\mathrm{d}z = \pi^{3/2}", {}),
    ],
)
def test_hard_integrals_have_eight_digits(tex, symbols):
    assert verify(tex, prepare(tolerance=1e-8, **symbols))


def test_a_python_function_may_be_mildly_singular_at_an_end():
    case = prepare(f=lambda x: (x * (1 - x)) ** -0.5)
    assert verify(r"\int_0^1 f(x) \,\mathrm{d}x = \pi", case)


@pytest.mark.parametrize(
    "alpha", [[0.1, 0.3], [2, 3, 4], [0.1, 0.1, 0.1], [20, 30, 12], [0.5, 2, 1, 3], [10, 9, 10, 8]]
)
def test_the_moments_of_a_dirichlet(alpha):
    p = Density(DIRICHLET, bold_mu=Simplex(len(alpha)))
    case = prepare(p, bold_alpha=alpha, s=sum(alpha))
    assert verify(rf"\int {DIRICHLET} \,\mathrm{{d}}\boldsymbol{{\mu}} = 1", case)
    assert verify(r"\mathbb{E}[\ln \mu_2] = \psi(\alpha_2) - \psi(s)", case)
    assert verify(
        r"s^2 (s + 1) \operatorname{cov}[\boldsymbol{\mu}] ="
        r"s \operatorname{diag}(\boldsymbol{\alpha})"
        r"- \boldsymbol{\alpha} \boldsymbol{\alpha}^{\mathsf{T}}",
        case,
    )


def test_a_free_point_of_a_simplex_is_exact_and_a_large_integral_is_refused():
    case = prepare(bold_mu=Simplex(5))
    assert verify(r"\sum_{k=1}^{5} \mu_k = 1", case)
    assert case.exact
    with pytest.raises(WrongValue):
        verify(r"\mu_1 = \mu_2", case)
    with pytest.raises(EvaluationError, match="at most four"):
        verify(r"\int 1 \,\mathrm{d}\boldsymbol{\mu} = 1", case)


@pytest.mark.parametrize("nu", [3, 4.5, 20])
def test_the_mass_and_the_mean_of_a_wishart(nu):
    scale = [[2, 0.7], [0.7, 0.5]]
    wishart = r"\mathcal{W}(\boldsymbol{\Lambda} \mid \mathbf{W}, \nu)"
    case = prepare(Density(wishart, bold_Lambda=PositiveDefinite(scale)), bold_W=scale, nu=nu)
    assert verify(rf"\int {wishart} \,\mathrm{{d}}\boldsymbol{{\Lambda}} = 1", case)
    assert verify(r"\mathbb{E}[\boldsymbol{\Lambda}] = \nu \mathbf{W}", case)
    assert verify(
        rf"{wishart} > 0", prepare(bold_Lambda=PositiveDefinite(scale), bold_W=scale, nu=nu)
    )


INNER = r"\mathbb{E}_{\theta}[\theta \mid \mathcal{D}]"
TOTAL_VARIANCE = (
    r"\operatorname{var}_{\theta}[\theta] ="
    r"\mathbb{E}_{\mathcal{D}}[\operatorname{var}_{\theta}[\theta \mid \mathcal{D}]]"
)
FINITE = Joint("theta cal_D", {(0, 0): 1, (2, 0): 3, (0, 1): 4, (5, 1): 2})
COIN = Density(
    r"\operatorname{Bin}(\mathcal{D} \mid 3, \theta) \operatorname{Beta}(\theta \mid 1/2, 2)",
    theta=Interval(0, 1),
    cal_D=range(4),
)


@pytest.mark.parametrize("p", [FINITE, COIN])
def test_averages_nest(p):
    case = prepare(p)
    assert verify(
        rf"\mathbb{{E}}_{{\theta}}[\theta] = \mathbb{{E}}_{{\mathcal{{D}}}}[{INNER}]", case
    )
    assert verify(rf"{TOTAL_VARIANCE} + \operatorname{{var}}_{{\mathcal{{D}}}}[{INNER}]", case)
    assert case.exact == (p is FINITE)
    with pytest.raises(WrongValue):
        verify(TOTAL_VARIANCE, case)


def test_a_conditional_covariance_is_a_matrix():
    unit = [[1, 0], [0, 1]]
    p = Density(
        r"\mathcal{N}(\mathbf{x} \mid \mathbf{0}, \mathbf{I})"
        r"\mathcal{N}(\mathbf{y} \mid \mathbf{x}, 3 \mathbf{I})",
        bold_x=Space([0, 0], unit),
        bold_y=Space([0, 0], unit),
    )
    assert verify(r"\operatorname{cov}[\mathbf{x} \mid \mathbf{y}] = 0.75 \mathbf{I}", prepare(p))


def test_a_parameter_after_the_bar_is_a_variable_with_its_own_range():
    p = Density(r"\operatorname{Bern}(x \mid \mu)", x=range(2), mu=Each(F(1, 3), F(3, 4)))
    case = prepare(p)
    assert verify(r"\mathbb{E}[x \mid \mu] = \mu", case)
    assert case.exact


@pytest.mark.parametrize(
    ("variable", "p", "expected"),
    [
        ("x", Joint("x", {0: 1, 4: 3, 5: 2}), 4),
        (r"\theta \mid \mathcal{D} = 1", FINITE, 0),
        (r"\theta \mid \mathcal{D} = 2", COIN, 3 / 7),
        (r"\mu", Density(BETA, mu=Interval(0, 1)), 2 / 5),
        (r"\lambda", Density(GAMMA, lambda_=Interval(0, inf)), 1 / 2),
        ("x", Density(r"e^{-x}", x=Interval(0, inf)), 0),
        ("x", Density(r"\operatorname{St}(x \mid 0, 2, 1)", x=Line(0.3)), 0),
        (r"\mathbf{x}", some.normal("bold_x", [1, -2], [[2, 1.3], [1.3, 1]]), [1, -2]),
        (r"\boldsymbol{\mu}", Density(DIRICHLET, bold_mu=Simplex(3)), [1 / 6, 2 / 6, 3 / 6]),
    ],
)
def test_the_mode_is_the_highest_point(variable, p, expected):
    case = prepare(p, equals=expected, a=3, b=4, bold_alpha=[2, 3, 4], tolerance=1e-7)
    assert verify(rf"\operatorname{{mode}}[{variable}]", case)


@pytest.mark.parametrize(
    "p",
    [
        Joint("x", {0: 2, 1: 2, 2: 1}),
        Density("1", x=Interval(0, 1)),
        Density(r"\operatorname{Beta}(x \mid 1/2, 2)", x=Interval(0, 1)),
    ],
)
def test_a_distribution_without_one_highest_point_has_no_mode(p):
    with pytest.raises(EvaluationError, match="no single highest"):
        verify(r"\operatorname{mode}[x] = 0", prepare(p))
