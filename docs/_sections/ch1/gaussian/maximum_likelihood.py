import numpy as np

import prmlbook as pb

x = np.array([1.0, 2.0, 4.0])
N = len(x)

mu_ml = np.sum(x) / N  # (1.55)
sigma2_ml = np.sum((x - mu_ml) ** 2) / N  # (1.56)
print(f"numpy     μ = {mu_ml:.4f}  σ² = {sigma2_ml:.4f}")

g = pb.fit_gaussian(x)
print(f"prmlbook  μ = {g.mean:.4f}  σ² = {g.variance:.4f}")
print(f"p = {g.pdf(x).prod():.5f}")  # (1.53)
