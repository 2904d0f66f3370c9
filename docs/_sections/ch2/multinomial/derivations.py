"""The exercises on the Dirichlet distribution whose derivations a reader can check."""

from fractions import Fraction

from bookkit.checker import Simplex
from bookkit.derivations import Derivation, Draw, Example, Formula, Name, Words, example
from bookkit.derivations.common import MOMENTS

TOTAL = r"\alpha_0 = \sum_{k=1}^{K} \alpha_k"
INTEGRAL = r"Z = \frac{\prod_{k=1}^{K} \Gamma(\alpha_k)}{\Gamma(\alpha_0)}"
DENSITY = r"\operatorname{Dir}(\boldsymbol{\mu} \mid \boldsymbol{\alpha})"
PARAMETERS = [
    Name("K", "the number of states", "상태의 개수"),
    Name(r"\alpha_k, \alpha_0", "the parameters and their total", "매개변수와 그 합계"),
    Name(r"\Gamma(a)", "the gamma function", "감마 함수"),
]
DIRICHLET = [
    *PARAMETERS,
    Name(r"\boldsymbol{\mu}, \mu_j", "the probabilities, and one of them", "확률 벡터와 그 성분"),
    Name(DENSITY, "the density (2.38)", "식 (2.38)의 밀도"),
    Name("Z", "one over the constant in (2.38)", "식 (2.38)에 있는 상수의 역수"),
    *MOMENTS,
]


def parameters(draw: Draw, K: int) -> list[Fraction]:
    return [draw.scaled(Fraction(n, 2)) for n in draw.random.sample(range(3, 10), K)]


def last_two_states(draw: Draw) -> Example:
    K = draw.turn(3, 4, 5)
    alpha = parameters(draw, K)
    return example(
        using=[TOTAL, r"C_K = \frac{\Gamma(\alpha_0)}{\prod_{k=1}^{K} \Gamma(\alpha_k)}"],
        unshown={"k": range(1, K + 1)},
        K=K,
        bold_alpha=alpha,
        a=alpha[-2],
        b=alpha[-1],
        r=draw.turn(Fraction(1, 2), Fraction(3, 4)),
    )


def dirichlet(draw: Draw) -> Example:
    K, first, second = draw.turn((3, 2, 3), (2, 1, 2), (3, 3, 1), (3, 1, 2))
    return example(
        Formula(r"p(\boldsymbol{\mu})", DENSITY, bold_mu=Simplex(K)),
        using=[TOTAL, INTEGRAL],
        unshown={"k": range(1, K + 1)},
        K=K,
        bold_alpha=parameters(draw, K),
        j=first,
        l=second,
    )


DERIVATIONS = {
    "ex-2-9": Derivation(
        symbols=[
            *PARAMETERS,
            Name("a, b", "the last two parameters", "마지막 두 매개변수"),
            Name("r", "the probability of the last two states", "마지막 두 상태의 확률의 합"),
            Name("y, t", "variables of integration", "적분 변수"),
            Name("C_K", "the constant in (2.272)", "식 (2.272)의 상수"),
        ],
        assumptions=Words(
            "The parameters are positive. Only the calculations are checked, not the induction.",
            "매개변수는 양수이다. 계산만 확인하며 귀납법의 논리는 확인하지 않는다.",
        ),
        goals=[r"C_K = \frac{\Gamma(\alpha_0)}{\prod_{k=1}^{K} \Gamma(\alpha_k)}"],
        start="int_0^r y^(a-1) (r - y)^(b-1) dy",
        cases=last_two_states,
        count=5,
    ),
    "ex-2-10": Derivation(
        symbols=[*DIRICHLET, Name(r"\operatorname{cov}[\mu_j, \mu_l]", "the covariance", "공분산")],
        assumptions=Words(
            "The parameters are positive, and $j$ and $l$ are different states.",
            "매개변수는 양수이고 $j$와 $l$은 서로 다른 상태이다.",
        ),
        goals=[
            r"\mathbb{E}[\mu_j] = \frac{\alpha_j}{\alpha_0}",
            r"\operatorname{var}[\mu_j]"
            r" = \frac{\alpha_j (\alpha_0 - \alpha_j)}{\alpha_0^2 (\alpha_0 + 1)}",
            r"\operatorname{cov}[\mu_j, \mu_l]"
            r" = -\frac{\alpha_j \alpha_l}{\alpha_0^2 (\alpha_0 + 1)}",
        ],
        start="var[mu_j] = E[mu_j^2] - E[mu_j]^2",
        cases=dirichlet,
        count=4,
    ),
    "ex-2-11": Derivation(
        symbols=[*DIRICHLET, Name(r"\psi(a)", "the digamma function", "디감마 함수")],
        assumptions=Words("The parameters are positive.", "매개변수는 양수이다."),
        goals=[r"\mathbb{E}[\ln \mu_j] = \psi(\alpha_j) - \psi(\alpha_0)"],
        start="E[ln mu_j]",
        cases=dirichlet,
        count=4,
    ),
}
