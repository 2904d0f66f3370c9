import numpy as np

D, sigma, eps = 100, 1.0, 0.5
peak = sigma * np.sqrt(D - 1)
r = np.array([peak, peak + eps])
p = r ** (D - 1) * np.exp(-(r**2) / (2 * sigma**2))  # ∝ (1.148)

print(f"exact ratio   = {p[1] / p[0]:.3f}")
print(f"exp(-ε²/σ²)   = {np.exp(-(eps**2) / sigma**2):.3f}")
print(f"exp(-3ε²/2σ²) = {np.exp(-1.5 * eps**2 / sigma**2):.3f}")
