"""The exercises on the exponential family whose derivations a reader can check."""

from fractions import Fraction

from bookkit.derivations import (
    Derivation,
    Draw,
    Example,
    Formula,
    Goal,
    Name,
    Points,
    Words,
    example,
)

DENSITY = r"p(x \mid \boldsymbol{\eta})"
FORM = r"h(x) g(\boldsymbol{\eta}) \exp(\boldsymbol{\eta}^{\mathsf{T}} \mathbf{u}(x))"
GAUSSIAN_PARTS = {
    "h(x)": r"(2 \pi)^{-1/2}",
    "u_i(x)": "x^i",
    r"\mathbf{u}(x)": r"(x, x^2)^{\mathsf{T}}",
    r"g(\boldsymbol{\eta})": r"(-2 \eta_2)^{1/2} \exp(\eta_1^2 / (4 \eta_2))",
}
BETA = r"\operatorname{Beta}(\mu \mid a, b)"
GAMMA = r"\operatorname{Gam}(\lambda \mid a, b)"
MEAN_TERM = r"\boldsymbol{\mu}^{\mathsf{T}} \boldsymbol{\Sigma}^{-1}"


def three_members(draw: Draw) -> Example:
    return example(
        using=[rf"f(\mu) = {BETA}", rf"q(\lambda) = {GAMMA}"],
        a=draw.positive(),
        b=draw.positive(),
        m=draw.positive(),
        theta_0=draw.real(),
        theta=draw.line(),
        mu=Points([Fraction(1, 3), Fraction(4, 5)], low=0, high=1),
        lambda_=Points([Fraction(1, 2), 3], low=0),
    )


def as_exponential(named: str, short: str, form: str) -> Goal:
    return Goal(f"{named} = {form}", shown=rf"{named} = \;?", others=[f"{short} = {form}"])


MEMBERS = Derivation(
    symbols=[
        Name(r"\mu, \lambda, \theta", "the three variables", "세 분포의 변수"),
        Name(r"a, b, m, \theta_0", "the usual parameters", "원래의 매개변수"),
        Name(rf"{BETA}, f(\mu)", "the density (2.13)", "식 (2.13)의 밀도"),
        Name(rf"{GAMMA}, q(\lambda)", "the density (2.146)", "식 (2.146)의 밀도"),
        Name(r"\Gamma(a)", "the gamma function", "감마 함수"),
    ],
    assumptions=Words(
        "Write the beta and gamma densities as a constant times an exponential. In the von Mises "
        "exponent, separate the variable from the parameters.",
        "베타 밀도와 감마 밀도는 상수와 지수 함수의 곱으로 적는다. 폰 미제스 분포의 지수에서는 "
        "변수와 매개변수를 분리한다.",
    ),
    goals=[
        as_exponential(
            BETA,
            r"f(\mu)",
            r"\frac{\Gamma(a + b)}{\Gamma(a) \Gamma(b)}"
            r" \exp((a - 1) \ln \mu + (b - 1) \ln(1 - \mu))",
        ),
        as_exponential(
            GAMMA, r"q(\lambda)", r"\frac{b^a}{\Gamma(a)} \exp((a - 1) \ln \lambda - b \lambda)"
        ),
        Goal(
            r"m \cos(\theta - \theta_0)"
            r" = m \cos \theta_0 \cos \theta + m \sin \theta_0 \sin \theta",
            shown=r"m \cos(\theta - \theta_0) = \;?",
        ),
    ],
    start="mu^(a-1) = exp((a - 1) ln(mu))",
    cases=three_members,
    count=6,
)


def gaussian_vector(draw: Draw) -> Example:
    D = draw.turn(2, 3, 2)
    x, mu = draw.numbers(D), draw.numbers(D)
    return example(varying="bold_x", D=D, bold_Sigma=draw.covariance(D), bold_x=x, bold_mu=mu)


QUADRATIC = (
    r"-\frac{1}{2} (\mathbf{x} - \boldsymbol{\mu})^{\mathsf{T}} \boldsymbol{\Sigma}^{-1}"
    r" (\mathbf{x} - \boldsymbol{\mu})"
)
SORTED = (
    rf"{MEAN_TERM} \mathbf{{x}} - \frac{{1}}{{2}} {MEAN_TERM} \boldsymbol{{\mu}}"
    r" - \frac{1}{2} \mathbf{x}^{\mathsf{T}} \boldsymbol{\Sigma}^{-1} \mathbf{x}"
)
VECTOR = Derivation(
    goals=[Goal(f"{QUADRATIC} = {SORTED}", shown=rf"{QUADRATIC} = \;?")],
    start="-(1/2) (x - mu)^T Sigma^-1 (x - mu)",
    symbols=[
        Name(r"\mathbf{x}, D", "the variable and its dimension", "변수와 그 차원"),
        Name(r"\boldsymbol{\mu}, \boldsymbol{\Sigma}", "the mean and covariance", "평균과 공분산"),
    ],
    cases=gaussian_vector,
    assumptions=Words(
        "The covariance is symmetric. Expand the exponent into three terms.",
        "공분산은 대칭이다. 지수를 세 항으로 전개한다.",
    ),
    count=6,
)


def natural_gaussian(draw: Draw) -> Example:
    mean, deviation = draw.turn(1, Fraction(-1, 2), 2), draw.turn(Fraction(3, 2), Fraction(2, 3))
    i, j = draw.turn((1, 2), (2, 2), (2, 1), (1, 1))
    return example(
        Formula("p(x)", FORM, x=draw.line(mean, deviation)),
        formulas=GAUSSIAN_PARTS,
        using=[f"{DENSITY} = {FORM}"],
        bold_eta=[mean / deviation**2, -1 / (2 * deviation**2)],
        i=i,
        j=j,
    )


COVARIANCE = Derivation(
    symbols=[
        Name(r"\boldsymbol{\eta}, \eta_i", "the natural parameters", "자연 매개변수"),
        Name(rf"{DENSITY}, h(x), g(\boldsymbol{{\eta}})", "as in (2.194)", "식 (2.194)와 같다"),
        Name(r"u_i(x), \mathbb{E}[u_i(x)]", "one statistic and its mean", "통계량과 그 평균"),
    ],
    start="-d/deta_i ln g(eta) = E[u_i(x)]",
    goals=[
        r"-\frac{\partial^2}{\partial \eta_j \partial \eta_i} \ln g(\boldsymbol{\eta})"
        r" = \mathbb{E}[u_i(x) u_j(x)] - \mathbb{E}[u_i(x)] \mathbb{E}[u_j(x)]"
    ],
    assumptions=Words(
        "Work with one entry of the matrix. Lines are tried on the Gaussian family.",
        "행렬의 성분 하나를 계산한다. 각 줄은 가우시안 분포에서 확인한다.",
    ),
    cases=natural_gaussian,
    count=4,
)

DERIVATIONS = {"ex-2-56": MEMBERS, "ex-2-57": VECTOR, "ex-2-58": COVARIANCE}
