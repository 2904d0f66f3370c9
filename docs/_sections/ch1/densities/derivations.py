"""The exercise on densities whose derivation a reader can check."""

from fractions import Fraction

from bookkit.derivations import Derivation, Draw, Example, Goal, Name, Part, Points, Words, example

MAPS = ("y^3 + y", "-y^3 - 2y", "2y + 1", r"\exp(y)", r"-\exp(2y)", r"\exp(-y) - y")


def a_map(draw: Draw, *, linear: bool = False) -> Example:
    peak = draw.pick(1, Fraction(1, 2), Fraction(-1, 2))
    variance = draw.turn(draw.pick(2, 3, 5), extremes=["1/50"])
    bell = rf"\mathcal{{N}}(x \mid \widehat{{x}}, {variance})"
    mixed = rf"\frac{{{bell} + \mathcal{{N}}(x \mid \widehat{{x}}, 1)}}{{2}}"
    return example(
        formulas={
            "g(y)": "a y + b" if linear else draw.turn(*MAPS, extremes=["y", "y/20", "5y"]),
            "p_x(x)": draw.turn(bell, bell, mixed),
            "f(x)": draw.turn(r"5 - (x - \widehat{x})^2", r"x - \exp(x - \widehat{x})"),
        },
        using=[
            "x = g(y)",
            r"\widehat{x} = g(\widehat{y})",
            r"p_y(y) = p_x(g(y)) \lvert g'(y) \rvert",
            r"\widetilde{f}(y) = f(g(y))",
            r"s = \operatorname{sign}(g'(0))",
        ],
        hat_y=peak,
        y=Points([peak - Fraction(1, 4), peak + Fraction(1, 4), *[peak] * draw.wide]),
        **({"a": draw.turn(2, -3), "b": draw.real()} if linear else {}),
    )


DERIVATIONS = {
    "ex-1-4": Derivation(
        symbols=[
            Name("x, y, g(y)", "the variables, with $x = g(y)$", "두 변수. $x = g(y)$이다"),
            Name("p_x(x), p_y(y)", "their densities", "두 변수의 밀도"),
            Name(
                r"\widehat{x}, \widehat{y}",
                "the peak of $p_x$, and the matching point",
                "$p_x$의 최고점과 그에 대응하는 점",
            ),
            Name(
                r"f(x), \widetilde{f}(y)",
                "an ordinary function with that peak, and $f(g(y))$",
                "최고점이 같은 보통의 함수와 $f(g(y))$",
            ),
            Name("s", "the sign of $g'$", "$g'$의 부호"),
        ],
        assumptions=Words(
            "The map may rise or fall, and need not be linear. For a linear one, write: "
            "let g(y) = a y + b",
            "변환은 증가할 수도 감소할 수도 있고, 선형이 아닐 수도 있다. 선형인 경우만 다루려면 "
            "다음 줄을 적는다: let g(y) = a y + b",
        ),
        goals=[
            Goal(
                r"p_y'(\widehat{y}) = s \, p_x(\widehat{x}) \, g''(\widehat{y})",
                shown=r"p_y'(\widehat{y}) = \;?",
                others=[r"p_y'(\widehat{y}) = s \, p_x(g(\widehat{y})) \, g''(\widehat{y})"],
            )
        ],
        start="p_y(y) = p_x(g(y)) |g'(y)|",
        cases=a_map,
        count=6,
        parts=[
            Part(
                "g(y) = a y + b",
                Words("Now the map is linear.", "이제 변환은 선형이다."),
                lambda draw: a_map(draw, linear=True),
            )
        ],
    ),
}
