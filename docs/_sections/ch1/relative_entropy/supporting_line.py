import matplotlib.pyplot as plt
import numpy as np

x, mu = np.linspace(-1.5, 1.5, 121), 0
smooth = 0.5 * x**2 + 0.3 * x
cases = [(smooth, [0.3]), (smooth + 0.5 * abs(x), [0, 0.3, 0.6])]

fig, axes = plt.subplots(1, 2, sharey=True, figsize=(6, 2.8))
for ax, (f, slopes) in zip(axes, cases, strict=True):
    for c in slopes:
        ax.plot(x, c * (x - mu), "C1--", linewidth=1.2)
    ax.plot(x, f, "C0", mu, 0, "C0o")
    ax.text(1.05, f[-12], "$f(x)$", color="C0", ha="right")
    ax.set_xticks([mu], [r"$\mu$"])
    ax.set(yticks=[])
plt.show()
