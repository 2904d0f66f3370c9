import numpy as np

import prmlbook as pb

X = np.array([[0, 1], [1, 2], [2, 4]])
mean = X.mean(axis=0)  # (2.121)
deviations = X - mean
covariance = deviations.T @ deviations / len(X)  # (2.122)
for row in covariance:
    print(*(f"{entry:.3f}" for entry in row))

fit = pb.fit_gaussian(X)
print("same as prmlbook:", np.allclose(fit.mean, mean), np.allclose(fit.covariance, covariance))
