import matplotlib.pyplot as plt
import numpy as np

theta = 0.9
x = np.linspace(-2, 5, 141)
joint_1 = 0.3 * np.exp(-((x - 2) ** 2) / 2)
joint_2 = 0.7 * np.exp(-(x**2) / 2)
posterior = joint_1 / (joint_1 + joint_2)  # (1.77)

x_0 = 1 + np.log(7 / 3) / 2
half_width = np.log(theta / (1 - theta)) / 2
low, high = x_0 - half_width, x_0 + half_width

fig, ax = plt.subplots()
ax.plot(x, posterior, color="C1")
ax.plot(x, 1 - posterior, "--", color="C0")
ax.axhline(theta, color="black", ls=":", lw=1)
ax.axvspan(low, high, color="C7", alpha=0.2, lw=0)
ax.text(x_0, 1.03, "reject", ha="center")
ax.text(-1.8, 1.03, r"$p(\mathcal{C}_2 \mid x)$", color="C0")
ax.text(4.8, 1.03, r"$p(\mathcal{C}_1 \mid x)$", color="C1", ha="right")
ax.set_yticks([0, 0.5, theta, 1], ["0", "0.5", r"$\theta$", "1"])
ax.set(xlabel="$x$", xlim=(-2, 5), ylim=(0, 1.14))
plt.show()
