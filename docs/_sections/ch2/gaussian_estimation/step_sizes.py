import matplotlib.pyplot as plt
import numpy as np

N = np.arange(1, 201)
noise = np.random.default_rng(0).normal(size=len(N))
schedules = [
    ("$a_N = 1/2$", np.full(len(N), 0.5), "C1:"),
    ("$a_N = 1/(N + 1)^2$", 1 / (N + 1) ** 2, "C2--"),
    ("$a_N = 1/(N + 1)$", 1 / (N + 1), "C0"),
]

paths = []
fig, ax = plt.subplots()
ax.axhline(0, color="C7", lw=0.8)
for label, steps, style in schedules:
    theta = [5.0]  # the estimate for N = 1
    for a, e in zip(steps, noise, strict=True):
        z = theta[-1] + e  # f(theta) = theta, so the root is 0
        theta.append(theta[-1] - a * z)  # (2.129)
    ax.plot(N, theta[:-1], style, label=label)
    paths.append(theta)
ax.set(xlabel="$N$", ylabel=r"$\theta^{(N)}$", ylim=(-2, 7))
ax.legend(loc="upper right")
plt.show()
