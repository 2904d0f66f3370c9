import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

bases = [pb.PolynomialBasis(order) for order in range(3)]
models = [pb.fit_bayesian([0, 1, 2], [1, 2, 4], basis=b, alpha=1, beta=1) for b in bases]
evidence = np.exp([model.log_evidence for model in models])
posterior = evidence / evidence.sum()
new_input = 3

t = np.linspace(-2, 15, 150)
parts = posterior[:, None] * [model.predictive(new_input).pdf(t) for model in models]
fig, ax = plt.subplots()
styles = {"constant": "C0:", "line": "C1--", "parabola": "C2-."}
for part, (name, style) in zip(parts, styles.items(), strict=True):
    ax.plot(t, part, style, label=name)
ax.plot(t, parts.sum(axis=0), "C7", label="model average")  # (3.67)
ax.set(xlabel="$t$", ylabel="density", xticks=[0, 5, 10, 15], yticks=[0, 0.05, 0.1, 0.15])
ax.legend(loc="upper right")
plt.show()
