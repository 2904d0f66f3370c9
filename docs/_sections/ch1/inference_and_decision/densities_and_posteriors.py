import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x = np.linspace(0, 1, 201)
bump, main, other = (
    pb.Gaussian(mean=mean, variance=std**2).pdf(x)
    for mean, std in [(0.18, 0.05), (0.46, 0.09), (0.72, 0.09)]
)
density_1, density_2 = 0.35 * bump + 0.65 * main, other
posterior = density_1 / (density_1 + density_2)  # (1.82), equal priors
boundary = x[np.argmax(posterior < 0.5)]

fig, (top, bottom) = plt.subplots(2, figsize=(6, 4.8), sharex=True)
top.plot(x, density_1, color="C1", label=r"$\mathcal{C}_1$")
top.plot(x, density_2, "--", color="C0", label=r"$\mathcal{C}_2$")
bottom.plot(x, posterior, color="C1")
bottom.plot(x, 1 - posterior, "--", color="C0")
for ax in (top, bottom):
    ax.axvline(boundary, color="black", ls=":", lw=1.2)
top.set(ylabel=r"$p(x \mid \mathcal{C}_k)$")
top.legend(loc="upper right")
bottom.set(xlabel="$x$", ylabel=r"$p(\mathcal{C}_k \mid x)$", xlim=(0, 1))
plt.show()
