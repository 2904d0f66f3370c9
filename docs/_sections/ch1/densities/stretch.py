from statistics import NormalDist

import matplotlib.pyplot as plt
import numpy as np

normal = NormalDist()
p_x = np.vectorize(normal.pdf)
cuts = np.array([-3.4, *normal.quantiles(8), np.log(4.5)])
lift = 0.95

fig, ax = plt.subplots(figsize=(6, 4.2))
for k in range(8):
    colour = "C0" if k % 2 else "C3"
    x = np.linspace(cuts[k], cuts[k + 1], 30)
    y = np.exp(x)
    ax.fill_between(y, p_x(x) / y, color=colour, alpha=0.5, lw=0)
    x = np.linspace(cuts[k], 3.4 if k == 7 else cuts[k + 1], 30)
    ax.fill_between(x, lift, lift + p_x(x), color=colour, alpha=0.5, lw=0)
for cut in cuts[1:-1]:
    xs, ys = [cut, np.exp(cut), np.exp(cut)], [lift, 0.7, 0]
    ax.plot(xs, ys, color="C7", lw=0.7)
x, y = np.linspace(-3.4, 3.4, 120), np.geomspace(0.02, 4.5, 120)
ax.plot(x, lift + p_x(x), "C0", y, p_x(np.log(y)) / y, "C0")
ax.hlines(lift, -3.4, 4.5, color="black", lw=0.8)
ax.text(-2.5, lift + 0.25, "$p_x(x)$")
ax.text(-1.3, 0.35, "$p_y(y)$")
ax.text(2.6, 0.8, "$y = e^x$")
ax.set(xlim=(-3.4, 4.5), ylim=(0, 1.4), yticks=[])
ax.spines["left"].set_visible(False)
plt.show()
