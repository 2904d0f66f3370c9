"""The checker reads a symbol by its declared role, and refuses what has two readings."""

import math

import pytest

from bookkit.checker import Joint, from_zero, prepare, verify
from bookkit.checker.errors import EvaluationError, NotationError

ROWS = [[n, 10 * n] for n in range(1, 13)]
SQUARE = [[1, 2], [3, 4]]
CLASSES = Joint("x cal_C", {(0, 1): 1, (0, 2): 3})
PAIR = Joint("x y", {(0, 1): 1, (1, 0): 3})
BOXES = Joint("B F", {("r", "a"): 1, ("b", "a"): 3})


def double(x):
    return 2 * x


@pytest.mark.parametrize(
    ("tex", "symbols"),
    [
        (r"\sum_{n=1}^{12} \mathbf{x}_n = (78, 780)^{\mathsf{T}}", {"bold_x": ROWS}),
        (r"\mathbf{x}_{12} = (12, 120)^{\mathsf{T}}", {"bold_x": ROWS}),
        (r"x_{12} + x_{12, 1} = 22", {"bold_x": ROWS}),
        (r"x_{12} = 11", {"x": list(range(12))}),
        (r"A_{2j} + A_{j2} = 5", {"A": SQUARE, "j": 1}),
        (r"A_{01} + A_{00} = 3", {"A": from_zero(SQUARE)}),
        (r"L_{12} = -1", {"L": lambda k, j: k - j}),
        (r"L_{12} = 5", {"L": {(1, 2): 5}}),
        (r"x_{2n} = 7", {"x": [5, 7], "n": 1}),
        (r"(\mathbf{A} \mathbf{A})_{21} = 15", {"bold_A": SQUARE}),
        (
            r"B_{00} = 2",
            {"using": r"\mathbf{B} = 2 \mathbf{A}", "bold_A": SQUARE, "bold_B": from_zero()},
        ),
        (r"\phi_1(3) = 1", {"bold_phi": lambda x: [1, x]}),
        (r"\phi_1(3) = 3", {"bold_phi": from_zero(lambda x: [1, x])}),
        (r"w^{(\tau + 1)} - w^{(\tau)} = 4", {"w": 2, "tau": 1, "w_step": [5, 9]}),
        (r"\theta^{(N)} - \theta^{(N-1)} = 1", {"theta_step_N": 3, "theta_step_N_minus_1": 2}),
        (r"\mu_{\mathrm{ML}}^{(2)} = \mu^{(2)}_{\mathrm{ML}} = 4", {"mu_ML_step": double}),
        (r"w_2^{(1)} = 2", {"bold_w_step": SQUARE}),
        (r"\mu_{a|b} + \mu_{b \mid a} = 3", {"mu_a_given_b": 1, "mu_b_given_a": 2}),
        (r"\mu_{a|b} = 2 \mu_a", {"using": r"\mu_{a|b} = \mu_a + 1", "mu_a": 1}),
        (r"\arcsin 1 = \pi / 2", {}),
        (r"g^{-1}(4) = 2", {"g": double, "g_inverse": math.sqrt}),
        (r"a^{-1}(a + 2) = a[a - 1]", {"a": 2}),
        (r"f(b, a) = 2", {"using": "f(a, b) = a - b", "a": 1, "b": 3}),
        (r"q(b, a) = -2", {"using": "q(a, b) = a - b", "a": 1, "b": 3, "densities": "q"}),
        (r"p(\mathcal{C}_2) = 3 / 4", {"p": CLASSES, "classes": "cal_C"}),
        (r"p(b) = 3 / 4", {"p": BOXES}),
        (r"\nabla (a w) = a", {"a": 2, "w": 5, "nabla": "w"}),
        (r"\left[ 1 / u \right]_{u=1}^{\infty} = -1", {}),
    ],
)
def test_a_role_settles_the_reading(tex, symbols):
    assert verify(tex, prepare(**symbols))


@pytest.mark.parametrize(
    ("tex", "symbols", "advice"),
    [
        (r"w^{(\tau)}", {"w": 2, "tau": 3}, "numbers a step"),
        (r"f^{(2)}(1)", {"f": double}, "numbers a step"),
        (r"w_1^{(1)}", {"bold_w": from_zero([1, 2]), "bold_w_step": SQUARE}, "which axes"),
        (r"\sin^{-1} 1", {}, "arcsin"),
        (r"\tanh^{-1}(0)", {}, "inverse"),
        (r"g^{-1}(x)", {"g": double, "x": 1}, "bind g_inverse"),
        (r"g^3(x)", {"g": double, "x": 1}, "after the arguments"),
        (r"g[x]", {"g": double, "x": 1}, "round brackets"),
        (r"g'(1, 2)", {"g": lambda x, y: x * y}, "which argument"),
        (r"g", {"g": lambda w: w, "bold_w": [1]}, "name its parameters"),
        (r"\ln(2)^2", {}, "write one"),
        (r"1 / 2 x", {"x": 1}, "add brackets"),
        (r"2 \frac{1}{2}", {}, "another number"),
        (r"1\,000", {}, "another number"),
        (r"x_n", {"bold_x": ROWS, "n": 1}, "needs 2 subscripts"),
        (r"\mathbf{x}_n", {"bold_x": [1, 2], "n": 1}, "list of vectors"),
        (r"y_1", {"y": double, "bold_y": [1]}, "bind y_1 itself"),
        (r"w_{12}", {"w": {12: 1, (1, 2): 2}}, "add commas"),
        (r"\sum_{n=1}^{2} x_n", {"x_n": 1}, "bind x to a list"),
        (r"\mu_b", {"using": r"\mu_a = 1", "b": 2}, "neither mu_b"),
        (
            r"(\mathbf{A} \mathbf{w})_1",
            {"bold_A": SQUARE, "bold_w": from_zero([1, 2])},
            "from 0 or",
        ),
        (r"\lVert \mathbf{A} \rVert", {"bold_A": SQUARE}, "several norms"),
        (r"\delta x", {"delta": 1, "x": 2, "delta_x": 3}, "only one"),
        (r"\nabla (2 \mathbf{w})", {"bold_w": [1]}, "nabla="),
        (
            r"\frac{\partial E(\mathbf{w}^{\star})}{\partial w_1}",
            {"E": sum, "bold_w": [1], "bold_w_star": [2]},
            "derivative at bold_w_star",
        ),
        (r"\left[ \ln u \right]_{u=1}^{\infty}", {}, "does not settle"),
        (r"f(1)", {"using": ["f(x) = x", "f(y) = 2 y"]}, "keep one"),
        (r"f(1)", {"using": "f(x) = x", "f": double}, "keep one"),
        (r"p(x \mid b)", {"using": r"p(x \mid a) = a x", "x": 1, "b": 2}, "bind that head"),
        (r"p(\mathcal{C}_2)", {"p": CLASSES}, 'classes="cal_C"'),
        (r"p(y, a)", {"p": PAIR, "a": 0}, "write which"),
        (r"p(r)", {"p": BOXES, "r": 2}, "rename the outcome"),
    ],
)
def test_two_readings_are_refused_with_advice(tex, symbols, advice):
    with pytest.raises((NotationError, EvaluationError), match=advice):
        verify(tex, prepare(equals=0, **symbols))
