"""Block matrices, stacked vectors and definitions by cases."""

from fractions import Fraction as F

import numpy as np
import pytest
from hypothesis import given, settings

from bookkit.checker import Each, Interval, prepare, verify
from bookkit.checker.errors import EvaluationError, NotationError, WrongValue
from tests.identities import strategies as some


def blocks(rows):
    """Each capital, 0, x and y becomes bold, and ' a transpose."""
    body = "".join(rf"\mathbf{{{c}}}" if c.isupper() or c in "0xy" else c for c in rows)
    return r"\begin{pmatrix}" + body.replace("'", r"^{\mathsf{T}}") + r"\end{pmatrix}"


def cases(rows):
    return rf"\begin{{cases}} {rows} \end{{cases}}"


WHOLE = np.array([[4, 1, 2], [0, 3, 1], [5, -1, 7]], dtype=object)
PARTS = {"bold_x": [1, 2], "bold_y": [3], "bold_z": [1, 2, 3]}
ABCD = blocks(r"A & B \\ C & D")


def parts_of(matrix, k=2):
    quarters = matrix[:k, :k], matrix[:k, k:], matrix[k:, :k], matrix[k:, k:]
    return dict(zip(["bold_A", "bold_B", "bold_C", "bold_D"], quarters, strict=True))


@settings(max_examples=5)
@given(matrix=some.covariances(4))
def test_the_partitioned_inverse_is_exact(matrix):
    inverse = blocks(r"M & -MBD^{-1} \\ -D^{-1}CM & D^{-1} + D^{-1}CMBD^{-1}")
    schur = r"\mathbf{M} = (\mathbf{A} - \mathbf{B} \mathbf{D}^{-1} \mathbf{C})^{-1}"
    for k in (1, 2, 3):
        case = prepare(using=schur, bold_S=matrix, **parts_of(matrix, k))
        assert verify(rf"\mathbf{{S}}^{{-1}} = {ABCD}^{{-1}} = {inverse}", case) == {1, 2}
        assert case.exact


@pytest.mark.parametrize(
    ("tex", "expected"),
    [
        (ABCD + r"^{\mathsf{T}}", WHOLE.T),
        (blocks(r"A' & C' \\ B' & D' \\"), WHOLE.T),
        (ABCD + blocks(r"x \\ y"), [12, 9, 24]),
        (r"(\mathbf{x}^{\mathsf{T}}, \mathbf{y}^{\mathsf{T}})^{\mathsf{T}}", [1, 2, 3]),
        (blocks(r"1 \\ x"), [1, 1, 2]),
        (blocks(r"A & x \\ x' & 9"), [[4, 1, 1], [0, 3, 2], [1, 2, 9]]),
        (blocks(r"I & B \\ 0 & 2I"), [[1, 0, 2], [0, 1, 1], [0, 0, 2]]),
        (blocks(r"A & 0 \\ 0 & D"), [[4, 1, 0], [0, 3, 0], [0, 0, 7]]),
        (blocks(r"I & 0 \\ 0 & D") + r"\mathbf{z}", [1, 2, 21]),
        (r"\mathbf{z}^{\mathsf{T}}" + blocks(r"0 & 0 \\ 0 & D") + r"\mathbf{z}", 63),
        (ABCD + "-" + blocks(r"A & 0 \\ 0 & 0"), [[0, 0, 2], [0, 0, 1], [5, -1, 7]]),
        (blocks(r"x \\ 0"), [1, 2, 0, 0]),
        (blocks(r"I & 0 \\ 0 & I"), np.eye(5, dtype=int)),
        (r"\begin{pmatrix}" + blocks(r"x \\ y") + r"\\ 4 \end{pmatrix}", [1, 2, 3, 4]),
    ],
)
def test_blocks_take_the_size_that_fits(tex, expected):
    case = prepare(equals=expected, **PARTS, **parts_of(WHOLE))
    assert verify(tex, case)
    assert case.exact
    with pytest.raises(WrongValue):
        verify(f"2 {tex}", case)


@pytest.mark.parametrize(
    ("tex", "advice"),
    [
        (blocks(r"A & C \\ B & D"), "do not line up"),
        (blocks(r"A & B \\ C"), "differ in length"),
        (blocks(r"I & 0 \\ 0 & D") + "^{-1}", "size of a zero or identity block"),
        (blocks(r"I & 0") + r"\mathbf{z}", "size of a zero or identity block"),
    ],
)
def test_blocks_of_wrong_or_unknown_size_are_refused(tex, advice):
    with pytest.raises(EvaluationError, match=advice):
        verify(tex, prepare(equals=0, **PARTS, **parts_of(WHOLE)))


KRONECKER = cases(r"1, & \text{if } i = j, \\ 0, & \text{otherwise}")
WINDOW = cases(r"1 & \lvert u_i \rvert \le 1/2 \text{ for all } i \\ 0 & \text{otherwise}")


@pytest.mark.parametrize(
    ("tex", "symbols"),
    [
        (f"I_{{ij}} = {KRONECKER}", {"i": range(3), "j": range(3)}),
        (
            rf"\begin{{aligned}} 1 &= {KRONECKER} && \text{{so}} \\ &= j \end{{aligned}}",
            {"i": 1, "j": 1},
        ),
        (r"\lvert x \rvert =" + cases(r"x & x \ge 0 \\ -x & x \le 0"), {"x": Each(-2, 0, 3)}),
        ("2 =" + cases(r"1 / x & x \ne 0 \\ 2 & x = 0"), {"x": Each(0, F(1, 2))}),
        (
            "1 =" + cases(r"1 & x < 0 \text{ or } 2 < x < 4 \\ 0 & \text{otherwise}"),
            {"x": Each(-1, 3)},
        ),
        (
            "0 =" + cases(r"1 & x > 0 \text{ and } x < 2 \\ 0 & \text{otherwise}"),
            {"x": Each(-1, 3)},
        ),
        (
            "1 =" + cases(r"1 & \mathbf{u} \ne \mathbf{0} \\ 0 & \text{otherwise}"),
            {"bold_u": [0, 1]},
        ),
        (f"1 = {WINDOW}", {"bold_u": [F(1, 2), 0], "i": Each(1, 2)}),
        (f"0 = {WINDOW}", {"bold_u": [F(1, 2), -1], "i": Each(1, 2)}),
    ],
)
def test_the_case_that_applies_gives_the_value(tex, symbols):
    case = prepare(**symbols)
    assert verify(tex, case)
    assert case.exact


def test_cases_are_chosen_at_each_node_of_an_integral():
    ramp = cases(r"(x, 1)^{\mathsf{T}} & x > 1 \\ \mathbf{0} & \text{otherwise}")
    tex = rf"\int_0^3 \int_0^1 {ramp} \,\mathrm{{d}}y \,\mathrm{{d}}x"
    assert verify(tex, prepare(equals=[4, 2], x=Interval(0, 3, breaks=[1])))
    below = cases(r"y & y < x \\ 0 & \text{otherwise}")
    tex = rf"\int_0^1 \int_0^1 {below} \,\mathrm{{d}}y \,\mathrm{{d}}x = 1/6"
    assert verify(tex, prepare(y=Interval(0, 1, breaks=["x"])))


@pytest.mark.parametrize(
    ("rows", "advice"),
    [
        (r"1 & x > 0 \\ 2 & x > 1", "two cases apply"),
        (r"1 & x < 0 \\ 2 & x > 5", "no case applies"),
        (r"1 & \text{otherwise} \\ 2 & x > 5", "only the last"),
        (r"1 & x \\ 2 & \text{otherwise}", "equations and inequalities"),
        (r"1 & x \in (0, 2) \\ 2 & \text{otherwise}", "equations and inequalities"),
        (r"1 & x > 0 \text{ and } x < 1 \text{ or } x = 2", "two readings"),
    ],
)
def test_unclear_cases_are_refused(rows, advice):
    with pytest.raises((EvaluationError, NotationError), match=advice):
        verify(cases(rows), prepare(equals=1, x=2))
