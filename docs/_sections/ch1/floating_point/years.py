from fractions import Fraction

import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

years = range(1981, 2021)
t = np.random.default_rng(0).integers(0, 100, len(years))


def solve(M: int, number: type) -> np.ndarray:
    """Fitted values from the normal equations, in the arithmetic of `number`."""
    Phi = np.array([[number(x**j) for j in range(M + 1)] for x in years], object)
    rows = Phi.T @ np.column_stack([Phi, t.astype(object)])
    for i in range(M + 1):  # Gauss-Jordan elimination
        pivot = rows[i] / rows[i, i]
        rows -= np.outer(rows[:, i], pivot)
        rows[i] = pivot
    return (Phi @ rows[:, -1]).astype(float)


def digits(y: np.ndarray, exact: np.ndarray) -> float:
    """Correct digits, counted up to 12."""
    error = np.abs(y - exact).max() / np.abs(exact).max()
    return float(-np.log10(np.clip(error, 1e-12, 1)))


orders = range(1, 10)
plain, library = [], []
for M in orders:
    exact = solve(M, Fraction)
    curve = pb.fit_least_squares(years, t, basis=pb.PolynomialBasis(degree=M))
    plain.append(digits(solve(M, float), exact))
    library.append(digits(curve(years), exact))

fig, ax = plt.subplots()
ax.plot(orders, library, "s--", color="C0", label="prmlbook")
ax.plot(orders, plain, "o-", color="C1", label="the formula as written")
ax.set(xlabel="$M$", ylabel="correct digits", ylim=(0, 13))
ax.legend(loc="center right")
plt.show()
