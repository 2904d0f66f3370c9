import numpy as np


def points_in_ball(N: int, D: int, rng: np.random.Generator) -> np.ndarray:
    z = rng.standard_normal((N, D))
    direction = z / np.linalg.norm(z, axis=1, keepdims=True)
    radius = rng.uniform(size=(N, 1)) ** (1 / D)  # r^D is uniform
    return radius * direction


rng = np.random.default_rng(0)
for D in [2, 10, 100]:
    r = np.linalg.norm(points_in_ball(10_000, D, rng), axis=1)
    print(f"D = {D:3}: median distance from the centre {np.median(r):.2f}")
