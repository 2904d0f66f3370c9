import numpy as np

import prmlbook as pb

x = np.array([(a, a + b) for a in range(1, 7) for b in range(1, 7)])
mean = x.mean(axis=0)
by_hand = x.T @ x / len(x) - np.outer(mean, mean)  # (1.42)

matrix = pb.Discrete.from_samples(x).covariance(lambda x: x)
for row in matrix:
    print(*row)
print(np.allclose(by_hand, matrix.astype(float)))
