from fractions import Fraction
from itertools import product

import matplotlib.pyplot as plt

import prmlbook as pb

data = [1, 2, 4]
resamples = list(product(data, repeat=3))
means = pb.Discrete.from_samples(Fraction(sum(r), 3) for r in resamples)
std = float(means.variance) ** 0.5

fig, ax = plt.subplots(figsize=(6, 2.8))
for mean, p in means.items():
    stack = range(1, int(p * len(resamples)) + 1)
    ax.plot([float(mean)] * len(stack), stack, "o", color="C0", ms=11)
ax.errorbar(float(means.mean), 7.3, xerr=std, fmt="s", c="C1", capsize=4)
ax.set(xlabel="mean of the resample", ylabel="count", ylim=(0.3, 8))
plt.show()
