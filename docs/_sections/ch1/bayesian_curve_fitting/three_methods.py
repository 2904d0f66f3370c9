import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x, t = pb.datasets.sine()
basis, alpha, beta = pb.PolynomialBasis(degree=9), 5e-3, 11.1
ml = pb.fit_least_squares(x, t, basis=basis)
bayes = pb.fit_bayesian(x, t, basis=basis, alpha=alpha, beta=beta)
methods = {
    "ML": lambda x: pb.Gaussian(mean=ml(x), variance=1 / beta),
    "MAP": lambda x: pb.Gaussian(mean=bayes.map_curve(x), variance=1 / beta),
    "Bayes": bayes.predictive,
}
x_test, t_test = pb.datasets.sine_test(1000)
rms, covered = {}, {}

fig, axes = plt.subplots(1, 3, figsize=(6, 3), sharey=True)
print("       E_RMS  |t - m| < s")
for ax, (name, predictive) in zip(axes, methods.items(), strict=True):
    p = predictive(x_test)
    rms[name] = np.sqrt(np.mean((t_test - p.mean) ** 2))
    covered[name] = np.mean(abs(t_test - p.mean) < p.std)
    print(f"{name:6} {rms[name]:.2f}   {covered[name]:.0%}")

    span = (0, 1.15)
    pb.plot.band(ax, predictive, span)
    pb.plot.curve(ax, pb.datasets.sine_curve, span, color="C2", linestyle="--")
    pb.plot.data(ax, x, t)
    ax.set(title=name, xlabel="$x$", xticks=[0, 1], ylim=(-2.2, 2.2))
axes[0].set_ylabel("$t$")
plt.show()
