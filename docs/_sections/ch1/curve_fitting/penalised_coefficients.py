import numpy as np

import prmlbook as pb

x, t = pb.datasets.bishop()
basis = pb.PolynomialBasis(degree=9)

columns = [
    pb.fit_least_squares(x, t, basis=basis, penalty=lam).weights
    for lam in np.exp([-np.inf, -18, 0])
]
print(r"| $\ln\lambda$ | $-\infty$ | $-18$ | $0$ |")
print("|---|--:|--:|--:|")
for j in range(10):
    cells = [f"${w[j]:.2f}$" for w in columns]
    print(rf"| $w_{j}^\star$ |", " | ".join(cells), "|")
