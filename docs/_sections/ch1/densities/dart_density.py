import numpy as np

import prmlbook as pb

dx = 0.001
x = np.arange(0.5 + dx / 2, 1, dx)
area = np.sum(2 * x * dx)  # (1.24)

dart = pb.Density(lambda x: 2 * x, low=0, high=1)
print(f"p(0.5 < x < 1) = {area:.4f} = {dart.probability(0.5, 1):.4f}")
print(f"p(0.9) = {dart.pdf(0.9):.2f}")
print(f"P(0.9) = {dart.cdf(0.9):.2f}")  # (1.28)
