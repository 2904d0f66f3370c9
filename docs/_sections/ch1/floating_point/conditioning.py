import numpy as np

x = np.arange(1981.0, 2021.0)
z = (2 * x - 1981 - 2020) / (2020 - 1981)

designs = {
    "(x/2020)^j": (x[:, None] / 2020) ** np.arange(4),
    "z^j": z[:, None] ** np.arange(4),
    "T_j(z)": np.polynomial.chebyshev.chebvander(z, 3),
}
for name, Phi in designs.items():
    print(f"{name:>10}: κ = {np.linalg.cond(Phi):.2g}")
