import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

readings, noise_variance = np.array([1, 2, 4]), 1
low, high = -2, 8
peak = readings.mean()
# Almost none of this Gaussian lies outside the prior's interval.
posterior = pb.Gaussian(mean=peak, variance=noise_variance / len(readings))
height = posterior.pdf(peak)
width = 1 / height
left, right = peak - width / 2, peak + width / 2

w = np.linspace(low, high, 200)
fig, ax = plt.subplots()
ax.fill_between([low, high], 1 / (high - low), color="C0", alpha=0.3, label="prior")
ax.plot(w, posterior.pdf(w), "C1", label="posterior")
ax.plot([left, left, right, right], [0, height, height, 0], "C7--", lw=1.2)
arrow = {"arrowstyle": "<->", "color": "C7", "shrinkA": 0, "shrinkB": 0}
ax.annotate("", (left, 0.73), (right, 0.73), arrowprops=arrow)
ax.annotate("", (low, 0.13), (high, 0.13), arrowprops=arrow)
ax.text(peak, 0.78, r"$\Delta w_{\mathrm{posterior}}$", ha="center", size="large")
ax.text(6, 0.18, r"$\Delta w_{\mathrm{prior}}$", ha="center", size="large")
ax.set_xticks([low, peak, high], [f"${low}$", r"$w_{\mathrm{MAP}}$", f"${high}$"], size="large")
ax.set(xlabel="$w$", ylabel="density", ylim=(0, 0.9))
ax.legend(loc="upper right")
plt.show()
