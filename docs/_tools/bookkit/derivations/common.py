"""Symbols and words that many exercises share."""

from .exercise import Goal, Name, Words

MOMENTS = [
    Name(r"\mathbb{E}[x]", "the expectation of any expression", "임의의 식의 기댓값"),
    Name(r"\operatorname{var}[x]", "the variance of any expression", "임의의 식의 분산"),
]
GAUSSIAN = [
    Name(r"\mu, \sigma^2", "the mean and the variance", "평균과 분산"),
    Name(r"\mathcal{N}(x \mid \mu, \sigma^2)", "the Gaussian density", "가우시안 밀도"),
]
PAIR = [
    Name("x, y", "random variables", "확률 변수"),
    Name(
        r"p(x, y), p(x), p(y \mid x)",
        "their joint, marginal and conditional distributions",
        "결합 분포, 주변 분포, 조건부 분포",
    ),
]
ENTROPIES = [
    Name(
        r"\mathrm{H}[x], \mathrm{H}[x, y], \mathrm{H}[y \mid x]",
        "entropies, in nats",
        "엔트로피(단위는 내트)",
    ),
    Name(r"\mathrm{I}[x, y]", "the mutual information", "상호 정보량"),
]
ANY_PAIR = Words(
    "The variables may be dependent, and no probability is zero. Write sums for discrete "
    "variables, or integrals for continuous ones.",
    "두 변수는 독립이 아닐 수도 있고, 확률이 0인 값은 없다. 이산 변수라면 합으로, 연속 변수라면 "
    "적분으로 적는다.",
)
STATIONARY = Words("the derivative is zero", "도함수가 0일")


def either_name(tex: str, named: str, short: str, *others: str) -> Goal:
    """A goal about a named distribution, which the reader may also write as `short`."""
    forms = [tex, *others]
    return Goal(tex, others=[*others, *(form.replace(named, short) for form in forms)])
