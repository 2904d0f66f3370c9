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
    got = np.mean(r > 1 - epsilon)
    check(f"D = {D}, {share:.0%} in the outer shell (got {got:.0%})", abs(got - share) < 0.02)
    # If all directions are alike, a unit vector's components have these moments.
    u = x / r[:, None]
    centred = abs(u.mean(axis=0)).max() < 5 / np.sqrt(10_000 * D)
    even = abs(np.mean(u**4) * D * (D + 2) / 3 - 1) < 0.02
    check(f"D = {D}, no direction is preferred", centred and even)

a, b, c = (np.array(points_in_ball(5, 3, np.random.default_rng(seed))) for seed in [1, 1, 2])
check("N = 5 and D = 3, an array of shape (N, D)", a.shape == (5, 3))
check("rng decides the points", np.array_equal(a, b) and not np.array_equal(a, c))
