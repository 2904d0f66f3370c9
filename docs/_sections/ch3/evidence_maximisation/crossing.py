import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x, t = pb.datasets.sine(25)
x_test, t_test = pb.datasets.sine_test(1000)
basis = pb.GaussianBasis(centres=np.linspace(0, 1, 9), width=0.1)
best = pb.maximise_evidence(x, t, basis=basis, beta=11.1)

ln_alpha = np.linspace(-5, 5, 41)
fits = [pb.fit_bayesian(x, t, basis=basis, alpha=a, beta=best.beta) for a in np.exp(ln_alpha)]
weights = np.array([fit.weights.mean for fit in fits])
errors = np.sqrt(np.mean((weights @ basis(x_test).T - t_test) ** 2, axis=1))

fig, (top, middle, bottom) = plt.subplots(3, figsize=(6, 6), sharex=True)
top.plot(ln_alpha, [fit.effective_parameters for fit in fits], "C0", label=r"$\gamma$")
scaled_squares = np.exp(ln_alpha) * np.sum(weights**2, axis=1)
top.plot(ln_alpha, scaled_squares, "C1--", label=r"$\alpha\,\mathbf{m}_N^{\mathsf{T}}\mathbf{m}_N$")
top.set_ylim(0, 12)
top.legend(loc="lower left", bbox_to_anchor=(0, 0.08))
middle.plot(ln_alpha, [fit.log_evidence for fit in fits], "C2")
middle.set_ylabel("log evidence")
bottom.plot(ln_alpha, errors, "C3")
bottom.set(xlabel=r"$\ln\alpha$", ylabel="test error")
for ax in (top, middle, bottom):
    ax.axvline(np.log(best.alpha), color="C7", lw=1)
plt.show()
