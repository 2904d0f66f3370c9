import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x, t = pb.datasets.sine()
cubic = pb.PolynomialBasis(degree=3)
spread, directions = np.linalg.eigh(cubic(x) @ cubic(x).T)


def best_log_evidence(ln_alpha: float) -> float:
    """Along each eigenvector the targets are an independent Gaussian (Exercise 3.16)."""
    variance = 1 / np.geomspace(0.5, 30, 400)[:, None] + spread / np.exp(ln_alpha)
    terms = np.log(2 * np.pi * variance) + (t @ directions) ** 2 / variance
    return float(-terms.sum(axis=1).min() / 2)


fig, (above, below) = plt.subplots(2, figsize=(6, 5.8), height_ratios=(3, 2))
grid = np.linspace(-10, 8, 120)
heights = [best_log_evidence(value) for value in grid]
above.plot(grid, heights, "C7")
for alpha, style, name in [(0.0001, "C0o", "wide start"), (0.1, "C1s", "narrower start")]:
    fits = [pb.fit_bayesian(x, t, basis=cubic, alpha=alpha, beta=11.1)]
    while len(fits) < 12:
        fits.append(fits[-1].re_estimate())
    path = [np.log(fit.alpha) for fit in fits if fit.alpha < np.exp(grid[-1])]
    above.plot(path, [best_log_evidence(value) for value in path], style, label=name)
above.set(xlabel=r"$\ln\alpha$", ylabel="log evidence")
above.legend(loc="lower right")
enlarged = above.inset_axes((0.6, 0.33, 0.36, 0.4), xticks=[], yticks=[])
near = np.linspace(-6.6, -4, 40)
enlarged.plot(near, [best_log_evidence(value) for value in near], "C7")
enlarged.spines[:].set_visible(True)

peak = pb.maximise_evidence(x, t, basis=cubic, start=(0.0001, 11.1))
enlarged.plot(np.log(peak.alpha), peak.log_evidence, "C0o")
inputs = np.linspace(0, 1, 80)
below.plot(inputs, peak.map_curve(inputs), "C0", inputs, 0 * inputs, "C1--")
below.plot(x, t, "o", color="black", ms=4)
below.set(xlabel="$x$", ylabel="$t$")
plt.show()
