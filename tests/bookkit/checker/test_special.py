"""Special functions, complex numbers and derivatives in matrices, with the letters they share."""

from fractions import Fraction as F

import pytest
from scipy import special

from bookkit.checker import Each, prepare, verify
from bookkit.checker.errors import EvaluationError, NotationError, WrongValue
from bookkit.checker.mutants import slips
from bookkit.checker.notation import read
from bookkit.checker.replay import Outcome, replay

MATRICES = {"bold_A": [[2, 1], [F(1, 2), 3]], "bold_S": [[2, 1], [1, 3]], "bold_w": [1, -2]}


@pytest.mark.parametrize("x", [1e-3, 0.7, 4, 35, 600])
@pytest.mark.parametrize(
    ("tex", "peer"),
    [
        (r"\psi(x)", special.digamma),
        ("I_0(x)", special.i0),
        ("I_1(-x)", lambda x: special.i1(-x)),
        ("I_{1 + 2}(x)", lambda x: special.iv(3, x)),
        (r"\sigma(-x)", lambda x: special.expit(-x)),
    ],
)
def test_a_special_function_is_scipys(tex, peer, x):
    assert verify(f"{tex} / y = 1", prepare(x=x, y=peer(x), tolerance=1e-12))


@pytest.mark.parametrize(
    ("tex", "symbols"),
    [
        (r"\psi(a) = \frac{\mathrm{d}}{\mathrm{d}a} \ln \Gamma(a)", {"a": 2}),
        (r"\psi(3) = 6", {"psi": 2}),
        (r"I_0'(m) = I_1(m)", {"m": 2}),
        (r"I_{ij} (m + 1) = 3", {"m": 2, "i": 1, "j": 1}),
        (r"I_0(2) = 4", {"I_0": lambda m: 2 * m}),
        (r"\sigma(0) = 1/2", {}),
        (r"\sigma(1 + 2) = 6", {"sigma": 2}),
        (r"\sigma(1 + 2) + \sigma^2 (1 + 2) = 18", {"sigma_sq": 4}),
        (r"\sigma(2) \sigma^2 = 12", {"sigma": lambda a: a + 1, "sigma_sq": 4}),
        (r"\pi \pi_2 = \arccos 0", {"pi": [0.2, 0.5]}),
        (r"\pi \pi_2 = \arccos 0", {"bold_pi": [0.2, 0.5]}),
        (r"\operatorname{atan2}(1, -1) = 3 \pi / 4", {}),
        (r"\tan x = \frac{\sin x}{\cos x}", {"x": 1}),
        (r"e^{\mathrm{i} a} = \cos a + \mathrm{i} \sin a", {"a": 2, "i": 5}),
        (
            r"\operatorname{Re} \exp\{i a\} - \operatorname{Im}(e^{-i a}) = \cos a + \sin a",
            {"a": 2, "i": 1j},
        ),
        (r"z \overline{z} = \lvert z \rvert^2 = 25", {"z": Each(3 + 4j, 5j)}),
        (r"\overline{z^2 + 1} = \overline{z}^2 + 1", {"z": 3 + 4j}),
        (
            r"\overline{\mathbf{u}}^{\mathsf{T}} \mathbf{u} = \lVert \mathbf{u} \rVert^2 = 6",
            {"bold_u": [1 + 1j, 2]},
        ),
        (r"\overline{z} = 7", {"z": 1j, "bar_z": 7}),
        (r"\operatorname{diag}(\mathbf{w}) = \operatorname{diag}(1, -2)", MATRICES),
        (
            r"\operatorname{diag}(1, 4)^{-1} \operatorname{diag}(\mathbf{S})"
            r"= (2, 3/4)^{\mathsf{T}}",
            MATRICES,
        ),
        (r"\mathbf{S}^{1/2} \mathbf{S} \mathbf{S}^{-1/2} = \mathbf{S}", MATRICES),
        (
            r"\mathbf{A}^{\dagger} \mathbf{A} = \mathbf{I}",
            MATRICES | {"using": r"\mathbf{A}^{\dagger} = \mathbf{A}^{-1}"},
        ),
        (r"y(5; 2) = 3", {"y": lambda x, d: x - d}),
    ],
)
def test_a_role_settles_a_shared_letter(tex, symbols):
    assert verify(tex, prepare(**symbols))


@pytest.mark.parametrize(
    ("tex", "symbols", "advice"),
    [
        (r"\overline{x}", {"x": 2}, "bar_x is not bound"),
        (r"\overline{x}", {"using": r"x = \overline{x} + 1"}, "bar_x is not bound"),
        (r"\overline{x^2}", {"x": 2}, "may be a mean"),
        (r"e^{i \pi}", {}, "i is not bound"),
        (r"\mathrm{i} > 0", {}, "cannot compare"),
        (r"I_{12}(3)", {}, "neither"),
        (r"\psi(1, 2)", {}, "takes 1"),
        (r"\psi(0)", {}, "undefined"),
        (r"\operatorname{atan2}(0, 0)", {}, "undefined"),
        (r"\operatorname{atan2}(1 / 2)", {}, "y and then x"),
        (r"\tan^{-1} 1", {}, "inverse"),
        (r"\operatorname{diag}(w_i)", MATRICES | {"i": range(1, 3)}, "takes a vector"),
        (r"\mathbf{A}^{1/2}", MATRICES, "symmetric positive definite"),
        (r"\nabla^2 f(1)", {"f": abs}, "Laplacian"),
    ],
)
def test_what_is_unclear_is_refused(tex, symbols, advice):
    with pytest.raises((NotationError, EvaluationError), match=advice):
        verify(tex, prepare(equals=0, **symbols))


@pytest.mark.parametrize(
    ("tex", "symbols", "exact"),
    [
        (
            r"\frac{\partial}{\partial \mathbf{A}} \ln \lvert \mathbf{A} \rvert"
            r"= (\mathbf{A}^{-1})^{\mathsf{T}}",
            {},
            False,
        ),
        (
            r"\nabla_{\mathbf{S}} \operatorname{Tr}(\mathbf{S} \mathbf{A})"
            r"= \mathbf{A}^{\mathsf{T}}",
            {},
            True,
        ),
        (
            r"2 \nabla_{\mathbf{S}} \ln \mathcal{N}(\mathbf{w} \mid \mathbf{0}, \mathbf{S}^{-1})"
            r"= \mathbf{S}^{-1} - \mathbf{w} \mathbf{w}^{\mathsf{T}}",
            {},
            False,
        ),
        (r"\frac{\partial}{\partial a} (a \mathbf{I} + \mathbf{S}) = \mathbf{I}", {"a": 2}, True),
        (
            r"\nabla \nabla \mathbf{w}^{\mathsf{T}} \mathbf{A} \mathbf{w}"
            r"= \mathbf{A} + \mathbf{A}^{\mathsf{T}}",
            {"nabla": "bold_w"},
            True,
        ),
        (r"\nabla\nabla E(\mathbf{w}) = \operatorname{diag}(6, -12)", {}, True),
        (
            r"\nabla_{\mathbf{w}} \nabla_{\mathbf{w}} E(\mathbf{w}^{\star})"
            r"= \operatorname{diag}(12, 18)",
            {"bold_w_star": [2, 3]},
            True,
        ),
        (
            r"\nabla\nabla \ln E(\mathbf{w}^{\mathsf{T}} \mathbf{w} (1, 0)^{\mathsf{T}})"
            r"= 1.2 \mathbf{I} - 0.48 \mathbf{w} \mathbf{w}^{\mathsf{T}}",
            {"nabla": "bold_w"},
            False,
        ),
    ],
)
def test_gradients_in_matrices_and_hessians(tex, symbols, exact):
    case = prepare(E=lambda w: sum(w**3), **MATRICES, **symbols)
    assert verify(tex, case)
    assert case.exact == exact
    with pytest.raises(WrongValue):
        verify(rf"2 \cdot {tex}", case)


@pytest.mark.parametrize(
    ("tex", "slipped"),
    [
        (r"\operatorname{Beta}(1/3 \mid a, b) = 16/9", r"\midb,a)"),
        (r"\operatorname{atan2}(a, b) = \arctan(a / b)", "(b,a)"),
        (r"\operatorname{Re} z = a", r"{Im}"),
        (r"\overline{z + a} + z = 3 a", "(z+a)+z"),
        (r"\mu_{a \mid b} = 1", r"{b\mida}"),
        (r"\begin{cases} a & \text{if } a = 2 \\ b & \text{otherwise} \end{cases} = 2", r"a\ne2"),
        (r"\begin{cases} -a & a < b \\ b & \text{otherwise} \end{cases} = -2", "{cases}a&"),
        (
            r"\begin{pmatrix} -\mathbf{w} \\ a \end{pmatrix} = (-1, 2, 2)^{\mathsf{T}}",
            r"{pmatrix}\mathbf",
        ),
    ],
)
def test_slips_reach_inside_the_notation_and_are_caught(tex, slipped):
    case = prepare(a=2, b=3, z=2 + 1j, mu_a_given_b=1, mu_b_given_a=2, **MATRICES)
    assert verify(tex, case)
    planted = [slip for slip in slips(tex) if slipped in "".join(slip.tex.split())]
    assert Outcome.CAUGHT in {replay(slip, read(tex), [case]) for slip in planted}
