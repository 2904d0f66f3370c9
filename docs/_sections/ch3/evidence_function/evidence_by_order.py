import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x, t = pb.datasets.bishop()
alpha, beta = 0.005, 11.1
orders = np.arange(10)
bases = [pb.PolynomialBasis(degree=int(order)) for order in orders]
fits = [pb.fit_bayesian(x, t, basis=b, alpha=alpha, beta=beta) for b in bases]
log_evidence = np.array([fit.log_evidence for fit in fits])
lowered = log_evidence - (orders + 1) / 2 * np.log(2 * np.pi)

fig, ax = plt.subplots(figsize=(6, 3.6))
ax.plot(orders, log_evidence, "o-", color="C0", label="log evidence")
ax.plot(orders, lowered, "s--", color="C7", ms=4, label="with an extra term")
ax.set(xlabel="order of the polynomial", xticks=orders, ylim=(-28, -12))
ax.legend(loc="lower center")
plt.show()
