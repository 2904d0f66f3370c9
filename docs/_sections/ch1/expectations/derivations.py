"""The exercises on expectations whose derivations a reader can check."""

from dataclasses import replace

from bookkit.checker import Joint
from bookkit.derivations import Derivation, Draw, Example, Name, Part, Words, example
from bookkit.derivations.common import MOMENTS


def a_function(draw: Draw) -> Example:
    return draw.variables("x", formulas={"f(x)": draw.polynomial("x", draw.turn(1, 2, 2, 3))})


def a_square(draw: Draw) -> Example:
    table = {(x, y): int(y == x * x) for x in (-1, 0, 1) for y in (0, 1)}
    return example(Joint("x y", table))


SQUARE = Part(
    "y = x^2",
    Words(
        "Now $x$ is $-1$, 0 or 1 with equal probability, and $y = x^2$.",
        "이제 $x$는 같은 확률로 $-1$, 0, 1 가운데 하나이고 $y = x^2$이다.",
    ),
    a_square,
)


def independent_pair(other: str, goals: list[str], start: str) -> Derivation:
    return Derivation(
        symbols=[
            Name(f"x, {other}", "random variables", "확률 변수"),
            Name(
                f"p(x, {other}), p(x), p({other} \\mid x)",
                "their joint, marginal and conditional distributions",
                "결합 분포, 주변 분포, 조건부 분포",
            ),
            *MOMENTS,
            Name(rf"\operatorname{{cov}}[x, {other}]", "the covariance", "공분산"),
        ],
        assumptions=Words(
            "The two variables are independent. Write sums for discrete variables, or integrals "
            "for continuous ones.",
            "두 변수는 독립이다. 이산 변수라면 합으로, 연속 변수라면 적분으로 적는다.",
        ),
        goals=goals,
        start=start,
        cases=lambda draw: draw.variables(f"x {other}", independent=True),
    )


DERIVATIONS = {
    "ex-1-5": Derivation(
        symbols=[
            Name("x", "a random variable", "확률 변수"),
            Name("p(x)", "its distribution", "그 분포"),
            Name(
                "f(x)",
                "any function of it; $f$ alone means the same",
                "임의의 함수. $f$만 써도 된다",
            ),
            *MOMENTS,
        ],
        assumptions=Words(
            "The distribution is any with a finite variance. Write sums for a discrete variable, "
            "or integrals for a continuous one.",
            "분산이 유한한 임의의 분포이다. 이산 변수라면 합으로, 연속 변수라면 적분으로 적는다.",
        ),
        goals=[r"\operatorname{var}[f] = \mathbb{E}[f(x)^2] - \mathbb{E}[f(x)]^2"],
        start="var[f] = E[(f(x) - E[f(x)])^2]",
        cases=a_function,
    ),
    "ex-1-6": replace(
        independent_pair(
            "y", [r"\operatorname{cov}[x, y] = 0"], "cov[x, y] = E[(x - E[x])(y - E[y])]"
        ),
        parts=[SQUARE],
    ),
    "ex-1-10": independent_pair(
        "z",
        [
            r"\mathbb{E}[x + z] = \mathbb{E}[x] + \mathbb{E}[z]",
            r"\operatorname{var}[x + z] = \operatorname{var}[x] + \operatorname{var}[z]",
        ],
        "E[x + z]",
    ),
}
