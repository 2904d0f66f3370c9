import numpy as np

import prmlbook as pb

X = np.array([[0, 1], [1, 2], [2, 4]])
mean, covariance = np.zeros(2), np.zeros((2, 2))
for N, x in enumerate(X, start=1):
    r = x - mean
    mean = mean + r / N  # (2.126)
    covariance = (N - 1) / N * (covariance + np.outer(r, r) / N)
    print(*(f"{m:.2f}" for m in mean), "|", *(f"{c:.2f}" for c in covariance.flat))

batch = pb.fit_gaussian(X)
print("same as batch:", np.allclose(batch.mean, mean), np.allclose(batch.covariance, covariance))
