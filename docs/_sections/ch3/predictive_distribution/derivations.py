"""The exercises on the predictive distribution whose derivations a reader can check."""

from bookkit.derivations import Derivation, Draw, Example, Name, Words, example

w, t, PHI, phi = r"\mathbf{w}", r"\mathbf{t}", r"\boldsymbol{\Phi}", r"\boldsymbol{\phi}"
m0, S0, mN, SN = r"\mathbf{m}_0", r"\mathbf{S}_0", r"\mathbf{m}_N", r"\mathbf{S}_N"
u, T, INV = r"\mathbf{u}", r"^{\mathsf{T}}", "^{-1}"
NEW_COVARIANCE = rf"({SN}{INV} + \beta {u} {u}{T}){INV}"
REMAINDER = f"{t}{T} {t} + {m0}{T} {S0}{INV} {m0} - {mN}{T} {SN}{INV} {mN}"
POSTERIOR = [
    f"{SN} = ({S0}{INV} + {PHI}{T} {PHI}){INV}",
    f"{mN} = {SN} ({S0}{INV} {m0} + {PHI}{T} {t})",
]
SQUARES = rf"\lVert {t} - {PHI} {w} \rVert^2 + ({w} - {m0}){T} {S0}{INV} ({w} - {m0})"


def one_more_point(draw: Draw) -> Example:
    M = draw.turn(2, 3)
    return example(
        bold_S_N=draw.covariance(M),
        beta=draw.positive(),
        bold_phi=draw.numbers(M),
        bold_u=draw.numbers(M),
    )


def unknown_noise(draw: Draw) -> Example:
    N, M = draw.turn((3, 2), (2, 2), (2, 3))
    return example(
        using=[*POSTERIOR, f"Q = {SQUARES}", f"R = {REMAINDER}"],
        varying="bold_w",
        bold_w=draw.numbers(M),
        bold_Phi=draw.matrix(N, M),
        bold_t=draw.numbers(N),
        bold_m_0=draw.numbers(M),
        bold_S_0=draw.covariance(M),
    )


def after_the_integral(draw: Draw) -> Example:
    using = [
        r"r = b_N + \frac{(t - \mu)^2}{2 c}",
        r"C = \frac{b_N^{a_N}}{\Gamma(a_N) \sqrt{2 \pi c}}",
    ]
    gamma = {"a_N": draw.turn(2, 1.5, 3, 2.5), "b_N": draw.positive()}
    return example(using=using, t=draw.real(), mu=draw.real(), c=draw.factor(), **gamma)


DERIVATIONS = {
    "ex-3-11": Derivation(
        [
            Name(
                rf"{SN}, \beta",
                "the covariance and the noise precision",
                "공분산과 노이즈의 정밀도",
            ),
            Name(phi, "the basis functions where we predict", "예측할 입력에서의 기저 함수 값"),
            Name(u, "the basis functions at the new point", "새 점에서의 기저 함수 값"),
        ],
        Words(
            "The covariance is positive definite. The noise term does not change, so the goal is "
            "the new variance of the height.",
            "공분산은 양의 정부호이다. 노이즈 항은 변하지 않으므로 목표는 높이의 새 분산이다.",
        ),
        goals=[
            rf"{phi}{T} {NEW_COVARIANCE} {phi} = {phi}{T} {SN} {phi}"
            rf" - \frac{{({phi}{T} {SN} {u})^2}}{{1/\beta + {u}{T} {SN} {u}}}"
        ],
        start="phi^T (S_N^-1 + beta u u^T)^-1 phi",
        cases=one_more_point,
        count=6,
    ),
    "ex-3-12": Derivation(
        [
            Name(w, "the weights", "가중치"),
            Name(f"{PHI}, {t}", "the design matrix and the targets", "설계 행렬과 타깃"),
            Name(f"{m0}, {S0}", "parameters of the prior", "사전 분포의 매개변수"),
            Name(f"{mN}, {SN}", "parameters of the posterior", "사후 분포의 매개변수"),
            Name("Q, R", "the sum of the squares, and its least value", "제곱항의 합과 그 최솟값"),
        ],
        Words(
            "The goal is the completed square, which gives the parameters. Write no densities.",
            "목표는 완전제곱식이며, 매개변수는 그 식에서 읽는다. 밀도는 적지 않는다.",
        ),
        goals=[f"Q = ({w} - {mN}){T} {SN}{INV} ({w} - {mN}) + {REMAINDER}"],
        start="Q = (t - Phi w)^T (t - Phi w) + (w - m_0)^T S_0^-1 (w - m_0)",
        cases=unknown_noise,
        count=6,
    ),
    "ex-3-13": Derivation(
        symbols=[
            Name(r"t, \mu", "the new target and its mean", "새 타깃과 그 평균"),
            Name("a_N, b_N", "parameters of the gamma posterior", "감마 사후 분포의 매개변수"),
            Name("c, r, C", "as defined in the solution", "풀이에서 정의한 값"),
        ],
        assumptions=Words(
            "Start from the value of the integral, and bring it to the form of Student's t.",
            "적분한 값에서 시작하여 스튜던트 t 분포의 꼴로 정리한다.",
        ),
        goals=[
            r"C \Gamma(a_N + 1/2) r^{-a_N - 1/2}"
            r" = \frac{\Gamma(a_N + 1/2)}{\Gamma(a_N) \sqrt{2 \pi b_N c}}"
            r" \left( 1 + \frac{(t - \mu)^2}{2 b_N c} \right)^{-a_N - 1/2}"
        ],
        start="C Gamma(a_N + 1/2) r^(-a_N - 1/2)",
        cases=after_the_integral,
        count=6,
    ),
}
