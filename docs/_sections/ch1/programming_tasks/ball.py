import numpy as np


def points_in_ball(N: int, D: int, rng: np.random.Generator) -> np.ndarray | None:
    """N points, uniform in the unit ball of D dimensions, as an array of shape (N, D)."""
    return None  # your code goes here


# The check. Change nothing below this line.
def check(name: str, right: bool) -> None:
    print(f"ok: {name}" if right else f"not yet: {name}")


for D in [2, 10, 100]:
    x = points_in_ball(10_000, D, np.random.default_rng(0))
    if x is None or np.shape(x) != (10_000, D):
        check(f"D = {D}, an array of shape (N, D)", False)
        continue
    r = np.linalg.norm(x, axis=1)
    check(f"D = {D}, inside the ball", r.max() <= 1)
    epsilon = 1 / D
    share = 1 - (1 - epsilon) ** D  # (1.76)
    check(f"D = {D}, the share in the shell", abs(np.mean(r > 1 - epsilon) - share) < 0.02)
    # If all directions are alike, a unit vector's components have these moments.
    u = x / r[:, None]
    centred = abs(u.mean(axis=0)).max() < 5 / np.sqrt(10_000 * D)
    even = abs(np.mean(u**4) * D * (D + 2) / 3 - 1) < 0.02
    check(f"D = {D}, no direction is preferred", centred and even)
