import numpy as np

rng = np.random.default_rng(0)
averages = {}

print(" N   (N-1)/N   (1.56)   (1.59)")
for N in (2, 3, 10, 30):
    x = rng.normal(0, 1, size=(200_000, N))
    mu_ml = x.mean(axis=1, keepdims=True)  # (1.55)
    sigma2_ml = ((x - mu_ml) ** 2).mean(axis=1)  # (1.56)
    corrected = N / (N - 1) * sigma2_ml  # (1.59)
    averages[N] = (N - 1) / N, sigma2_ml.mean(), corrected.mean()
    print(f"{N:2}", *(f"{value:8.3f}" for value in averages[N]))
