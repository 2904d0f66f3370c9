import matplotlib.pyplot as plt
import numpy as np

samples = [np.array([1, 2, 4]), np.array([-0.5, 0.4, 0.8])]
turn = np.linspace(0, 2 * np.pi, 90)

fig, axes = plt.subplots(1, 2, figsize=(6, 3.1))
for ax, theta in zip(axes, samples, strict=True):
    x = np.column_stack([np.cos(theta), np.sin(theta)])
    mean = x.mean(axis=0)  # (2.167)
    length, angle = np.hypot(*mean), np.arctan2(mean[1], mean[0])
    ax.plot(np.cos(turn), np.sin(turn), "C7", lw=1)
    ax.plot([0, 1], [0, 0], "C7:", lw=1)
    for n, point in enumerate(x, 1):
        ax.arrow(0, 0, *point, color="C0", head_width=0.06, length_includes_head=True)
        ax.annotate(rf"$\mathbf{{x}}_{n}$", tuple(1.17 * point), ha="center", va="center")
    ax.arrow(0, 0, *mean, color="C1", width=0.035, length_includes_head=True)
    label = rf"$\bar\theta = {angle:.2f}, \quad \bar r = {length:.3f}$"
    ax.text(0, -1.35, label, ha="center")
    ax.set(aspect="equal", xlim=(-1.3, 1.3), ylim=(-1.5, 1.25))
    ax.set_axis_off()
plt.show()
