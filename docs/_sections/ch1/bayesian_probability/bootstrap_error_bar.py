from itertools import product

import numpy as np

import prmlbook as pb

data = [1, 2, 4]

drawn = pb.bootstrap(np.mean, data, resamples=2000, rng=0)
if len(data) <= 6:  # N^N
    listed = np.mean(list(product(data, repeat=len(data))), axis=1)
    print(f"{len(listed):5}: {np.mean(data):.2f} ± {listed.std():.2f}")
print(f"{len(drawn):5}: {np.mean(data):.2f} ± {drawn.std():.2f}")
