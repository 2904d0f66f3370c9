"""The exercise on the rules of probability whose working a reader can check."""

from fractions import Fraction

from bookkit.checker import Joint
from bookkit.derivations import Derivation, Draw, Example, Goal, Name, Words, example

BOXES = {"r": (1, (3, 4, 3)), "b": (1, (1, 1, 0)), "g": (3, (3, 3, 4))}
WORDS = ("red", "blue", "green", "apple", "orange", "lime")


def boxes(draw: Draw) -> Example:
    weights = {
        (box, fruit): Fraction(weight * count, sum(counts))
        for box, (weight, counts) in BOXES.items()
        for fruit, count in zip("aol", counts, strict=True)
    }
    return example(Joint("B F", weights))


DERIVATIONS = {
    "ex-1-3": Derivation(
        symbols=[
            Name("B, r, b, g", "the box: red, blue or green", "상자: 빨강, 파랑, 초록"),
            Name("F, a, o, l", "the fruit: apple, orange or lime", "과일: 사과, 오렌지, 라임"),
            Name(r"p(r), p(a \mid r), p(a, r)", "probabilities", "확률"),
        ],
        assumptions=Words("The numbers are those of the table.", "수는 표에 있는 그대로이다."),
        goals=[
            Goal(r"p(a) = \frac{17}{50}", shown=r"p(a) = \;?"),
            Goal(r"p(g \mid o) = \frac{1}{2}", shown=r"p(g \mid o) = \;?"),
        ],
        start="p(a)",
        cases=boxes,
        count=1,
        aliases={spelling: word[0] for word in WORDS for spelling in (word, word.title())},
    ),
}
