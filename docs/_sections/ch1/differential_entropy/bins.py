import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

left, right = pb.Gaussian(mean=2.6, variance=0.8), pb.Gaussian(mean=5.3, variance=1)
x = np.linspace(0, 8, 8000, endpoint=False)
p = 0.6 * left.pdf(x) + 0.4 * right.pdf(x)

# One row for each bin; x_i is where the density is nearest to its average.
rows = p.reshape(8, -1)
heights = rows.mean(axis=1)
nearest = np.abs(rows - heights[:, None]).argmin(axis=1)
x_i = x.reshape(8, -1)[range(8), nearest]

fig, ax = plt.subplots(figsize=(6, 3.2))
ax.bar(np.arange(8) + 0.5, heights, width=0.98, color="C0", alpha=0.3)
ax.plot(x[::40], p[::40], "C2")
ax.plot(x_i, heights, "C0o")
ax.text(3.3, 0.24, "$p(x)$", color="C2")
ax.annotate("", (2, 0.05), (3, 0.05), arrowprops={"arrowstyle": "<->"})
ax.text(2.5, 0.065, r"$\Delta$", ha="center")
ax.set(xlabel="$x$", xlim=(0, 8), yticks=[0, 0.1, 0.2])
plt.show()
