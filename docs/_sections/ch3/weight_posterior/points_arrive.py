import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

truth, noise, alpha, sizes = (-0.3, 0.5), 0.2, 2, [0, 1, 2, 20]
rng = np.random.default_rng(9)
ends = np.array([-1.0, 1.0])
x = rng.uniform(ends[0], ends[1], 20)
t = truth[0] + truth[1] * x + rng.normal(0, noise, 20)
line = pb.PolynomialBasis(degree=1)
prior = pb.Posterior.prior(basis=line, alpha=alpha, beta=noise**-2)

angle = np.linspace(0, 2 * np.pi, 49)
circle = np.array([np.cos(angle), np.sin(angle)])
w1 = 1.5 * ends

fig, axes = plt.subplots(4, 3, figsize=(6, 7.7), sharex="col", sharey=True)
for N, (left, middle, right) in zip(sizes, axes, strict=True):
    posterior = prior.update(x[:N], t[:N]) if N else prior
    m, L = posterior.weights.mean, np.linalg.cholesky(posterior.weights.covariance)
    for k in (1, 2):
        middle.fill(*(m[:, None] + k * L @ circle), color="C1", alpha=0.45, lw=0)
        if N:
            w0 = t[N - 1] - w1 * x[N - 1]  # the lines through the newest point
            left.fill_betweenx(w1, w0 - k * noise, w0 + k * noise, color="C0", alpha=0.3, lw=0)
    for ax in (left, middle) if N else (middle,):
        ax.plot(*truth, "k+", ms=5, mew=0.8)
        ax.set(xlim=w1, xticks=[-1, 0, 1])
    left.set_ylabel("$w_1$")
    lines = posterior.sample_curves(ends, 6, rng=rng)
    right.plot(ends, lines.T, color="C1", lw=0.9)
    right.plot(x[:N], t[:N], "o", color="C0", mfc="none", ms=4)
    right.set(xlim=ends, ylim=w1, xticks=[-1, 0, 1], yticks=[-1, 0, 1], ylabel="$t$")
    right.text(0.05, 0.86, f"$N = {N}$", transform=right.transAxes)

axes[0, 0].axis("off")
axes[1, 0].set_title("likelihood", size="medium")
axes[0, 1].set_title("prior, then posterior", size="medium")
axes[0, 2].set_title("sampled lines", size="medium")
for ax, label in zip(axes[-1], ["$w_0$", "$w_0$", "$x$"], strict=True):
    ax.set_xlabel(label)
plt.show()
