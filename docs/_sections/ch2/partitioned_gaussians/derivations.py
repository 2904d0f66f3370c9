"""The exercise on partitioned matrices whose derivation a reader can check."""

from bookkit.checker.arithmetic import lift, power
from bookkit.derivations import Derivation, Draw, Example, Goal, Name, Words, example

A, B, C, D, M, P, Q, R, S = (rf"\mathbf{{{letter}}}" for letter in "ABCDMPQRS")
CORNER = rf"({D}^{{-1}} + {D}^{{-1}} {C} {M} {B} {D}^{{-1}})"
DEFINITIONS = [
    rf"{M} = ({A} - {B} {D}^{{-1}} {C})^{{-1}}",
    rf"{P} = {A} {M} - {B} {D}^{{-1}} {C} {M}",
    rf"{Q} = -{A} {M} {B} {D}^{{-1}} + {B} {CORNER}",
    rf"{R} = {C} {M} - {D} {D}^{{-1}} {C} {M}",
    rf"{S} = -{C} {M} {B} {D}^{{-1}} + {D} {CORNER}",
]


def blocks(draw: Draw) -> Example:
    # Choosing the Schur complement first makes sure that it has an inverse.
    rows, columns = draw.turn((2, 2), (2, 3), (3, 2))
    b, c = lift(draw.matrix(rows, columns)), lift(draw.matrix(columns, rows))
    d, complement = lift(draw.invertible(columns)), lift(draw.invertible(rows))
    return example(
        bold_A=complement + b @ power(d, -1) @ c,
        bold_B=b,
        bold_C=c,
        bold_D=d,
        using=DEFINITIONS,
    )


DERIVATIONS = {
    "ex-2-24": Derivation(
        symbols=[
            Name(f"{A}, {B}, {C}, {D}", "the four blocks", "네 블록"),
            Name(M, "the inverse of the Schur complement, (2.77)", "슈어 보수의 역행렬, 식 (2.77)"),
            Name(
                f"{P}, {Q}, {R}, {S}",
                "the blocks of the product, row by row",
                "곱의 네 블록(위쪽 행부터)",
            ),
            Name(r"\mathbf{I}", "the identity matrix", "단위 행렬"),
        ],
        assumptions=Words(
            rf"${D}$ and its Schur complement are invertible. Take one block of the product at a "
            "time. The third is zero at once, so it is not a goal.",
            rf"${D}$와 그 슈어 보수는 역행렬이 있다. 곱의 블록을 하나씩 계산한다. "
            "셋째 블록은 곧바로 영행렬이 되므로 목표에서 뺐다.",
        ),
        goals=[
            rf"{P} = \mathbf{{I}}",
            Goal(f"{Q} = 0", others=[rf"{Q} = \mathbf{{0}}"]),
            rf"{S} = \mathbf{{I}}",
        ],
        start="P = A M - B D^-1 C M",
        cases=blocks,
        count=6,
    ),
}
