import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x, t = pb.datasets.sine(25)
basis = pb.GaussianBasis(centres=np.linspace(0, 1, 9), width=0.1)
best = pb.maximise_evidence(x, t, basis=basis, beta=11.1)

alphas = np.exp(np.linspace(10, -9, 60))
fits = [pb.fit_bayesian(x, t, basis=basis, alpha=a, beta=best.beta) for a in alphas]
gamma = [fit.effective_parameters for fit in fits]
weights = np.array([fit.weights.mean for fit in fits])

fig, ax = plt.subplots(figsize=(6, 3.8))
ax.plot(gamma, weights[:, 1:], "C0", lw=1.2)
ax.plot(gamma, weights[:, 0], "C1--")
ax.axvline(best.effective_parameters, color="C7", lw=1)
ax.set(xlabel=r"$\gamma$", ylabel="$w_j$", xlim=(0, 10))
plt.show()
