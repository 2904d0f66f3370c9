"""The exercises on the posterior over the weights whose derivations a reader can check."""

from bookkit.derivations import Derivation, Draw, Example, Name, Words, example

w, t, PHI, phi = r"\mathbf{w}", r"\mathbf{t}", r"\boldsymbol{\Phi}", r"\boldsymbol{\phi}"
m0, S0, mN, SN = r"\mathbf{m}_0", r"\mathbf{S}_0", r"\mathbf{m}_N", r"\mathbf{S}_N"
T, INV = r"^{\mathsf{T}}", "^{-1}"

WEIGHTS = Name(rf"{w}, \beta", "the weights and the noise precision", "가중치와 노이즈의 정밀도")
EXPONENT = Name("Q", "the exponent times $-2$", "지수에 $-2$를 곱한 것")
CONSTANT = Name("c", "its terms without the weights", "그중 가중치가 없는 항")
ASSUMPTIONS = Words(
    "The covariances are symmetric and positive definite. Only the algebra of the exponent is "
    "checked, so write no densities.",
    "공분산은 대칭이고 양의 정부호이다. 지수의 계산만 확인하므로 밀도는 적지 않는다.",
)


def all_points(draw: Draw) -> Example:
    N, M = draw.turn((3, 2), (2, 2), (2, 3))
    using = [
        rf"{SN} = ({S0}{INV} + \beta {PHI}{T} {PHI}){INV}",
        rf"{mN} = {SN} ({S0}{INV} {m0} + \beta {PHI}{T} {t})",
        rf"Q = \beta \lVert {t} - {PHI} {w} \rVert^2 + ({w} - {m0}){T} {S0}{INV} ({w} - {m0})",
        rf"c = \beta {t}{T} {t} + {m0}{T} {S0}{INV} {m0}",
    ]
    data = {"bold_Phi": draw.matrix(N, M), "bold_t": draw.numbers(N), "beta": draw.positive()}
    prior = {"bold_m_0": draw.numbers(M), "bold_S_0": draw.covariance(M)}
    return example(using=using, varying="bold_w", bold_w=draw.numbers(M), **data, **prior)


def one_more_point(draw: Draw) -> Example:
    M = draw.turn(2, 3)
    using = [
        rf"Q = \beta (t - {w}{T} {phi})^2 + ({w} - {mN}){T} {SN}{INV} ({w} - {mN})",
        rf"c = \beta t^2 + {mN}{T} {SN}{INV} {mN}",
    ]
    point = {"bold_phi": draw.numbers(M), "t": draw.real(), "beta": draw.positive()}
    prior = {"bold_m_N": draw.numbers(M), "bold_S_N": draw.covariance(M)}
    return example(using=using, varying="bold_w", bold_w=draw.numbers(M), **point, **prior)


DERIVATIONS = {
    "ex-3-7": Derivation(
        [
            WEIGHTS,
            Name(f"{PHI}, {t}", "the design matrix and the targets", "설계 행렬과 타깃"),
            Name(f"{m0}, {S0}", "the prior mean and covariance", "사전 평균과 사전 공분산"),
            Name(f"{mN}, {SN}", "as in (3.50) and (3.51)", "식 (3.50)과 (3.51)의 값"),
            EXPONENT,
            CONSTANT,
        ],
        ASSUMPTIONS,
        goals=[f"Q = ({w} - {mN}){T} {SN}{INV} ({w} - {mN}) - {mN}{T} {SN}{INV} {mN} + c"],
        start="Q = beta (t - Phi w)^T (t - Phi w) + (w - m_0)^T S_0^-1 (w - m_0)",
        cases=all_points,
        count=6,
    ),
    "ex-3-8": Derivation(
        [
            WEIGHTS,
            Name(f"{phi}, t", "the new basis vector and target", "새 점의 기저 함수 값과 타깃"),
            Name(f"{mN}, {SN}", "the mean and covariance so far", "지금까지의 평균과 공분산"),
            EXPONENT,
            CONSTANT,
        ],
        ASSUMPTIONS,
        goals=[
            rf"Q = {w}{T} ({SN}{INV} + \beta {phi} {phi}{T}) {w}"
            rf" - 2 {w}{T} ({SN}{INV} {mN} + \beta {phi} t) + c"
        ],
        start="Q = beta (t - w^T phi)^2 + (w - m_N)^T S_N^-1 (w - m_N)",
        cases=one_more_point,
        count=6,
    ),
}
