import numpy as np

import prmlbook as pb

g = pb.Gaussian(mean=3.0, variance=4.0)
x, dx = np.linspace(-20, 26, 1001, retstep=True)
p = g.pdf(x)

area = np.sum(p) * dx  # (1.48)
mean = np.sum(p * x) * dx  # (1.49)
square = np.sum(p * x**2) * dx  # (1.50)

print(f"∫p dx = {area:.4f}")
print(f"E[x]  = {mean:.4f}")
print(f"E[x²] = {square:.4f}")
print(f"var   = {square - mean**2:.4f}")  # (1.51)
