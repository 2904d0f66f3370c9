import numpy as np

import prmlbook as pb

x = pb.datasets.two_bumps()
N = len(x)

training, left_out = {}, {}
print("h       training  left out")
for h in (0.005, 0.02, 0.04, 0.07, 0.1, 0.2):
    kernels = pb.Gaussian(mean=0, variance=h**2).pdf(x[:, None] - x)
    others = kernels * (1 - np.eye(N))  # without each point's own
    training[h] = np.log(np.sum(kernels, axis=1) / N).mean()
    left_out[h] = np.log(others.sum(axis=1) / (N - 1)).mean()
    print(f"{h:<6}{training[h]:10.3f}{left_out[h]:10.3f}")
