"""The checker reads the book's notation as a mathematician would, and refuses the rest."""

import math
from fractions import Fraction as F

import numpy as np
import pytest
from hypothesis import given

from bookkit.checker import Each, Interval, Line, Space, from_zero, prepare, vectorised, verify
from bookkit.checker.errors import EvaluationError, NotationError, WrongValue
from bookkit.checker.layout import flatten
from bookkit.checker.notation import expression, read
from bookkit.checker.scope import Scope
from tests.identities import strategies as some

SYMBOLS = {
    "a": 2,
    "b": 3,
    "x": F(1, 2),
    "N": 3,
    "sigma_sq": 2,
    "lambda_": 5,
    "lambda_1": 7,
    "mu_ML": 4,
    "delta_x": 10,
    "f": lambda x: x**3 + 1,
    "V": lambda D, r: r**D,
    "bold_phi": from_zero(lambda x: [1, x]),
    "bold_x": [1, 2, 4],
    "bold_w": from_zero([5, 6]),
    "bold_w_star": from_zero([1, -1]),
    "bold_A": [[2, 1], [0, 3]],
    "k": range(1, 4),
}


def value(tex, **symbols):
    with np.errstate(all="ignore"):
        return Scope(prepare(**SYMBOLS | symbols).context).value(expression(tex))


@pytest.mark.parametrize(
    ("tex", "expected"),
    [
        (r"-a^2 + b", -1),
        (r"a - b - 1", -2),
        (r"1 / (2a) \cdot b", F(3, 4)),
        (r"a^{-2} + 0.25", F(1, 2)),
        (r"a(b + 1)^2", 32),
        (r"f(b - 1)^2", 81),
        (r"\left\{ a + b \right\} \bigl[ a \bigr]", 10),
        (r"\sqrt{9/4} + \sqrt[3]{8}", F(7, 2)),
        (r"\sigma^2 + \sigma^4", 6),
        (r"\lambda \lambda_1 \mu_{\mathrm{ML}}", 140),
        (r"a \, \delta x", 20),
        (r"N! \binom{N + 1}{2} \Gamma(N)", 72),
        (r"\lvert a - b \rvert + \operatorname{sign}(a - b)", 0),
        (r"\lceil x \rceil + \lfloor -x \rfloor", 0),
        (r"\log_2 8 + \log_2 x + \ln 1 + \exp(0)", 3),
        (r"0 \ln 0", 0),
        (r"\min(a, b) + \max_k x_k", 6),
        (r"\operatorname*{arg\,min}_k (x_k - 2)^2", 2),
        (r"\sum_{n=1}^{N} x_n + 1", 8),
        (r"\sum_{n=1}^{N} x_n \cdot n / 2", F(17, 2)),
        (r"\sum_{i=1}^{N} \sum_{j=1}^{i} I_{ij} x_j", 7),
        (r"\sum_{i, j = 1}^{2} A_{ij}", 6),
        (r"\sum_{k \ne 2} x_k", 5),
        (r"\prod_{n=2}^{1} x_n + \prod_k x_k", 9),
        (r"\sum_{j=0}^{1} w_j^{\star} w_j x^j", 2),
        (r"V_{N-1}(b) + \phi_1(b) + A_{12}", 13),
        (r"\mathbf{w}^{\mathsf{T}} \mathbf{A} \mathbf{w}", 188),
        (r"\lVert \mathbf{w} \rVert^2", 61),
        (r"\det \mathbf{A} + \lvert \mathbf{A} + a \mathbf{I} \rvert", 26),
        (r"\operatorname{Tr}(\mathbf{w} \boldsymbol{\phi}(a)^{\mathsf{T}})", 17),
        (r"(\mathbf{A}^{-1})_{1, 2}", F(-1, 6)),
        (r"(1, 2) \begin{pmatrix} 1 & a \\ b & 4 \end{pmatrix} \mathbf{w}", 95),
        (r"\frac{\mathrm{d}}{\mathrm{d}x} x^2 f(x)", F(21, 16)),
        (r"f'(a) + f''(b)", 30),
        (r"\frac{\partial^2 (w_0^2 w_1)}{\partial w_0 \partial w_1}", 10),
        (r"\frac{\partial}{\partial \sigma^2} \sigma^4", 4),
        (r"(1, 0) \nabla_{\mathbf{w}} \lVert \mathbf{w} \rVert^2", 10),
        (r"\left. \frac{\mathrm{d}f}{\mathrm{d}x} \right|_{x = a}", 12),
        (r"\left[ u^2 \right]_{u=a}^{b}", 5),
    ],
)
def test_exact_values(tex, expected):
    found = value(tex)
    assert found == expected
    assert isinstance(found, int | F)


@pytest.mark.parametrize(
    ("tex", "symbols", "expected"),
    [
        (r"\ln 2\pi", {}, math.log(math.tau)),
        (r"\ln N! \ln a", {}, math.log(6) * math.log(2)),
        (r"\ln (a + 1)!", {}, math.log(6)),
        (r"\ln 1000!", {}, math.lgamma(1001)),
        (r"\sigma \sin^2 x", {}, math.sqrt(2) * math.sin(0.5) ** 2),
        (r"\Gamma(x)", {}, math.sqrt(math.pi)),
        (r"\frac{\mathrm{d}}{\mathrm{d}x} \frac{1}{x}", {}, -4),
        (r"\frac{\mathrm{d}^2}{\mathrm{d}x^2} \ln x", {"x": F(1, 20)}, -400),
        (r"\int_a^b f(u) \,\mathrm{d}u", {}, 69 / 4),
        (r"\int_b^a u \,\mathrm{d}u", {}, -5 / 2),
        (r"\int_0^1 \ln u \,\mathrm{d}u", {}, -1),
        (r"\int_0^\infty u^{x - 1} e^{-u} \,\mathrm{d}u", {}, math.sqrt(math.pi)),
        (r"\int_{-\infty}^{0} e^{u} \,\mathrm{d}u", {}, 1),
        (r"\int u^2 \mathcal{N}(u \mid 40, 9) \,\mathrm{d}u", {"u": Line(38, 2)}, 1609),
        (r"\int \lvert u - a \rvert \,\mathrm{d}u", {"u": Interval(0, 3, breaks=["a"])}, 5 / 2),
        (r"\int_0^1 \int_0^v u v \,\mathrm{d}u \,\mathrm{d}v", {}, 1 / 8),
        (r"\iint e^{-u^2 - v^2} \,\mathrm{d}u \,\mathrm{d}v", {}, math.pi),
        (r"\frac{\mathrm{d}}{\mathrm{d}x} \int_0^x f(u) \,\mathrm{d}u", {}, 9 / 8),
        (r"\int_0^1 g(u) \,\mathrm{d}u", {"g": math.exp}, math.e - 1),
        (r"\int_0^1 g(u) \,\mathrm{d}u", {"g": vectorised(lambda u: np.exp(u))}, math.e - 1),
        (
            r"\int_{\mathcal{R}_2} u \,\mathrm{d}u",
            {"cal_R": {2: [Interval(0, 1), Interval(2, 3)]}},
            3,
        ),
        (
            r"\int \mathbf{u}^{\mathsf{T}} \mathbf{u} \,"
            r"\mathcal{N}(\mathbf{u} \mid \mathbf{0}, a \mathbf{I}) \,\mathrm{d}\mathbf{u}",
            {"bold_u": Space([0.2, 0], [[2, 0.3], [0.3, 2]])},
            4,
        ),
    ],
)
def test_numeric_values(tex, symbols, expected):
    found = value(tex, **symbols)
    assert found == pytest.approx(expected, rel=1e-8)
    assert isinstance(found, float)


@given(matrix=some.covariances(3))
def test_inverse_and_determinant_agree_with_numpy(matrix):
    rounded = matrix.astype(float)
    assert value(r"\mathbf{A}^{-1}", bold_A=matrix).astype(float) == pytest.approx(
        np.linalg.inv(rounded)
    )
    assert value(r"\det \mathbf{A}", bold_A=matrix[::-1]) == pytest.approx(-np.linalg.det(rounded))


def test_a_gradient_at_a_marked_point_is_not_that_of_a_constant():
    gradient = value(r"\nabla_{\mathbf{w}} E(\mathbf{w}^{\star})", E=lambda w: w @ w)
    assert list(gradient) == [2, -2]


@pytest.mark.parametrize(
    ("lines", "flat"),
    [
        (r"a &= b && \text{why (1.2)} \\ &= c", "a = b = c"),
        (r"&a \\ &= b \\ &\quad + c", "a = b + c"),
        (r"a &= b \\ -c &= d", "a = b ; -c = d"),
        (r"a &= b \\ &c \\ &= d", "a = b ; c = d"),
        (r"a &= (b \\ &c)", "a = (b c)"),
        (r"a &= b, \qquad c = d", "a = b ; c = d"),
        (r"a &= b, & c &= d", "a = b ; c = d"),
    ],
)
def test_lines_join_into_statements(lines, flat):
    assert flatten(rf"\begin{{aligned}} {lines} \end{{aligned}}") == flat


@pytest.mark.parametrize(
    "tex",
    [
        r"a + \dots + b",
        r"\lim_{N \to \infty} a",
        r"a = b.",
        r"(a + b]",
        r"|a|",
        r"\int f(x)",
        r"\sum x_n",
        r"\log a",
        r"a \ln",
        r"\sinh x",
        r"\frac{\partial^2 f}{\partial x}",
    ],
)
def test_unknown_notation_is_an_error(tex):
    with pytest.raises(NotationError):
        read(tex)


@pytest.mark.parametrize(
    ("tex", "cause"),
    [
        (r"q = 1", "q is not bound"),
        (r"x_0 = 4", "no element"),
        (r"\mathbf{w} \mathbf{w} = 61", "cannot multiply"),
        (r"\mathbf{w} + 1 = \mathbf{w}", "shapes"),
        (r"\mathbf{w}^{\mathsf{T}} = \mathbf{w}", "shapes"),
        (r"\sum_n x_n = 7", "no range"),
        (r"\int k \,\mathrm{d}k = 6", "finite range"),
        (r"\frac{0}{0} = 1", "undefined"),
        (r"\int_{-1}^{1} \ln u \,\mathrm{d}u = -1", "undefined"),
        (r"\pi \approx a + b", "within="),
        (r"a \propto b", "varying="),
        (r"a + b", "equals="),
    ],
)
def test_a_formula_without_a_value_is_an_error(tex, cause):
    with pytest.raises(EvaluationError, match=cause):
        verify(tex, prepare(**SYMBOLS))


@pytest.mark.parametrize(
    ("true", "false", "options"),
    [
        (r"a < b \le 3 \ne a", r"a < b < 3", {}),
        (r"1/3 = 2/6", r"1/3 = 0.333333333333333333", {}),
        (r"\sqrt{2} \sqrt{3} = \sqrt{6}", r"\sqrt{2} = 1.4142135", {}),
        (r"\pi \approx 3.14", r"\pi \approx 3.141", {}),
        (r"\pi \approx b", r"\pi \approx a", {"within": 0.1}),
        (r"x_k \le 4", r"x_k \le 2", {}),
        (r"k < 2 \iff x_k < 2", r"k < 3 \iff x_k < 2", {}),
        (r"a k \propto k", r"-k \propto k", {"varying": "k"}),
        (r"k^2 \propto b k^2", r"k^2 \propto k", {"varying": "k"}),
        (r"k + b = k + \text{const}", r"b k = k + \text{const}", {"varying": "k"}),
        (r"a + b", r"a b", {"equals": 5}),
        (r"u^2 \ge 0", r"u \ge 0", {"u": Line()}),
        (r"\mathbf{A}^{-1} \mathbf{A} = \mathbf{I}", r"\mathbf{A} = 2 \mathbf{I}", {}),
        (r"\mathbf{u} - \mathbf{u} = \mathbf{0}", r"\mathbf{u} = 0", {"bold_u": Each([0, 1])}),
        (r"e^{-50} > 0", r"\sqrt{2} \sqrt{2} > 2", {}),
        (r"1 / 0 > 9", r"1 / 0 = 9", {}),
    ],
)
def test_relations(true, false, options):
    assert verify(true, prepare(**SYMBOLS | options))
    with pytest.raises(WrongValue):
        verify(false, prepare(**SYMBOLS | options))


@pytest.mark.parametrize(
    ("definitions", "claim"),
    [
        ([r"m = \sum_k x_k = 7", r"g(u) = m u"], "g(a) = 14"),
        ([r"B_{ij} = i - j"], "B_{ba} = 1"),
        ([r"s^2(u) = u + a"], "s^2(b) = 5"),
        ([r"\frac{1}{\beta} = a", r"\mathbf{S}^{-1} = \mathbf{A}"], r"\beta = S_{11}"),
        ([r"E(\mathbf{w}) = w_0 w_1"], r"\frac{\partial E}{\partial w_0} = 6"),
        ([r"p(a \mid b) = a^b", r"p(b \mid a) = 0"], r"p(a \mid b) = 8"),
        ([r"p(x \mid a) = a x"], r"p(x_3 \mid a = b) = 12"),
    ],
)
def test_definitions_are_evaluated_where_they_are_used(definitions, claim):
    assert verify(claim, prepare(using=definitions, **SYMBOLS))


def test_a_comma_that_ends_a_line_is_kept_inside_brackets():
    assert flatten(r"a &= f(x, \\ &\quad y), \\ b &= 1") == "a = f(x, y) ; b = 1"
