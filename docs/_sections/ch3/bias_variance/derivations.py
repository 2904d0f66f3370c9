"""The exercises on bias and variance whose derivations a reader can check."""

from bookkit.derivations import Derivation, Draw, Example, Name, Words, example

PHI, H, T = r"\boldsymbol{\Phi}", r"\mathbf{H}", r"^{\mathsf{T}}"
NOISE = Name(r"\sigma^2", "the variance of the noise", "노이즈의 분산")


def a_shrunk_mean(draw: Draw) -> Example:
    return example(
        N=draw.turn(3, 2, 5, 4, extremes=[1, 100]),
        h=draw.scaled(draw.pick(-3, -2, 2, 5)),
        sigma=draw.scaled(draw.pick(2, 3, 4)),
        lambda_=draw.scaled(draw.pick(1, 2, 6, 7)),
        using=[r"c = N / (N + \lambda)", r"R = (c - 1)^2 h^2 + c^2 \sigma^2 / N"],
    )


def a_design(draw: Draw) -> Example:
    N, M = draw.turn((3, 2), (4, 3), (5, 2), extremes=[(2, 2), (4, 1)])
    # Powers of distinct inputs are independent columns.
    inputs = [2 * n + draw.pick(-3, -2) for n in range(N)]
    return example(
        N=N,
        M=M,
        sigma=draw.scaled(draw.pick(2, 3, 5)),
        bold_Phi=[[x**j for j in range(M)] for x in inputs],
        using=[
            rf"{H} = {PHI} ({PHI}{T} {PHI})^{{-1}} {PHI}{T}",
            rf"V = \frac{{\sigma^2}}{{N}} \operatorname{{Tr}}({H} {H}{T})",
        ],
    )


DERIVATIONS = {
    "ex-3-x3": Derivation(
        symbols=[
            Name("h, N", "the truth and the number of targets", "참값과 타깃의 개수"),
            NOISE,
            Name(r"\lambda, c", "the penalty and the factor", "벌점, 평균에 곱하는 수"),
            Name("R", "the mean squared error", "평균 제곱 오차"),
        ],
        assumptions=Words(
            "The penalty is any positive number. Find the slope of the error, whose sign gives "
            "the best penalty.",
            "벌점은 임의의 양수이다. 오차의 기울기를 구하면 그 부호로 가장 좋은 벌점을 알 수 있다.",
        ),
        goals=[
            r"\frac{\mathrm{d}R}{\mathrm{d}\lambda}"
            r" = \frac{2 N (\lambda h^2 - \sigma^2)}{(N + \lambda)^3}"
        ],
        start="R",
        cases=a_shrunk_mean,
    ),
    "ex-3-x4": Derivation(
        symbols=[
            Name("N, M", "the numbers of points and of weights", "점의 개수와 가중치의 개수"),
            NOISE,
            Name(f"{PHI}, {H}", "the design matrix and the hat matrix", "설계 행렬과 모자 행렬"),
            Name("V", "the average variance of the fitted values", "피팅한 값의 분산의 평균"),
        ],
        assumptions=Words(
            "The columns of the design matrix are independent.",
            "설계 행렬의 열은 선형 독립이다.",
        ),
        goals=[r"V = \sigma^2 M / N"],
        start="V",
        cases=a_design,
        count=6,
    ),
}
