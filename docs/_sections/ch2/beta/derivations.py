"""The exercises on the beta distribution whose derivations a reader can check."""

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
from bookkit.derivations.common import ANY_PAIR, MOMENTS, PAIR, either_name

POWERS = r"\mu^{a - 1} (1 - \mu)^{b - 1}"
BETA = rf"\frac{{\Gamma(a + b)}}{{\Gamma(a) \Gamma(b)}} {POWERS}"
NAMED = r"\operatorname{Beta}(\mu \mid a, b)"
UNIFORM = r"\operatorname{U}(x \mid a, b)"
POSTERIOR_MEAN = r"\mathbb{E}[\mu \mid \mathcal{D}]"
SHAPE = Name("a, b", "the parameters of the beta distribution", "베타 분포의 매개변수")
GAMMA = Name(r"\Gamma(a)", "the gamma function", "감마 함수")
POSITIVE = Words("$a > 0$ and $b > 0$.", "$a > 0$이고 $b > 0$이다.")
SHARES = Points([Fraction(1, 3), Fraction(3, 4)], low=0, high=1)


def shape(draw: Draw) -> tuple[Fraction, Fraction]:
    a, b = draw.turn(4, 6, 3, 8, 5, extremes=[1, 2, 12]), draw.turn(6, 8, 5, 3, extremes=[2, 12])
    return Fraction(a, 2) * draw.scale(), Fraction(b, 2) * draw.scale()


def integrals(draw: Draw) -> Example:
    a, b = shape(draw)
    return example(mu=SHARES, t=Points([2, Fraction(1, 2)], low=0), a=a, b=b)


def beta(draw: Draw) -> Example:
    a, b = shape(draw)
    return example(Formula(r"p(\mu)", BETA, mu=SHARES), varying="mu", a=a, b=b)


def tosses(draw: Draw) -> Example:
    a, b = shape(draw)
    heads, tails = draw.turn(3, 1, 0, 5, extremes=[0, 9]), draw.turn(2, 4, 1)
    heads, tails = draw.turn((heads, tails), extremes=[(heads, tails), (2, 0), (300, 100)])
    return example(
        using=[
            rf"{POSTERIOR_MEAN} = \frac{{m + a}}{{m + a + l + b}}",
            r"\mu_{\mathrm{ML}} = m / N",
            r"\lambda = (a + b) / (a + b + N)",
        ],
        unshown={"cal_D": 0, "mu": SHARES},
        a=a,
        b=b,
        m=heads,
        l=tails,
        N=heads + tails,
    )


def uniform(draw: Draw) -> Example:
    a, width = draw.real(), draw.positive()
    inside = Points([a + width / 3], low=a, high=a + width)
    return example(Formula("p(x)", r"\frac{1}{b - a}", x=inside), a=a, b=a + width)


DERIVATIONS = {
    "ex-2-5": Derivation(
        symbols=[
            SHAPE,
            GAMMA,
            Name(r"x, y, t, \mu", "variables of integration", "적분 변수"),
            Name(NAMED, "the density (2.13)", "식 (2.13)의 밀도"),
        ],
        assumptions=Words(
            "$a > 0$ and $b > 0$. Give each integral its limits.",
            "$a > 0$이고 $b > 0$이다. 적분에는 범위를 적는다.",
        ),
        goals=[
            rf"\int_0^1 {POWERS} \,\mathrm{{d}}\mu"
            r" = \frac{\Gamma(a) \Gamma(b)}{\Gamma(a + b)}"
        ],
        start="Gamma(a) = int_0^inf e^(-x) x^(a-1) dx",
        cases=integrals,
        count=5,
    ),
    "ex-2-6": Derivation(
        symbols=[
            SHAPE,
            GAMMA,
            Name(
                rf"\mu, {NAMED}, p(\mu)",
                "the variable and its density (2.13)",
                "변수와 식 (2.13)의 밀도",
            ),
            Name(r"\mathbb{E}[\mu], \operatorname{var}[\mu]", "mean and variance", "평균과 분산"),
        ],
        assumptions=POSITIVE,
        goals=[
            r"\mathbb{E}[\mu] = \frac{a}{a + b}",
            r"\operatorname{var}[\mu] = \frac{a b}{(a + b)^2 (a + b + 1)}",
        ],
        start="E[mu] = int_0^1 mu Beta(mu|a, b) dmu",
        cases=beta,
        count=6,
    ),
    "ex-2-7": Derivation(
        symbols=[
            SHAPE,
            Name("m, l, N", "the numbers of heads, tails and tosses", "앞면, 뒷면, 전체의 횟수"),
            Name(POSTERIOR_MEAN, "the posterior mean", "사후 평균"),
            Name(r"\mu_{\mathrm{ML}}", "the estimate (2.8)", "식 (2.8)의 추정값"),
            Name(r"\lambda", "the weight of the prior mean", "사전 평균의 가중치"),
        ],
        assumptions=Words(
            "$a$, $b$ and $N = m + l$ are positive.", "$a$, $b$, $N = m + l$은 양수이다."
        ),
        goals=[
            rf"{POSTERIOR_MEAN} = \lambda \frac{{a}}{{a + b}} + (1 - \lambda) \mu_{{\mathrm{{ML}}}}"
        ],
        start="E[mu|D] = (m + a)/(m + a + l + b)",
        cases=tosses,
        count=8,
    ),
    "ex-2-8": Derivation(
        symbols=[
            *PAIR,
            *MOMENTS,
            Name(
                r"\mathbb{E}_x[x \mid y], \operatorname{var}_x[x \mid y]",
                "the conditional mean and variance",
                "조건부 평균과 조건부 분산",
            ),
        ],
        assumptions=ANY_PAIR,
        goals=[
            r"\mathbb{E}[x] = \mathbb{E}_y[\mathbb{E}_x[x \mid y]]",
            r"\operatorname{var}[x] = \mathbb{E}_y[\operatorname{var}_x[x \mid y]]"
            r" + \operatorname{var}_y[\mathbb{E}_x[x \mid y]]",
        ],
        start="E_y[E_x[x|y]] = sum_y p(y) E_x[x|y]",
        cases=Draw.pair,
        count=8,
    ),
    "ex-2-12": Derivation(
        symbols=[
            Name("a, b", "the ends of the interval", "구간의 양 끝"),
            Name(
                f"x, {UNIFORM}, p(x)",
                "the variable and its density (2.278)",
                "변수와 식 (2.278)의 밀도",
            ),
            *MOMENTS,
        ],
        assumptions=Words(r"$a < b$ and $a \le x \le b$.", r"$a < b$이고 $a \le x \le b$이다."),
        goals=[
            either_name(rf"\int_a^b {UNIFORM} \,\mathrm{{d}}x = 1", UNIFORM, "p(x)"),
            Goal(r"\mathbb{E}[x] = \frac{a + b}{2}", shown=r"\mathbb{E}[x] = \;?"),
            Goal(
                r"\operatorname{var}[x] = \frac{(b - a)^2}{12}",
                shown=r"\operatorname{var}[x] = \;?",
            ),
        ],
        start="E[x] = int_a^b x U(x|a, b) dx",
        cases=uniform,
        count=8,
    ),
}
