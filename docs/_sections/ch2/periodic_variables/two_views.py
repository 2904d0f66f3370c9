import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

densities = [
    pb.VonMises(direction=np.pi / 4, concentration=5),
    pb.VonMises(direction=3 * np.pi / 4, concentration=1),
]
theta = np.linspace(0, 2 * np.pi, 145)
circle = np.array([np.cos(theta), np.sin(theta)])

fig, (left, right) = plt.subplots(1, 2, figsize=(6, 2.8), width_ratios=[4, 3])
right.plot(*0.5 * circle, "C7", lw=1)
right.plot([0, 0.9], [0, 0], "C7:", lw=1)
right.text(0.95, 0, r"$\theta = 0$", va="center")
for density, style in zip(densities, ["C0-", "C1--"], strict=True):
    p = density.pdf(theta)
    left.plot(theta, p, style, label=f"$m = {density.concentration:.0f}$")
    right.plot(*(0.5 + p) * circle, style)
left.set_xticks([0, np.pi, 2 * np.pi], ["$0$", r"$\pi$", r"$2\pi$"])
left.set(xlabel=r"$\theta$", ylabel="density", yticks=[0, 0.4, 0.8])
left.legend()
right.set(aspect="equal", xlim=(-0.85, 1.5))
right.set_axis_off()
plt.show()
