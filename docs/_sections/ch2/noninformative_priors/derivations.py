"""The exercises on noninformative priors whose derivations a reader can check."""

from fractions import Fraction

from bookkit.derivations import Derivation, Draw, Example, Goal, Name, Words, example

JOINT = (
    r"g(\mu, \lambda) = \lambda^{N/2 - 1} "
    r"\exp(-\frac{\lambda}{2} \sum_{n=1}^{N} (x_n - \mu)^2)"
)
MARGINAL = r"\int g(\mu, \lambda) \,\mathrm{d}\mu"


def scale_family(draw: Draw) -> Example:
    sigma, width = draw.turn(2, Fraction(2, 3), Fraction(3, 2)) * draw.scale(), draw.scaled(1)
    return example(
        formulas={"f(y)": draw.density("y", scale=width).body},
        using=[r"p(x \mid \sigma) = f(x / \sigma) / \sigma"],
        sigma=sigma,
        x=draw.line(scale=sigma * width),
        y=draw.line(scale=width),
    )


def readings(draw: Draw) -> Example:
    N = draw.turn(3, 2, 4, 5)
    x = [value / 2 for value in draw.numbers(N)]
    mean = sum(x) / N
    return example(
        using=[JOINT],
        unshown={"n": range(1, N + 1)},
        N=N,
        x=x,
        mu_ML=mean,
        S=sum((value - mean) ** 2 for value in x),
        lambda_=draw.turn(Fraction(1, 2), Fraction(2, 3), Fraction(1, 3)) * draw.scale(),
        mu=draw.line(mean),
    )


DERIVATIONS = {
    "ex-2-59": Derivation(
        symbols=[
            Name("f(y)", "any density", "임의의 밀도"),
            Name(r"p(x \mid \sigma)", "the scale family (2.236)", "식 (2.236)의 척도 분포족"),
            Name(r"\sigma", "the scale", "척도"),
            Name("x, y", "variables of integration", "적분 변수"),
        ],
        assumptions=Words(
            "The scale is positive. Integrals run over the whole line.",
            "척도는 양수이고 적분 범위는 실수 전체이다.",
        ),
        goals=[r"\int p(x \mid \sigma) \,\mathrm{d}x = 1"],
        start="p(x|sigma) = 1/sigma f(x/sigma)",
        cases=scale_family,
        count=4,
    ),
    "ex-2-x3": Derivation(
        symbols=[
            Name("x_n, N", "the readings, and their number", "관측값과 그 개수"),
            Name(r"\mu, \lambda", "the mean and the precision", "평균과 정밀도"),
            Name(
                r"\mu_{\mathrm{ML}}, S",
                "the sample mean, and the sum of squares about it",
                "표본 평균과 편차의 제곱합",
            ),
            Name(r"g(\mu, \lambda)", "the likelihood times the prior", "가능도와 사전 분포의 곱"),
        ],
        assumptions=Words(
            r"$g$ leaves out the powers of $2\pi$. Integrate it over the mean.",
            r"$g$에서 $2\pi$의 거듭제곱은 생략한다. 이를 평균에 대해 적분한다.",
        ),
        goals=[
            Goal(
                MARGINAL + r" = (2\pi / N)^{1/2} \lambda^{(N - 1)/2 - 1} e^{-\lambda S / 2}",
                shown=rf"{MARGINAL} = \;?",
            )
        ],
        start="sum_{n=1}^N (x_n - mu)^2 = S + N (mu - mu_ML)^2",
        cases=readings,
        count=4,
    ),
}
