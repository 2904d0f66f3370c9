import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

rng = np.random.default_rng(1)
x = np.linspace(0, 1, 40)
wave = np.sin(np.pi * x)
noise = rng.normal(size=(40, 2)) @ [[0.2, -0.18], [0, 0.08]]
T = np.column_stack([2 + wave, 1.2 - 0.8 * wave]) + noise

fit = pb.fit_least_squares(x, T, basis=pb.PolynomialBasis(degree=2))
residuals = T - fit(x)
angle = np.linspace(0, 2 * np.pi, 65)
deviations = 2
circle = deviations * np.array([np.cos(angle), np.sin(angle)])

fig, (left, right) = plt.subplots(1, 2, figsize=(6, 3.4))
for k, marker in enumerate("os"):
    left.plot(x, T[:, k], marker, color=f"C{k}", ms=3)
    left.plot(x, fit(x)[:, k], color=f"C{k}")
    left.text(0.5, (2.2, 1.1)[k], ("first", "second")[k], ha="center")
left.set(xlabel="$x$", ylabel="target")
right.plot(*residuals.T, "ko", ms=3)
right.plot(*(circle / np.sqrt(fit.beta)), "C7--", label="independent noise")
right.plot(*(np.linalg.cholesky(fit.noise_covariance) @ circle), "C2", label="correlated noise")
right.set(xlabel="first residual", ylabel="second residual", aspect="equal")
fig.legend(loc="outside lower center", ncols=2)
plt.show()
