"""The exercise on histograms, whose derivation a reader can check."""

from functools import partial

from bookkit.derivations import Condition, Derivation, Draw, Example, Goal, Name, Words, example

LAGRANGIAN = r"\sum_j n_j \ln h_j + \lambda \left( \sum_j h_j \Delta_j - 1 \right)"


def regions(draw: Draw, *, best: bool = False) -> Example:
    M = draw.turn(2, 3, 4)
    counts = draw.random.sample(range(1, 9), M)
    volumes, N = draw.numbers(M, positive=True), sum(counts)
    masses = counts if best else draw.weights(M)
    heights = [mass / volume / sum(masses) for mass, volume in zip(masses, volumes, strict=True)]
    return example(
        formulas={"L": LAGRANGIAN},
        n=counts,
        h=heights,
        Delta=volumes,
        lambda_=-N if best else draw.real(),
        N=N,
        M=M,
        i=range(1, M + 1),
        j=range(1, M + 1),
    )


DERIVATIONS = {
    "ex-2-60": Derivation(
        symbols=[
            Name(r"h_i, \Delta_i", "the height and the volume of a region", "영역의 높이와 부피"),
            Name("n_i, N", "its count, and the total count", "영역에 든 점의 개수와 전체 개수"),
            Name("M", "the number of regions", "영역의 개수"),
            Name(r"\lambda", "the Lagrange multiplier", "라그랑주 승수"),
            Name("L", f"the Lagrangian, ${LAGRANGIAN}$", f"라그랑주 함수 ${LAGRANGIAN}$"),
        ],
        assumptions=Words(
            "No region is empty, and the heights satisfy the constraint. A line that sets the "
            "derivative to zero is tried where it is zero, and so are the lines that follow.",
            "빈 영역은 없고 높이는 제약 조건을 만족한다. 도함수를 0으로 놓는 줄과 거기서 따라 "
            "나오는 줄은 도함수가 0인 점에서 시험한다.",
        ),
        goals=[Goal(r"h_i = \frac{n_i}{N \Delta_i}", shown=r"h_i = \dots")],
        start="L = sum_i n_i ln h_i + lambda (sum_i h_i Delta_i - 1)",
        cases=regions,
        count=8,
        conditions=[
            Condition(Words("the derivative is zero", "도함수가 0일"), partial(regions, best=True))
        ],
    )
}
