import numpy as np

import prmlbook as pb

x = np.arange(3)
eta, step = np.log(2), 1e-4
nearby = eta + step * np.array([-1, 0, 1])
g = 1 / np.exp(np.outer(nearby, x)).sum(axis=1)  # (2.195)
left, middle, right = -np.log(g)

slope = (right - left) / (2 * step)  # (2.226)
curvature = (right - 2 * middle + left) / step**2  # (2.300)

tilted = pb.Discrete({0: 1, 1: 2, 2: 4})
print(f"slope     {slope:.4f}, mean     {float(tilted.mean):.4f}")
print(f"curvature {curvature:.4f}, variance {float(tilted.variance):.4f}")
