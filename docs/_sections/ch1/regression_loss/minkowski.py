import matplotlib.pyplot as plt
import numpy as np

error = 2 * np.linspace(-1, 1, 201) ** 3

fig, axes = plt.subplots(2, 2, figsize=(6, 4.4), sharex=True, sharey=True)
for q, ax in zip([0.3, 1, 2, 10], axes.flat, strict=True):
    ax.plot(error, np.abs(error) ** q, color="C1")  # (1.91)
    ax.set(title=f"$q = {q}$", xlim=(-2, 2), ylim=(0, 2))
for ax in axes[1]:
    ax.set_xlabel("$y - t$")
for ax in axes[:, 0]:
    ax.set_ylabel("$|y - t|^q$")
plt.show()
