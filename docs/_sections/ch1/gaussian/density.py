import numpy as np

import prmlbook as pb

mu, sigma2 = 3.0, 4.0
x = np.array([3.0, 5.0, 7.0])

# (1.46)
p = np.exp(-((x - mu) ** 2) / (2 * sigma2)) / np.sqrt(2 * np.pi * sigma2)

print("numpy   ", p.round(3))
print("prmlbook", pb.Gaussian(mean=mu, variance=sigma2).pdf(x).round(3))
