import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

prior_variances, noise_variance, observed = [0, 3, 24], 1, 2
models = [pb.Gaussian(mean=0, variance=v + noise_variance) for v in prior_variances]

t = np.linspace(-9, 9, 200)
fig, ax = plt.subplots()
ax.axvline(observed, color="C7", lw=0.8)
styles = {"simple": "C0--", "middle": "C1-", "flexible": "C2-."}
for model, (name, style) in zip(models, styles.items(), strict=True):
    ax.plot(t, model.pdf(t), style, label=name)
    ax.plot(observed, model.pdf(observed), "o", color=style[:2])
ax.set(xlabel="the data set: one target", ylabel="evidence", xticks=[-8, -4, 0, 2, 4, 8])
ax.legend(loc="upper left")
plt.show()
