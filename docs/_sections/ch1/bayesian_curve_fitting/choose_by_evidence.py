import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x, t = pb.datasets.sine(50)
basis = pb.PolynomialBasis(degree=9)
best = pb.maximise_evidence(x, t, basis=basis)

ln_alpha = np.linspace(-12, 1, 61)
log_evidence = [
    pb.fit_bayesian(x, t, basis=basis, alpha=a, beta=best.beta).log_evidence
    for a in np.exp(ln_alpha)
]

fig, ax = plt.subplots(figsize=(6, 3.2))
ax.plot(ln_alpha, log_evidence, color="C1")
ax.plot(np.log(best.alpha), best.log_evidence, "o", color="black")
ax.set(xlabel=r"$\ln\alpha$", ylabel="log evidence")
plt.show()
