import numpy as np

import prmlbook as pb

x = np.array([0, 1, 2])
T = np.array([[1, 3], [2, 1], [4, 2]])  # a column for each output
line = pb.PolynomialBasis(degree=1)

W = np.linalg.pinv(line(x)) @ T  # (3.34)
together = pb.fit_least_squares(x, T, basis=line).weights
for k in range(2):
    alone = pb.fit_least_squares(x, T[:, k], basis=line).weights
    print("output", k + 1)
    for name, w in [("numpy", W[:, k]), ("together", together[:, k]), ("alone", alone)]:
        print(f"  {name:8} {w[0]:6.3f} {w[1]:6.3f}")
