import numpy as np

import prmlbook as pb

theta = np.array([1, 2, 4])
direction = np.arctan2(np.sin(theta).sum(), np.cos(theta).sum())  # (2.184)
length = np.cos(theta - direction).mean()  # right side of (2.185)

cosines = np.cos(np.linspace(0, 2 * np.pi, 200, endpoint=False))
low, high = 0.0, 500.0
for _ in range(50):
    m = (low + high) / 2
    A = np.average(cosines, weights=np.exp(m * cosines))  # (2.186)
    low, high = (m, high) if length > A else (low, m)
print(f"numpy:   direction {direction:.4f}, m {m:.4f}")

fit = pb.fit_von_mises(theta)
print(f"library: direction {fit.direction:.4f}, m {fit.concentration:.4f}")
