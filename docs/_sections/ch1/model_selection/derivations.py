"""The exercise on model selection whose derivation a reader can check."""

import numpy as np

from bookkit.derivations import Derivation, Draw, Example, Formula, Goal, Name, Words, example
from bookkit.derivations.common import GAUSSIAN

DENSITY = r"\mathcal{N}(u \mid \mu, \sigma^2) \prod_{n=1}^{N} \mathcal{N}(t_n \mid \mu, \sigma^2)"
ERROR = r"\widehat{t}_n - t_n"
LEFT_OUT = rf"\mathbb{{E}}\left[\frac{{1}}{{N}} \sum_{{n=1}}^{{N}} ({ERROR})^2\right]"
NEW = r"\mathbb{E}[(w - u)^2]"


def targets(draw: Draw) -> Example:
    size, mean, deviation = draw.turn(3, 2, 4), draw.mean(), draw.deviation()
    space = draw.space([mean] * size, float(deviation) ** 2 * np.eye(size), order=3)
    return example(
        Formula(r"p(\mathbf{t}, u)", DENSITY, bold_t=space, u=draw.line(mean, deviation)),
        using=[
            r"w = \frac{1}{N} \sum_{n=1}^{N} t_n",
            r"\widehat{t}_n = \frac{1}{N - 1} \sum_{m \ne n} t_m",
        ],
        unshown=dict.fromkeys("nm", range(1, size + 1)),
        N=size,
        mu=mean,
        sigma=deviation,
    )


DERIVATIONS = {
    "ex-1-x8": Derivation(
        symbols=[
            Name(
                "t_n, N, u",
                "the targets, for $n$ from 1 to $N$, and a new one",
                "타깃($n$은 1부터 $N$까지)과 새 타깃",
            ),
            Name(
                r"w, \widehat{t}_n",
                "the mean of all the targets, and of all except $t_n$",
                "타깃 전체의 평균과 $t_n$을 뺀 평균",
            ),
            GAUSSIAN[0],
            Name(
                r"\mathbb{E}[t_n], \operatorname{var}[t_n]",
                "the mean and the variance of any expression",
                "임의의 식의 평균과 분산",
            ),
        ],
        assumptions=Words(
            r"$N \ge 2$. Lines are tried on independent Gaussian targets.",
            r"$N \ge 2$이다. 식은 서로 독립인 가우시안 타깃으로 시험한다.",
        ),
        goals=[
            Goal(rf"{ERROR} = \frac{{N}}{{N - 1}} (w - t_n)", rf"{ERROR} = \;?\; (w - t_n)"),
            Goal(rf"{LEFT_OUT} = \sigma^2 + \frac{{\sigma^2}}{{N - 1}}", rf"{LEFT_OUT} = \;?"),
            Goal(rf"{NEW} = \sigma^2 + \frac{{\sigma^2}}{{N}}", rf"{NEW} = \;?"),
        ],
        start="t_hat_n - t_n",
        cases=targets,
        count=6,
    ),
}
