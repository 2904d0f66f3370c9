import numpy as np

import prmlbook as pb

readings = np.array([1, 2, 4])
K, N = 2, len(readings)

library = pb.NearestNeighbours(readings, neighbours=K)
for x in (1.5, 5):
    r = np.sort(np.abs(x - readings))[K - 1]
    print(f"p({x}) = {K / (N * 2 * r):.4f} = {library.pdf(x):.4f}")
