import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

rng = np.random.default_rng(3)
y = rng.choice([1, 2], size=60, p=[0.55, 0.45])
x = 1 + rng.binomial(8, np.where(y == 1, 0.27, 0.72))
p = pb.Discrete.from_samples(zip(x, y, strict=True))

fig, ((joint, side), (below, given)) = plt.subplots(2, 2, figsize=(6, 4.6))
joint.vlines(np.arange(1.5, 9), 0.5, 2.5, color="C7", lw=0.5)
joint.axhline(1.5, color="C7", lw=0.5)
joint.axhspan(0.5, 1.5, color="C3", alpha=0.2, lw=0)
dx, dy = rng.uniform(-0.33, 0.33, size=(2, 60))
joint.plot(x + dx, y + dy, "o", color="C0", ms=3.5)
joint.set(title="$p(X, Y)$", ylabel="$Y$", yticks=[1, 2], ylim=(0.5, 2.5))

side.barh([1, 2], [float(p.marginal(1).pmf(j)) for j in (1, 2)], color="C0")
side.set(title="$p(Y)$", ylabel="$Y$", yticks=[1, 2], ylim=(0.5, 2.5))

values = range(1, 10)
below.bar(values, [float(p.marginal(0).pmf(i)) for i in values], color="C0")
below.set(title="$p(X)$", ylim=(0, 0.42))
row = p.conditional(1, 1)
given.bar(values, [float(row.pmf(i)) for i in values], color="C3")
given.set(title=r"$p(X \mid Y = 1)$", ylim=(0, 0.42))
for ax in (joint, below, given):
    ax.set(xlabel="$X$", xticks=values, xlim=(0.5, 9.5))
plt.show()
