import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x, t = pb.datasets.sine()
h = pb.datasets.sine_curve(x)
basis = pb.PolynomialBasis(degree=9)

signal = pb.fit_least_squares(x, h, basis=basis)
noise = pb.fit_least_squares(x, t - h, basis=basis)
both = pb.fit_least_squares(x, t, basis=basis)

grid = np.linspace(0, 1, 1001)
gap = np.abs(signal(grid) - pb.datasets.sine_curve(grid)).max()
print(f"max |signal - sin| = {gap:.5f}")
print(f"max |noise|        = {np.abs(noise(grid)).max():.2f}")
print("signal + noise = both:", np.allclose(signal(grid) + noise(grid), both(grid)))

fig, (left, right) = plt.subplots(1, 2, figsize=(6, 3), sharey=True)
pb.plot.curve(left, signal)
pb.plot.data(left, x, h)
left.set(title="the sine alone", xlabel="$x$", ylabel="$t$")
right.axhline(0, color="C2", linestyle="--")
pb.plot.curve(right, noise)
pb.plot.data(right, x, t - h)
right.set(title="the noise alone", xlabel="$x$")
plt.show()
