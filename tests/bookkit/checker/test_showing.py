"""A case is written out as a reader of the page would write it."""

import math
from fractions import Fraction

import numpy as np
import pytest

from bookkit.checker import Each, prepare, verify
from bookkit.checker.tracing import Traced
from bookkit.checker.writing import binding_tex, result_tex, symbol_tex


def traced(tex, **symbols):
    case = Traced(prepare(**symbols))
    verify(tex, case)
    return case


@pytest.mark.parametrize(
    ("name", "source", "tex"),
    [
        ("bold_w_star", "", r"\mathbf{w}^{\star}"),
        ("bold_Phi", "", r"\boldsymbol{\Phi}"),
        ("sigma_ML_sq", "", r"\sigma_{\mathrm{ML}}^{2}"),
        ("w_S", r"w^{\mathrm{S}}_{ij}", r"w^{\mathrm{S}}"),
        ("delta_x", r"2 x \delta x", r"\delta x"),
        ("bold_Sigma_ab", r"\boldsymbol{\Sigma}_{ab}", r"\boldsymbol{\Sigma}_{ab}"),
        ("mu_a_given_b", "", r"\mu_{a \mid b}"),
        ("mu_ML_step_N_minus_1", "", r"\mu_{\mathrm{ML}}^{(N - 1)}"),
        ("bold_Phi_dagger", "", r"\boldsymbol{\Phi}^{\dagger}"),
        ("tilde_H", r"\widetilde{\mathrm{H}}", r"\widetilde{\mathrm{H}}"),
    ],
)
def test_a_symbol_is_spelt_as_in_its_formula(name, source, tex):
    assert symbol_tex(name, source) == tex


def test_a_polynomial_has_a_formula_and_other_functions_have_none():
    _, tex = binding_tex("f", lambda x, y: (x - y) ** 2 / 2 - 3)
    assert tex.replace(" ", "") == r"\frac{1}{2}x^{2}-xy+\frac{1}{2}y^{2}-3"
    for function in (math.exp, lambda x: max(x, 0), lambda x: x if x else 1, lambda x: 1 / x):
        assert binding_tex("f", function) is None


def test_fractions_stay_fractions_and_floats_are_rounded():
    assert result_tex(Fraction(-35, 12)) == r"-\dfrac{35}{12}"
    assert result_tex(Fraction(1, 3), compared=True) == r"\dfrac{1}{3} \approx 0.3333"
    assert result_tex(Fraction(1, 4), compared=True) == r"\dfrac{1}{4} = 0.25"
    assert result_tex(math.pi * 1e-7) == r"3.14159 \times 10^{-7}"
    matrix = np.array([[1, Fraction(1, 2)], [0.25, -2]])
    assert result_tex(matrix) == r"\begin{pmatrix} 1 & 1/2 \\ 0.25 & -2 \end{pmatrix}"


def test_complex_numbers_and_tuples_of_mixed_shapes_are_written():
    assert result_tex(2 - 0.5j) == r"2 - 0.5\,\mathrm{i}"
    _, tex = binding_tex("", (np.array([1, 2]), np.array([[1, 2], [3, 4]]), 5))
    assert tex.replace(r"\allowbreak\ ", "") == (
        r"(1,2)^{\mathsf{T}},\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix},5"
    )
    assert binding_tex("", (np.ones((2, 2)), np.ones((2, 3)), math.exp)) is None


def test_all_sides_are_shown_at_one_point_that_says_something():
    tex = r"a x \le m x = (a + 1) x"
    case = traced(tex, using="m = a + 1", a=2, unused=7, x=Each(0, 5))
    ((free, values),) = case.points(tex)
    assert free == {"x": 5}
    assert [(side.tex, value) for side, value in values] == [
        ("a x", 10),
        ("m x", 15),
        ("(a + 1) x", 15),
    ]
    assert dict(case.bindings(tex)) == {"a": 2, "m": 3}


def test_a_proportion_is_shown_at_two_points_of_what_varies():
    tex = r"w y \propto 2 w"
    points = traced(tex, varying="w", w=Each(2, 3), y=Each(4, 5)).points(tex)
    assert [free for free, _ in points] == [{"w": 2, "y": 4}, {"w": 3, "y": 4}]
    assert [[value for _, value in values] for _, values in points] == [[8, 4], [12, 6]]
