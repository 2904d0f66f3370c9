import numpy as np

import prmlbook as pb

# Type your own numbers here.
x = np.array([2015, 2016, 2017, 2018, 2019, 2020, 2021, 2022])
t = np.array([31.2, 33.0, 33.9, 36.4, 37.1, 39.8, 40.3, 42.9])
M, x_new = 1, 2019.5

basis = pb.LegendreBasis(degree=M, domain=(x.min(), x.max()))
posterior = pb.maximise_evidence(x, t - t.mean(), basis=basis)
low, high = posterior.predictive(x_new).interval(0.95)
print(f"95% band at {x_new}: {low + t.mean():.1f} to {high + t.mean():.1f}")
