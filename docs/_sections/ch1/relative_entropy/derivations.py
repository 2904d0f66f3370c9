"""The exercises on relative entropy whose derivations a reader can check."""

from fractions import Fraction

from bookkit.checker import Joint
from bookkit.derivations import Derivation, Draw, Example, Goal, Name, Words, example
from bookkit.derivations.common import ANY_PAIR, ENTROPIES, GAUSSIAN, MOMENTS, PAIR

CURVED = ("x^2", "x^2 - 5x - 30", r"\exp(x)", "x^4 + x^2", r"\exp(-x) - 4", r"\sqrt{1 + x^2}")
TABLE = {(0, 0): 1, (0, 1): 1, (1, 0): 0, (1, 1): 1}
MARGINAL, CONDITIONAL = r"\ln 3 - \frac{2}{3} \ln 2", r"\frac{2}{3} \ln 2"
UNSIMPLIFIED = r"-\frac{2}{3} \ln \frac{2}{3} - \frac{1}{3} \ln \frac{1}{3}"
DIVERGENCE = Name(r"\mathrm{KL}(p(x, y) \| p(x) p(y))", "a divergence", "쿨백-라이블러 발산")
REVERSED = (
    r"\mathrm{KL}(q \| p) = \ln \frac{\sigma}{s} + \frac{s^2 + (\mu - m)^2 - \sigma^2}{2\sigma^2}"
)


def two_gaussians(draw: Draw) -> Example:
    mean, deviation, same = draw.mean(), draw.deviation(), draw.number == 6
    return draw.gaussian(
        mean,
        deviation,
        using=[r"q(x) = \mathcal{N}(x \mid m, s^2)", REVERSED],
        m=mean if same else mean + draw.pick(2, -1, Fraction(3, 2)),
        s=deviation if same else deviation * draw.turn(Fraction(3, 2), 3, Fraction(3, 4)),
    )


def chord(draw: Draw) -> Example:
    a, b = sorted(draw.numbers(2))
    return example(
        formulas={"f(x)": draw.turn(*CURVED)},
        a=a,
        b=b,
        lambda_=draw.weights(2)[0],
        x=draw.real(),
        h=draw.positive(),
    )


def weighted_points(draw: Draw) -> Example:
    size = draw.turn(2, 1, 3, 4, 2)
    return example(
        formulas={"f(x)": draw.turn(*CURVED, "2x - 1", r"\lvert x \rvert")},
        unshown={"i": range(1, size + 2)},
        M=size,
        bold_lambda=draw.weights(size + 1),
        bold_x=draw.numbers(size + 1),
    )


def positive_numbers(draw: Draw) -> Example:
    size = draw.turn(2, 3, 4, 5, 1)
    x = draw.numbers(size, positive=True)
    x = {5: [x[0]] * size, 7: [value / 20 for value in x], 8: [50, *x[1:]]}.get(draw.number, x)
    return example(unshown={"i": range(1, size + 1)}, M=size, bold_x=x)


def find(quantity: str, *values: str) -> Goal:
    first, *others = (f"{quantity} = {value}" for value in values)
    return Goal(first, shown=rf"{quantity} = \;?", others=others)


DERIVATIONS = {
    "ex-1-30": Derivation(
        symbols=[
            Name("x, p(x), q(x)", "the variable and the two densities", "변수와 두 밀도"),
            *GAUSSIAN,
            Name("m, s^2", "the mean and the variance of $q$", "$q$의 평균과 분산"),
            Name(
                r"\mathrm{KL}(p \| q)", "the divergence, in nats", "쿨백-라이블러 발산(단위는 내트)"
            ),
            MOMENTS[0],
        ],
        assumptions=Words("Expectations are under $p$.", "기댓값은 $p$에 대해 구한다."),
        goals=[
            find(
                r"\mathrm{KL}(p \,\|\, q)",
                r"\ln \frac{s}{\sigma} - \frac{1}{2} + \frac{\sigma^2 + (\mu - m)^2}{2s^2}",
                r"\frac{1}{2} (\ln \frac{s^2}{\sigma^2} - 1 + \frac{\sigma^2 + \mu^2 - 2 "
                r"\mu m + m^2}{s^2})",
            )
        ],
        start="KL(p||q) = -int p(x) ln(q(x)/p(x)) dx",
        cases=two_gaussians,
        count=8,
    ),
    "ex-1-31": Derivation(
        symbols=[*PAIR, *ENTROPIES, DIVERGENCE],
        assumptions=ANY_PAIR,
        goals=[r"\mathrm{H}[x, y] \le \mathrm{H}[x] + \mathrm{H}[y]"],
        start="H[x, y]",
        cases=Draw.pair,
    ),
    "ex-1-36": Derivation(
        symbols=[
            Name("f(x), f'(x), f''(x)", "a function and its derivatives", "함수와 그 도함수"),
            Name(r"a, b, \lambda", "the ends of a chord, and a weight", "현의 양 끝과 가중치"),
            Name("x, h", "any point, and a step", "임의의 점과 간격"),
        ],
        assumptions=Words(
            r"$f'' > 0$ everywhere, $a < b$, $0 < \lambda < 1$ and $h > 0$.",
            r"모든 점에서 $f'' > 0$이고, $a < b$, $0 < \lambda < 1$, $h > 0$이다.",
        ),
        goals=[r"f(\lambda a + (1 - \lambda) b) < \lambda f(a) + (1 - \lambda) f(b)"],
        start="let c = lambda a + (1 - lambda) b",
        cases=chord,
        count=18,
    ),
    "ex-1-38": Derivation(
        symbols=[
            Name("f(x)", "a convex function", "볼록 함수"),
            Name(
                r"x_i, \lambda_i, M",
                "points and weights, for $i$ from 1 to $M + 1$",
                "점과 가중치. $i$는 1부터 $M + 1$까지이다",
            ),
        ],
        assumptions=Words(
            "This is the step from $M$ points to $M + 1$. The $M + 1$ weights are "
            "positive and sum to 1.",
            "점이 $M$개일 때에서 $M + 1$개일 때로 가는 단계이다. $M + 1$개의 가중치는 "
            "양수이고 합이 1이다.",
        ),
        goals=[
            r"f\left(\sum_{i=1}^{M+1} \lambda_i x_i\right) \le \sum_{i=1}^{M+1} \lambda_i f(x_i)"
        ],
        start="f(sum_{i=1}^{M+1} lambda_i x_i)",
        cases=weighted_points,
        count=16,
    ),
    "ex-1-39": Derivation(
        symbols=[*PAIR, *ENTROPIES],
        assumptions=Words(
            r"The distribution is that of the table, and $0 \ln 0 = 0$. Give exact "
            r"values, with ln.",
            r"분포는 표와 같고 $0 \ln 0 = 0$으로 둔다. 값은 ln을 써서 정확하게 적는다.",
        ),
        goals=[
            find(r"\mathrm{H}[x]", MARGINAL, UNSIMPLIFIED),
            find(r"\mathrm{H}[y]", MARGINAL, UNSIMPLIFIED),
            find(r"\mathrm{H}[y \mid x]", CONDITIONAL),
            find(r"\mathrm{H}[x \mid y]", CONDITIONAL),
            find(r"\mathrm{H}[x, y]", r"\ln 3"),
            find(r"\mathrm{I}[x, y]", r"\ln 3 - \frac{4}{3} \ln 2"),
        ],
        start="H[x] = -sum_x p(x) ln p(x)",
        cases=lambda draw: example(Joint("x y", TABLE)),
        count=1,
    ),
    "ex-1-40": Derivation(
        symbols=[
            Name(
                "x_i, M",
                "the numbers, for $i$ from 1 to $M$",
                "$M$개의 수. $i$는 1부터 $M$까지이다",
            )
        ],
        assumptions=Words("The numbers are positive.", "수는 모두 양수이다."),
        goals=[r"\frac{1}{M} \sum_{i=1}^{M} x_i \ge \left(\prod_{i=1}^{M} x_i\right)^{1/M}"],
        start="1/M sum_i x_i",
        cases=positive_numbers,
    ),
    "ex-1-41": Derivation(
        symbols=[*PAIR, *ENTROPIES, DIVERGENCE],
        assumptions=ANY_PAIR,
        goals=[
            r"\mathrm{I}[x, y] = \mathrm{H}[x] - \mathrm{H}[x \mid y]",
            r"\mathrm{I}[x, y] = \mathrm{H}[y] - \mathrm{H}[y \mid x]",
        ],
        start="I[x, y] = -int int p(x, y) ln(p(x) p(y) / p(x, y)) dx dy",
        cases=Draw.pair,
    ),
}
