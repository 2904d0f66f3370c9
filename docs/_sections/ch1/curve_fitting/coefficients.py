import numpy as np

import prmlbook as pb

# The M = 9 column of Table 1.1 in PRML.
printed = [0.35, 232.37, -5321.83, 48568.31, -231639.30, 640042.26]
printed += [-1061800.52, 1042400.18, -557682.99, 125201.43]

x = np.linspace(0, 1, 10)
t = x[:, None] ** np.arange(10) @ printed  # (1.1)

bases = [pb.PolynomialBasis(degree=M) for M in (0, 1, 3, 9)]
columns = [pb.fit_least_squares(x, t, basis=b).weights for b in bases]
print("| | $M = 0$ | $M = 1$ | $M = 3$ | $M = 9$ |")
print("|---|--:|--:|--:|--:|")
for j in range(10):
    cells = [f"${w[j]:.2f}$" if j < len(w) else "" for w in columns]
    print(rf"| $w_{j}^\star$ |", " | ".join(cells), "|")
