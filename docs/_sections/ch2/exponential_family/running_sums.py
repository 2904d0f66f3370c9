import numpy as np

import prmlbook as pb

readings = [1, 2, 4]
N, total = 0, np.zeros(2)
for x in readings:
    N, total = N + 1, total + np.array([x, x**2])  # (2.221)

mean, mean_square = total / N  # (2.228)
variance = mean_square - mean**2
print(f"from the sums: {mean:.4f} {variance:.4f}")

fit = pb.fit_gaussian(readings)
print(f"prmlbook:      {float(fit.mean):.4f} {float(fit.variance):.4f}")
