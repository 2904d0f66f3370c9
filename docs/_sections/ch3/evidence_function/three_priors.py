import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

w = np.linspace(-3, 6, 160)
likelihood = pb.Gaussian(mean=2, variance=1).pdf(w)
priors = {"10": 10, "1/3": 1 / 3, "0.01": 0.01}

areas = []
fig, axes = plt.subplots(2, 3, figsize=(6, 3.8), sharex=True, sharey="row")
for (above, below), (name, alpha) in zip(axes.T, priors.items(), strict=True):
    prior = pb.Gaussian(mean=0, variance=1 / alpha).pdf(w)
    areas.append((likelihood * prior).sum() * (w[1] - w[0]))
    above.plot(w, likelihood, "C2--", w, prior, "C0")
    above.set_title(rf"$\alpha = {name}$", size="medium")
    below.fill_between(w, likelihood * prior, color="C1", alpha=0.6, lw=0)
    below.set_title(f"${areas[-1]:.3f}$", size="medium")
    below.set(xlabel="$w$", xticks=[0, 2, 4])
axes[0, 0].set_ylabel("two factors")
axes[1, 0].set_ylabel("product")
plt.show()
