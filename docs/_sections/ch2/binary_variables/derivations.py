"""The exercises on binary variables whose derivations a reader can check."""

from fractions import Fraction

from bookkit.checker import Joint
from bookkit.derivations import Derivation, Draw, Example, Formula, Goal, Name, Words, example
from bookkit.derivations.common import MOMENTS, either_name

BERNOULLI = r"\operatorname{Bern}(x \mid \mu)"
BINOMIAL = r"\operatorname{Bin}(m \mid N, \mu)"
MU = Name(r"\mu", "the probability of heads", "앞면이 나올 확률")
ENTROPY = Name(r"\mathrm{H}[x]", "the entropy, in nats", "엔트로피(단위는 내트)")
COUNTS = Name("m, N", "the numbers of heads and of tosses", "앞면의 횟수와 던진 횟수")
GIVEN_MU = r"p(x \mid \mu) = p(x)"


def probability(draw: Draw) -> Fraction:
    if draw.distant:
        return draw.weights(2)[0]
    return Fraction(draw.turn(3, 8, 1, 6, 2, 9, 4, extremes=[5, 1, 9]), 10)


def toss(draw: Draw) -> Example:
    mu = probability(draw)
    return example(Joint("x", {0: 1 - mu, 1: mu}), using=[GIVEN_MU], mu=mu)


def symmetric_toss(draw: Draw) -> Example:
    mu = 2 * probability(draw) - 1
    return example(Joint("x", {-1: 1 - mu, 1: 1 + mu}), using=[GIVEN_MU], mu=mu)


def coefficients(draw: Draw) -> Example:
    N = draw.turn(3, 4, 2, 5, 6, extremes=[1, 9])
    return example(N=N, m=range(1, N + 1), x=draw.real(), mu=probability(draw))


def count(draw: Draw) -> Example:
    N = draw.turn(3, 4, 2, 5, extremes=[1, 6])
    return example(Formula("p(m)", BINOMIAL, m=range(N + 1)), N=N, mu=probability(draw))


DERIVATIONS = {
    "ex-2-1": Derivation(
        symbols=[
            Name("x", "the result, 0 or 1", "결과. 0 또는 1"),
            MU,
            Name(f"{BERNOULLI}, p(x)", "the distribution (2.2)", "식 (2.2)의 분포"),
            *MOMENTS,
            ENTROPY,
        ],
        assumptions=Words(r"$0 < \mu < 1$.", r"$0 < \mu < 1$이다."),
        goals=[
            either_name(rf"\sum_{{x}} {BERNOULLI} = 1", BERNOULLI, "p(x)"),
            r"\mathbb{E}[x] = \mu",
            r"\operatorname{var}[x] = \mu (1 - \mu)",
            r"\mathrm{H}[x] = -\mu \ln \mu - (1 - \mu) \ln(1 - \mu)",
        ],
        start="E[x] = sum_x x Bern(x|mu)",
        cases=toss,
        count=7,
    ),
    "ex-2-2": Derivation(
        symbols=[
            Name("x", "the result, $-1$ or 1", "결과. $-1$ 또는 1"),
            Name(r"\mu", "the parameter", "매개변수"),
            Name("p(x)", "the distribution (2.261)", "식 (2.261)의 분포"),
            *MOMENTS,
            ENTROPY,
        ],
        assumptions=Words(r"$-1 < \mu < 1$.", r"$-1 < \mu < 1$이다."),
        goals=[
            r"\sum_{x} p(x) = 1",
            Goal(r"\mathbb{E}[x] = \mu", shown=r"\mathbb{E}[x] = \;?"),
            Goal(r"\operatorname{var}[x] = 1 - \mu^2", shown=r"\operatorname{var}[x] = \;?"),
            Goal(
                r"\mathrm{H}[x] = -\frac{1 + \mu}{2} \ln \frac{1 + \mu}{2}"
                r" - \frac{1 - \mu}{2} \ln \frac{1 - \mu}{2}",
                shown=r"\mathrm{H}[x] = \;?",
            ),
        ],
        start="E[x] = sum_x x p(x)",
        cases=symmetric_toss,
        count=7,
    ),
    "ex-2-3": Derivation(
        symbols=[
            COUNTS,
            Name("x", "any real number", "임의의 실수"),
            MU,
            Name(BINOMIAL, "the distribution (2.9)", "식 (2.9)의 분포"),
        ],
        assumptions=Words(
            r"$0 < \mu < 1$, and $1 \le m \le N$ outside a sum. Give each sum its limits. "
            "The goal for the theorem is the step of the induction.",
            r"$0 < \mu < 1$이고 합 밖에서는 $1 \le m \le N$이다. 합에는 범위를 적는다. "
            "이항 정리의 목표는 귀납 단계이다.",
        ),
        goals=[
            r"\binom{N}{m} + \binom{N}{m - 1} = \binom{N + 1}{m}",
            r"(1 + x)^{N + 1} = \sum_{m=0}^{N + 1} \binom{N + 1}{m} x^m",
            Goal(
                r"\sum_{m=0}^{N} \binom{N}{m} \mu^m (1 - \mu)^{N - m} = 1",
                others=[rf"\sum_{{m=0}}^{{N}} {BINOMIAL} = 1"],
            ),
        ],
        start="binom(N, m) = N! / ((N - m)! m!)",
        cases=coefficients,
        count=7,
    ),
    "ex-2-4": Derivation(
        symbols=[
            COUNTS,
            MU,
            Name(f"{BINOMIAL}, p(m)", "the distribution (2.9)", "식 (2.9)의 분포"),
            Name(r"\mathbb{E}[m], \operatorname{var}[m]", "mean and variance", "평균과 분산"),
        ],
        assumptions=Words(r"$0 < \mu < 1$.", r"$0 < \mu < 1$이다."),
        goals=[r"\mathbb{E}[m] = N \mu", r"\operatorname{var}[m] = N \mu (1 - \mu)"],
        start="d/dmu sum_m Bin(m|N, mu) = 0",
        cases=count,
        count=7,
    ),
}
