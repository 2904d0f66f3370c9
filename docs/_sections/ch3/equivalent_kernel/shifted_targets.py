import numpy as np

x, t = np.array([0, 1, 2]), np.array([1, 2, 4])
Phi = np.column_stack([np.ones(3), x])
alpha, beta, shift = 1, 1, 100

for alpha_0 in (1, 0):
    precision = np.diag([alpha_0, alpha]) + beta * Phi.T @ Phi
    k = beta * Phi @ np.linalg.solve(precision, [1, 3])  # k(3, x_n)
    before, after = k @ t, k @ (t + shift)
    print(f"alpha_0 = {alpha_0}: {before:.2f} -> {after:.2f}")
