import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

# A trend that levels off in the year 2000.
x = np.arange(1941, 2021)
t = 20 * (np.minimum(x - 1941, 59) / 59) ** 2
t += np.random.default_rng(1).normal(0, 1, len(x))
past = x <= 2000
t -= t[past].mean()

bases = [pb.PolynomialBasis(degree=M, domain=(1941, 2020)) for M in range(1, 10)]
best = pb.leave_one_out(x[past], t[past], bases=bases).basis
posterior = pb.maximise_evidence(x[past], t[past], basis=best)

low, high = posterior.predictive(x).interval(0.95)
inside = (low <= t) & (t <= high)
print(f"1941-2000: {inside[past].sum()} of {past.sum()}")
print(f"2001-2020: {inside[~past].sum()} of {(~past).sum()}")

fig, ax = plt.subplots()
pb.plot.band(ax, posterior.predictive, (1941, 2020), stds=1.96)
pb.plot.data(ax, x[past], t[past], label="training")
ax.plot(x[~past], t[~past], "x", color="black", label="held out")
ax.set(xlabel="year", ylabel="$t$")
ax.legend()
plt.show()
