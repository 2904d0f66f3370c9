import numpy as np

import prmlbook as pb

# ---- Change these lines. Each pair is (successes, trials). ----
A = (250, 5000)
B = (290, 5000)
PRIOR = pb.Beta(a=1, b=1)
LEVEL = 0.95


def decimals(variance: float) -> int:
    """Enough for two digits of the standard deviation, in percent."""
    return int(-np.log10(variance) / 2)


# 1. A posterior for each rate, by (2.18).
a, b = (PRIOR.update(successes=m, trials=N) for m, N in (A, B))
for name, rate in (("A", a), ("B", b)):
    low, high = rate.interval(LEVEL)
    d = decimals(float(rate.variance))
    print(f"{name}: {float(rate.mean):.{d}%} ({low:.{d}%} to {high:.{d}%})")

# 2. Which is higher?
print(f"P(B > A) = {b.probability_above(a):.3f}")

# 3. By how much? Draw possible pairs of rates, and subtract.
rng = np.random.default_rng(0)
gain = 100 * (b.sample(200_000, rng=rng) - a.sample(200_000, rng=rng))
low, high = np.quantile(gain, [(1 - LEVEL) / 2, (1 + LEVEL) / 2])
d = decimals(float(a.variance + b.variance))
print(f"B - A: {gain.mean():.{d}f} points ({low:.{d}f} to {high:.{d}f})")

# 4. What would each choice lose, on average, compared with the better one?
print(f"expected loss of A: {np.maximum(gain, 0).mean():.2g} points")
print(f"expected loss of B: {np.maximum(-gain, 0).mean():.2g} points")
