import numpy as np

p_red = 4 / 10
orange_from_red, orange_from_blue = 3 / 4, 1 / 4
N = 10_000

rng = np.random.default_rng(1)
red = rng.random(N) < p_red
orange = rng.random(N) < np.where(red, orange_from_red, orange_from_blue)
print(f"r:     {red.mean():.3f}")
print(f"r | o: {red[orange].mean():.3f}")
