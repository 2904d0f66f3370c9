import numpy as np

import prmlbook as pb

x = 1e9 + np.array([0.0, 1.0])
print("(1.38)  ", np.mean((x - x.mean()) ** 2))
print("(1.39)  ", np.mean(x**2) - x.mean() ** 2)
print("prmlbook", pb.Discrete.from_samples(x).variance)
