"""The exercises on the evidence with unknown noise, whose derivations a reader can check."""

from bookkit.derivations import Derivation, Draw, Example, Name, Words, example

t, w, PHI, T = r"\mathbf{t}", r"\mathbf{w}", r"\boldsymbol{\Phi}", r"^{\mathsf{T}}"
m_0, m_N, S_0, S_N = r"\mathbf{m}_0", r"\mathbf{m}_N", r"\mathbf{S}_0", r"\mathbf{S}_N"
LIKELIHOOD = rf"p({t} \mid {w}, \beta)"
PRIOR, POSTERIOR = rf"p({w}, \beta)", rf"p({w}, \beta \mid {t})"

SYMBOLS = [
    Name(f"{t}, {PHI}, {w}", "the targets, design matrix and weights", "타깃, 설계 행렬, 가중치"),
    Name("N, M", "the numbers of points and of weights", "점의 개수와 가중치의 개수"),
    Name(r"\beta", "the noise precision", "노이즈의 정밀도"),
    Name(f"{m_0}, {S_0}, a_0, b_0", "the prior's parameters", "사전 분포의 매개변수"),
    Name(f"{m_N}, {S_N}, a_N, b_N", "the posterior's parameters", "사후 분포의 매개변수"),
    Name(
        f"{LIKELIHOOD}, {PRIOR}, {POSTERIOR}",
        "the likelihood, prior and posterior",
        "가능도, 사전 분포, 사후 분포",
    ),
    Name(f"p({t})", "the evidence", "증거"),
]
DEFINITIONS = [
    rf"{S_N} = ({S_0}^{{-1}} + {PHI}{T} {PHI})^{{-1}}",
    rf"{m_N} = {S_N} ({S_0}^{{-1}} {m_0} + {PHI}{T} {t})",
    "a_N = a_0 + N / 2",
    rf"b_N = b_0 + ({t}{T} {t} + {m_0}{T} {S_0}^{{-1}} {m_0} - {m_N}{T} {S_N}^{{-1}} {m_N}) / 2",
    rf"{LIKELIHOOD} = \mathcal{{N}}({t} \mid {PHI} {w}, \beta^{{-1}} \mathbf{{I}})",
    rf"{PRIOR} = \mathcal{{N}}({w} \mid {m_0}, \beta^{{-1}} {S_0})"
    r" \operatorname{Gam}(\beta \mid a_0, b_0)",
    rf"{POSTERIOR} = \mathcal{{N}}({w} \mid {m_N}, \beta^{{-1}} {S_N})"
    r" \operatorname{Gam}(\beta \mid a_N, b_N)",
    rf"p({t}) = \operatorname{{St}}({t} \mid {PHI} {m_0},"
    rf" \frac{{a_0}}{{b_0}} (\mathbf{{I}} + {PHI} {S_0} {PHI}{T})^{{-1}}, 2 a_0)",
]
EVIDENCE = (
    rf"p({t}) = \frac{{1}}{{(2\pi)^{{N/2}}}} \frac{{b_0^{{a_0}}}}{{b_N^{{a_N}}}}"
    rf" \frac{{\Gamma(a_N)}}{{\Gamma(a_0)}} \sqrt{{\frac{{\det {S_N}}}{{\det {S_0}}}}}"
)
ASSUMPTIONS = Words(
    "The model is that of Exercise 3.12. Write no integrals: the steps before and after are "
    "checked.",
    "연습문제 3.12의 모델이다. 적분은 적지 않는다. 적분 전후의 단계를 확인한다.",
)


def a_model(draw: Draw) -> Example:
    N, M = draw.turn((3, 2), (1, 3), (4, 1))
    # Small entries keep the exponentials far from underflow.
    return example(
        N=N,
        M=M,
        bold_Phi=[[1, draw.pick(-1, 0, 1), draw.pick(-1, 1)][:M] for _ in range(N)],
        bold_t=[draw.pick(-1, 1, 2) for _ in range(N)],
        bold_w=[draw.pick(0, 1), draw.pick(-1, 1), 1][:M],
        bold_m_0=[draw.pick(-1, 1), draw.pick(0, 1), 0][:M],
        bold_S_0=[row[:M] for row in ([2, 1, 0], [1, draw.pick(2, 3), -1], [0, -1, 2])[:M]],
        a_0=draw.scaled(draw.turn(3, 4, 2, 3)),
        b_0=draw.scaled(draw.turn(2, 3, 3, 5)),
        beta=draw.scaled(draw.turn(2, 1, 3)),
        using=DEFINITIONS,
    )


DERIVATIONS = {
    exercise: Derivation(SYMBOLS, ASSUMPTIONS, [EVIDENCE], start, a_model, count=6)
    for exercise, start in [("ex-3-23", "p(t|w, beta) p(w, beta)"), ("ex-3-24", "p(t)")]
}
