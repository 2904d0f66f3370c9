import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

clean = np.random.default_rng(0).normal(0, 1, 30)
outliers = np.array([9.2, 10.4, 11.3])
grid = np.linspace(-5, 12, 200)

fits = []
fig, axes = plt.subplots(2, 1, figsize=(6, 4.2), sharex=True, sharey=True)
for ax, x in zip(axes, [clean, np.append(clean, outliers)], strict=True):
    gaussian, student = pb.fit_gaussian(x), pb.fit_student_t(x)
    fits.append((gaussian, student))
    ax.hist(x, np.arange(-5, 13), density=True, histtype="stepfilled", color="C7", alpha=0.3)
    ax.plot(grid, student.pdf(grid), "C1", label="Student's t")
    ax.plot(grid, gaussian.pdf(grid), "C0--", label="Gaussian")
    ax.set_ylabel("density")
axes[1].plot(outliers, [0.08] * 3, "C7o", ms=4)
axes[0].legend(loc="upper right")
axes[1].set(xlabel="$x$", xticks=[-5, 0, 5, 10])
plt.show()
