import numpy as np

rng = np.random.default_rng(1)
B, N = 4, 1000

print(" D      B^D   formula  simulated")
for D in [2, 4, 6, 8, 12]:
    cells = rng.integers(B, size=(N, D))
    occupied = len(np.unique(cells, axis=0)) / B**D
    expected = 1 - (1 - B**-D) ** N
    print(f"{D:2} {B**D:8} {expected:9.3%} {occupied:10.3%}")
