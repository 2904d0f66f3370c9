import numpy as np

import prmlbook as pb

x, t = pb.datasets.three_points()
basis = pb.PolynomialBasis(degree=1)
Phi = basis(x)

passes = np.arange(2000)
rates = {"fixed": np.full(len(passes), 0.1), "falling": 0.1 / (1 + passes / 50)}
for name, etas in rates.items():
    w = np.zeros(2)
    for eta in etas:
        for phi_n, t_n in zip(Phi, t, strict=True):
            w += eta * (t_n - phi_n @ w) * phi_n  # (3.23)
    print(f"{name:8}", w.round(3))

print("exact   ", pb.fit_least_squares(x, t, basis=basis).weights.round(3))
