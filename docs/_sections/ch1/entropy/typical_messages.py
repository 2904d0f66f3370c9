from math import lgamma, log

import numpy as np

p = 0.9  # the probability of heads
epsilon = 0.01

rows = {}
print("N       exact  typical  ln(T)/N")
for N in [100, 1000, 10_000, 100_000]:
    centre, reach = round(N * p), round(N * epsilon)
    n = np.arange(max(centre - reach, 0), min(centre + reach, N) + 1)
    ln_W = np.array([lgamma(N + 1) - lgamma(k + 1) - lgamma(N - k + 1) for k in n])
    P = np.exp(ln_W + n * log(p) + (N - n) * log(1 - p))
    ln_T = np.logaddexp.reduce(ln_W)  # T itself is too large for a float
    rows[N] = P[n == centre].sum(), P.sum(), ln_T / N
    print("{:<7} {:.3f}  {:.3f}    {:.3f}".format(N, *rows[N]))

H = -p * log(p) - (1 - p) * log(1 - p)  # (1.98)
print(f"H = {H:.3f}")
