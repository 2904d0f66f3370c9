import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x = np.linspace(0, 1, 25)
h = np.sin(2 * np.pi * x)[:, None]
T = h + np.random.default_rng(0).normal(0, 0.3, (25, 100))
basis = pb.GaussianBasis(centres=np.linspace(0, 1, 24), width=0.04)
x_test, t_test = pb.datasets.sine_test(1000)
Phi, Phi_test = basis(x), basis(x_test)

ln_lambdas = np.linspace(-3, 2, 51)
rows = []
for penalty in np.exp(ln_lambdas):
    W = np.linalg.solve(penalty * np.eye(25) + Phi.T @ Phi, Phi.T @ T)  # (3.28)
    Y = Phi @ W
    gap = Y.mean(axis=1, keepdims=True) - h
    test_error = np.mean((Phi_test @ W - t_test[:, None]) ** 2)
    rows.append((np.mean(gap**2), Y.var(axis=1).mean(), test_error))
bias_sq, variance, test = np.transpose(rows)
total = bias_sq + variance

fig, ax = plt.subplots()
ax.plot(ln_lambdas, test, "C7-.", label="test error")
ax.plot(ln_lambdas, total, "C2", label="sum")
ax.plot(ln_lambdas, bias_sq, "C1--", label="squared bias")
ax.plot(ln_lambdas, variance, "C0:", label="variance")
ax.plot(ln_lambdas[total.argmin()], total.min(), "C2o")
ax.set(xlabel=r"$\ln \lambda$", ylim=(0, 0.3))
ax.legend(loc="upper left", ncols=2)
plt.show()
