import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

ill = pb.Gaussian(mean=2, variance=1)
well = pb.Gaussian(mean=0, variance=1)
x = np.linspace(-3, 5, 161)
joint_1 = 0.3 * ill.pdf(x)
joint_2 = 0.7 * well.pdf(x)
x_hat, x_0 = 2.5, 1 + np.log(7 / 3) / 2
for cut in (x_hat, x_0):
    mistake = 0.7 * (1 - well.cdf(cut)) + 0.3 * ill.cdf(cut)  # (1.78)
    print(f"threshold {cut:.2f}: p(mistake) = {mistake:.3f}")

fig, ax = plt.subplots(figsize=(6, 4))
ax.plot(x, joint_2, "--", color="C0")
ax.plot(x, joint_1, color="C1")
lower = np.minimum(joint_1, joint_2)
ax.fill_between(x, lower, color="C7", alpha=0.35, lw=0, label="unavoidable")
between = (x > x_0) & (x < x_hat + 0.01)
wedge = x[between], lower[between], joint_1[between]
ax.fill_between(*wedge, color="C3", alpha=0.8, lw=0, label="avoidable")
ax.plot([x_0, x_0], [0, 0.2], ":", color="black", lw=1.2)
ax.axvline(x_hat, color="black", lw=1.2)
ax.text(x_0, 0.205, "$x_0$", ha="center")
ax.text(x_hat + 0.08, 0.2, r"$\widehat{x}$")
ax.text(x_hat - 0.1, 0.315, "← say well", ha="right")
ax.text(x_hat + 0.1, 0.315, "say ill →")
ax.text(-0.8, 0.23, r"$p(x, \mathcal{C}_2)$", color="C0", ha="right")
ax.text(3.2, 0.07, r"$p(x, \mathcal{C}_1)$", color="C1")
ax.set(xlabel="$x$", xlim=(-3, 5), ylim=(0, 0.34))
fig.legend(loc="outside lower center", ncols=2)
plt.show()
