import numpy as np

import prmlbook as pb

x = 1e9 + np.array([0.0, 1.0])
print(np.mean((x - x.mean()) ** 2))  # (1.38)
print(np.mean(x**2) - x.mean() ** 2)  # (1.40)
print(pb.Discrete.from_samples(x).variance)
