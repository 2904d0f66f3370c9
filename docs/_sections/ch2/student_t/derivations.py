"""The exercises on Student's t-distribution whose derivations a reader can check."""

from fractions import Fraction

from bookkit.derivations import Derivation, Draw, Example, Formula, Name, Points, Words, example
from bookkit.derivations.common import either_name

NOISE = (
    r"p(x) = \frac{q}{2 (2\sigma^2)^{1/q} \Gamma(1/q)}"
    r" \exp\left( -\frac{\lvert x \rvert^q}{2\sigma^2} \right)"
)
DISTANCE = (
    r"\Delta^2 = (\mathbf{x} - \boldsymbol{\mu})^{\mathsf{T}} \boldsymbol{\Lambda}"
    r" (\mathbf{x} - \boldsymbol{\mu})"
)
GAMMA = r"\operatorname{Gam}(\eta \mid \nu/2, \nu/2)"
PRIOR = r"\operatorname{Gam}(\tau \mid a, b)"
STUDENT = r"\operatorname{St}(x \mid \mu, \lambda, \nu)"
VECTOR_STUDENT = r"\operatorname{St}(\mathbf{x} \mid \boldsymbol{\mu}, \boldsymbol{\Lambda}, \nu)"
MIXTURE = rf"\int_0^{{\infty}} \mathcal{{N}}(x \mid \mu, \tau^{{-1}}) \, {PRIOR} \,\mathrm{{d}}\tau"
VECTOR_MIXTURE = (
    r"\int_0^{\infty} \mathcal{N}(\mathbf{x} \mid \boldsymbol{\mu},"
    rf" (\eta \boldsymbol{{\Lambda}})^{{-1}}) \, {GAMMA} \,\mathrm{{d}}\eta"
)
COVARIANCE = r"\frac{\nu}{\nu - 2} \boldsymbol{\Lambda}^{-1}"
PARAMETERS = Name(
    r"\boldsymbol{\mu}, \boldsymbol{\Lambda}",
    "the location and the precision matrix",
    "위치와 정밀도 행렬",
)
FACTOR = Name(r"\eta", "the factor that multiplies the precision", "정밀도에 곱하는 인자")
DENSITY = Name(rf"{GAMMA}, p(\eta)", "its gamma density", "그 인자의 감마 밀도")
FREEDOM = Name(r"\nu", "the degrees of freedom", "자유도")


def noise(draw: Draw) -> Example:
    return example(
        using=[NOISE],
        q=draw.turn(3, 1, 4, Fraction(3, 2), extremes=[Fraction(3, 4), 2, 6]),
        sigma_sq=draw.turn(2, Fraction(3, 4), Fraction(1, 3)) * draw.scale(),
        x=Points([1, Fraction(-1, 2), 2], breaks=[0]),
    )


def gamma_precision(draw: Draw) -> Example:
    mu = draw.mean()
    return example(
        using=[r"\nu = 2a", r"\lambda = a / b", rf"p(\tau) = {PRIOR}"],
        a=draw.scaled(draw.turn(3, 2, Fraction(5, 2))),
        b=draw.scaled(draw.turn(2, 5, Fraction(3, 2), 4)),
        mu=mu,
        x=mu + draw.turn(2, -1, Fraction(1, 2), -3, 1),
        tau=Points([2, Fraction(1, 2)], low=0),
    )


def multivariate(draw: Draw) -> Example:
    D = draw.turn(2, 3, 2, 1)
    mu = draw.numbers(D)
    return example(
        using=[DISTANCE, rf"p(\eta) = {GAMMA}"],
        D=D,
        nu=draw.scaled(draw.turn(3, 5, 4)),
        bold_mu=mu,
        bold_x=[centre + Fraction(draw.pick(-1, 1, 2), 2) for centre in mu],
        bold_Lambda=draw.covariance(D),
        eta=Points([2, Fraction(1, 2)], low=0),
    )


def moments(draw: Draw) -> Example:
    D = draw.turn(2, 3, 2)
    return example(
        Formula(r"p(\eta)", GAMMA, eta=Points([2, Fraction(1, 2)], low=0)),
        using=[
            r"\mathbb{E}[\mathbf{x}] = \boldsymbol{\mu}",
            rf"\operatorname{{cov}}[\mathbf{{x}}] = {COVARIANCE}",
        ],
        nu=2 + draw.scaled(draw.turn(4, 3, 6, 5)),
        bold_mu=draw.numbers(D),
        bold_Lambda=draw.covariance(D),
    )


DERIVATIONS = {
    "ex-2-43": Derivation(
        symbols=[
            Name(r"x, q, \sigma^2", "the variable and the two parameters", "변수와 두 매개변수"),
            Name("p(x)", "the density (2.293)", "식 (2.293)의 밀도"),
        ],
        assumptions=Words(
            r"$q$ and $\sigma^2$ are positive. This box checks the normalisation.",
            r"$q$와 $\sigma^2$은 양수이다. 여기서는 정규화를 확인한다.",
        ),
        goals=[r"\int_{-\infty}^{\infty} p(x) \,\mathrm{d}x = 1"],
        start="int p(x) dx = 2 int_0^inf p(x) dx",
        cases=noise,
        count=6,
    ),
    "ex-2-46": Derivation(
        symbols=[
            Name(
                r"x, \mu, \tau",
                "the variable, its mean and its precision",
                "변수와 그 평균, 정밀도",
            ),
            Name("a, b", "the shape and the rate", "형상 매개변수와 비율 매개변수"),
            Name(rf"{PRIOR}, p(\tau)", "the gamma density of the precision", "정밀도의 감마 밀도"),
            Name(r"\nu, \lambda", "$2a$ and $a/b$", "각각 $2a$와 $a/b$"),
            Name(STUDENT, "the density (2.159)", "식 (2.159)의 밀도"),
        ],
        assumptions=Words(r"$a$, $b$ and $\tau$ are positive.", r"$a$, $b$, $\tau$는 양수이다."),
        goals=[
            either_name(
                MIXTURE + r" = \frac{\Gamma(\nu/2 + 1/2)}{\Gamma(\nu/2)}"
                r" \left( \frac{\lambda}{\pi\nu} \right)^{1/2}"
                r" \left[ 1 + \frac{\lambda (x - \mu)^2}{\nu} \right]^{-\nu/2 - 1/2}",
                PRIOR,
                r"p(\tau)",
                f"{MIXTURE} = {STUDENT}",
            )
        ],
        start="int_0^inf N(x|mu, 1/tau) Gam(tau|a, b) dtau",
        cases=gamma_precision,
        count=6,
    ),
    "ex-2-48": Derivation(
        symbols=[
            Name(r"\mathbf{x}, D", "the vector and its dimension", "벡터와 그 차원"),
            PARAMETERS,
            FREEDOM,
            FACTOR,
            DENSITY,
            Name(VECTOR_STUDENT, "the density (2.162)", "식 (2.162)의 밀도"),
            Name(r"\Delta^2", "the squared distance (2.163)", "식 (2.163)의 거리의 제곱"),
        ],
        assumptions=Words(
            r"$\boldsymbol{\Lambda}$ is positive definite. This box checks the integral over "
            r"$\eta$.",
            r"$\boldsymbol{\Lambda}$는 양의 정부호이다. 여기서는 $\eta$에 대한 적분을 확인한다.",
        ),
        goals=[
            either_name(
                VECTOR_MIXTURE + r" = \frac{\Gamma(D/2 + \nu/2)}{\Gamma(\nu/2)}"
                r" \frac{(\det \boldsymbol{\Lambda})^{1/2}}{(\pi\nu)^{D/2}}"
                r" \left[ 1 + \frac{\Delta^2}{\nu} \right]^{-D/2 - \nu/2}",
                GAMMA,
                r"p(\eta)",
                f"{VECTOR_MIXTURE} = {VECTOR_STUDENT}",
            )
        ],
        start="det(eta Lambda) = eta^D det(Lambda)",
        cases=multivariate,
        count=5,
    ),
    "ex-2-49": Derivation(
        symbols=[
            PARAMETERS,
            FREEDOM,
            FACTOR,
            DENSITY,
            Name(
                r"\mathbb{E}[\eta]",
                r"the mean of any expression in $\eta$",
                r"$\eta$로 쓴 임의의 식의 평균",
            ),
            Name(
                r"\operatorname{cov}[\mathbf{x}]",
                "the covariance of Student's t",
                "t 분포의 공분산",
            ),
        ],
        assumptions=Words(
            r"$\nu > 2$. This box checks the covariance, once you have averaged over $\mathbf{x}$.",
            r"$\nu > 2$이다. 여기서는 $\mathbf{x}$에 대해 평균한 뒤의 공분산 계산을 확인한다.",
        ),
        goals=[rf"\operatorname{{cov}}[\mathbf{{x}}] = {COVARIANCE}"],
        start="cov[x] = E[(eta Lambda)^-1]",
        cases=moments,
        count=5,
    ),
}
