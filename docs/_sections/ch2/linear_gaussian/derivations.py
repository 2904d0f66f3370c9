"""The exercises on linear-Gaussian models whose derivations a reader can check."""

from functools import partial

from bookkit.checker import Joint
from bookkit.checker.arithmetic import determinant, lift, power
from bookkit.derivations import Derivation, Draw, Example, Goal, Name, Words, example

A, B, C, D, L, M, b, r, x, y, z = (rf"\mathbf{{{letter}}}" for letter in "ABCDLMbrxyz")
MU, LAMBDA, SIGMA = (rf"\boldsymbol{{\{letter}}}" for letter in ("mu", "Lambda", "Sigma"))
T, INV, HALF = r"^{\mathsf{T}}", "^{-1}", r"\frac{1}{2}"
E, COV = r"\mathbb{E}", r"\operatorname{cov}"
PRECISION = f"({LAMBDA} + {A}{T} {L} {A})"
SPREAD = f"{A} {LAMBDA}{INV} {A}{T}"
TOP_COEFFICIENT = f"({LAMBDA} {MU} - {A}{T} {L} {b})"
RESIDUAL = f"({r} - {A} {x})"

MODEL = [
    Name(f"{x}, {y}", "the unknown and the measurement", "미지수와 측정값"),
    Name(f"{MU}, {LAMBDA}", "the prior mean and precision", "사전 평균과 사전 정밀도"),
    Name(f"{A}, {b}", "the matrix and the offset of the measurement", "측정의 행렬과 상수항"),
    Name(L, "the precision of the noise", "노이즈의 정밀도"),
]


def a_model(draw: Draw, using: list[str]) -> Example:
    unknowns, readings = draw.turn((2, 2), (2, 3), (3, 2))
    return example(
        bold_x=draw.numbers(unknowns),
        bold_y=draw.numbers(readings),
        bold_mu=draw.numbers(unknowns),
        bold_Lambda=draw.covariance(unknowns),
        bold_A=draw.matrix(readings, unknowns),
        bold_b=draw.numbers(readings),
        bold_L=draw.covariance(readings),
        using=using,
        varying="bold_x",
    )


def in_the_model(names: dict[Name, str], start: str, *goals: str) -> Derivation:
    """`names` are the exercise's own symbols, each with the expression that it stands for."""
    assumptions = Words(
        "Both precisions are symmetric and positive definite. Only the matrix algebra is checked, "
        "so write no densities.",
        "두 정밀도는 대칭이고 양의 정부호이다. 행렬 계산만 확인하므로 밀도는 적지 않는다.",
    )
    cases = partial(a_model, using=[f"{name.tex} = {body}" for name, body in names.items()])
    return Derivation([*MODEL, *names], assumptions, goals, start, cases, count=6)


def four_matrices(draw: Draw) -> Example:
    large, small = draw.turn((2, 2), (3, 2))
    while True:
        a, c = lift(draw.invertible(large)), lift(draw.invertible(small))
        left, right = lift(draw.matrix(large, small)), lift(draw.matrix(small, large))
        if determinant(power(c, -1) + right @ power(a, -1) @ left):
            return example(bold_A=a, bold_B=left, bold_C=c, bold_D=right)


def two_vectors(draw: Draw) -> Example:
    def variable(name: str) -> Joint:
        count = draw.turn(2, 2, 3)  # two outcomes give a singular covariance
        outcomes = zip(draw.numbers(count), draw.numbers(count), strict=True)
        return Joint(name, dict(zip(outcomes, draw.weights(count), strict=True)))

    return example(variable("bold_x") * variable("bold_z"))


def two_precisions(draw: Draw) -> Example:
    (u, v), (tau_1, tau_2) = draw.numbers(2), draw.numbers(2, positive=True)
    return example(u=u, v=v, tau_1=tau_1, tau_2=tau_2, using=[r"\tau = \tau_1 + \tau_2"])


CONVOLVED = r"-\frac{\tau_1}{2} (v - u)^2 - \frac{\tau_2}{2} u^2"
DERIVATIONS = {
    "ex-2-16": Derivation(
        symbols=[
            Name(
                "u, v",
                "$x_2$ and the sum, each minus its mean",
                "$x_2$와 합에서 각각 평균을 뺀 값",
            ),
            Name(r"\tau_1, \tau_2, \tau", "the two precisions and their sum", "두 정밀도와 그 합"),
        ],
        assumptions=Words(
            "Complete the square in $u$. Only the algebra of the exponent is checked.",
            "$u$에 대해 완전제곱식을 만든다. 지수의 계산만 확인한다.",
        ),
        goals=[
            Goal(
                CONVOLVED + r" = -\frac{\tau}{2} (u - \frac{\tau_1}{\tau} v)^2"
                r" - \frac{\tau_1 \tau_2}{2 \tau} v^2",
                shown=CONVOLVED + r" = \,?",
            )
        ],
        start="-tau_1 (v - u)^2 / 2 - tau_2 u^2 / 2",
        cases=two_precisions,
    ),
    "ex-2-26": Derivation(
        symbols=[
            Name(f"{A}, {B}, {C}, {D}", "matrices", "행렬"),
            Name(r"\mathbf{I}", "the identity matrix", "단위 행렬"),
        ],
        assumptions=Words(
            "Every inverse in the identity exists. The matrices need not be symmetric.",
            "항등식에 나오는 역행렬은 모두 존재한다. 행렬은 대칭이 아니어도 된다.",
        ),
        goals=[
            f"({A} + {B} {C} {D}) ({A}{INV} - {A}{INV} {B} ({C}{INV} + {D} {A}{INV} {B}){INV}"
            rf" {D} {A}{INV}) = \mathbf{{I}}"
        ],
        start="(A + B C D)(A^-1 - A^-1 B (C^-1 + D A^-1 B)^-1 D A^-1)",
        cases=four_matrices,
        count=6,
    ),
    "ex-2-27": Derivation(
        symbols=[
            Name(f"{x}, {z}", "random vectors", "확률 벡터"),
            Name(f"{E}[{x}]", "the expectation, entry by entry", "성분별 기댓값"),
            Name(f"{COV}[{x}]", "the covariance matrix", "공분산 행렬"),
        ],
        assumptions=Words(
            "The two vectors are independent. Write sums, not integrals.",
            "두 벡터는 독립이다. 적분 대신 합으로 적는다.",
        ),
        goals=[f"{COV}[{x} + {z}] = {COV}[{x}] + {COV}[{z}]"],
        start="cov[x + z]",
        cases=two_vectors,
        count=6,
    ),
    "ex-2-28": in_the_model(
        {
            Name(rf"{E}[{y} \mid {x}]", "from (2.81)", "식 (2.81)로 구한 값"): (
                f"{A} {MU} + {b} + {A} {LAMBDA}{INV} {LAMBDA} ({x} - {MU})"
            ),
            Name(rf"{COV}[{y} \mid {x}]", "from (2.82)", "식 (2.82)로 구한 값"): (
                f"{L}{INV} + {SPREAD} - {A} {LAMBDA}{INV} {LAMBDA} {LAMBDA}{INV} {A}{T}"
            ),
        },
        "E[y|x]",
        rf"{E}[{y} \mid {x}] = {A} {x} + {b}",
        rf"{COV}[{y} \mid {x}] = {L}{INV}",
    ),
    "ex-2-29": in_the_model(
        {
            Name(M, "the top left block of the inverse", "역행렬의 왼쪽 위 블록"): (
                f"({PRECISION} - {A}{T} {L} {L}{INV} {L} {A}){INV}"
            ),
            Name(f"{COV}[{y}]", "its bottom right block", "역행렬의 오른쪽 아래 블록"): (
                f"{L}{INV} + {L}{INV} {L} {A} {M} {A}{T} {L} {L}{INV}"
            ),
        },
        "M",
        f"{M} = {LAMBDA}{INV}",
        f"{COV}[{y}] = {L}{INV} + {SPREAD}",
    ),
    "ex-2-30": in_the_model(
        {
            Name(f"{E}[{x}]", "the top part of (2.107)", "식 (2.107)의 위쪽 부분"): (
                f"{LAMBDA}{INV} {TOP_COEFFICIENT} + {LAMBDA}{INV} {A}{T} {L} {b}"
            ),
            Name(f"{E}[{y}]", "its bottom part", "그 아래쪽 부분"): (
                f"{A} {LAMBDA}{INV} {TOP_COEFFICIENT} + ({L}{INV} + {SPREAD}) {L} {b}"
            ),
        },
        "E[x]",
        f"{E}[{x}] = {MU}",
        f"{E}[{y}] = {A} {MU} + {b}",
    ),
    "ex-2-32": in_the_model(
        {Name(SIGMA, "the posterior covariance", "사후 공분산"): PRECISION + INV},
        "L - L A Sigma A^T L",
        f"{L} - {L} {A} {SIGMA} {A}{T} {L} = ({L}{INV} + {SPREAD}){INV}",
    ),
    "ex-2-33": in_the_model(
        {
            Name(r, "the measurement minus the offset", "측정값에서 상수항을 뺀 것"): f"{y} - {b}",
            Name("q", "the exponent of (2.102)", "식 (2.102)의 지수"): (
                f"-{HALF} ({x} - {MU}){T} {LAMBDA} ({x} - {MU})"
                f" - {HALF} {RESIDUAL}{T} {L} {RESIDUAL}"
            ),
            Name("c", "its terms without the unknown", "그중 미지수가 없는 항"): (
                f"-{HALF} {MU}{T} {LAMBDA} {MU} - {HALF} {r}{T} {L} {r}"
            ),
        },
        "q",
        f"q = -{HALF} {x}{T} {PRECISION} {x} + {x}{T} ({A}{T} {L} {r} + {LAMBDA} {MU}) + c",
    ),
}
