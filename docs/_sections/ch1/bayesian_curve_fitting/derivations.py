"""The exercise on Bayesian curve fitting whose derivation a reader can check."""

from bookkit.checker.arithmetic import lift, power
from bookkit.derivations import Derivation, Draw, Example, Goal, Name, Words, example

A, PHI = r"\mathbf{a}", r"\boldsymbol{\phi}"
OUTER = r"\mathbf{a} \mathbf{a}^{\mathsf{T}}"
UPDATED = rf"\mathbf{{S}} - \frac{{\mathbf{{S}} {OUTER} \mathbf{{S}}}}{{s^2(z)}}"


def spread(vector: str, prime: str = "") -> str:
    return rf"{vector}^{{\mathsf{{T}}}} \mathbf{{S}}{prime} {vector}"


def one_more_point(draw: Draw) -> Example:
    size = draw.turn(2, 2, 3)
    covariance, precision = draw.covariance(size), draw.factor()
    new, other = lift(draw.numbers(size)), lift(draw.data(size))
    after = power(power(covariance, -1) + precision * new[:, None] * new, -1)
    return example(
        using=[rf"s^2(z) = \beta^{{-1}} + {spread(A)}"],
        unshown={"z": 0},
        beta=precision,
        bold_S=covariance,
        bold_S_prime=after,
        bold_a=new,
        bold_phi=other,
    )


DERIVATIONS = {
    "ex-1-x6": Derivation(
        symbols=[
            Name(
                r"\mathbf{S}, \mathbf{S}'",
                "the posterior covariance, before and after",
                "관측 전과 후의 사후 공분산",
            ),
            Name(
                f"{A}, {PHI}",
                "the basis functions at $z$, and at any $x$",
                "$z$와 임의의 $x$에서 구한 기저 함수의 값",
            ),
            Name(
                r"\beta, s^2(z)",
                "the precision of the noise, and the old predictive variance at $z$",
                "노이즈의 정밀도와 $z$에서의 관측 전 예측 분산",
            ),
            Name(r"\mathbf{I}", "the identity matrix", "단위 행렬"),
        ],
        assumptions=Words(
            r"$\mathbf{S}$ is symmetric and positive definite. Write ^T for a transpose.",
            r"$\mathbf{S}$는 대칭인 양의 정부호 행렬이다. 전치는 ^T로 적는다.",
        ),
        goals=[
            Goal(
                rf"\mathbf{{S}}' = {UPDATED}",
                others=[rf"(\mathbf{{S}}^{{-1}} + \beta {OUTER}) ({UPDATED}) = \mathbf{{I}}"],
            ),
            spread(PHI, "'") + r" \le " + spread(PHI),
            spread(A, "'") + r" < \beta^{-1}",
        ],
        start="S'^-1 = S^-1 + beta a a^T",
        cases=one_more_point,
        count=6,
    ),
}
