import numpy as np

import prmlbook as pb

rng = np.random.default_rng(0)
x_train, t_train = pb.datasets.sine()
x = rng.uniform(size=200_000)
mean = np.sin(2 * np.pi * x)
t = mean + rng.normal(0, 0.3, x.size)

terms = {}
print("M  E[L]   gap + noise")
for M in [0, 1, 3, 9]:
    basis = pb.PolynomialBasis(degree=M)
    y = pb.fit_least_squares(x_train, t_train, basis=basis)(x)
    loss = np.mean((y - t) ** 2)  # (1.87)
    gap = np.mean((y - mean) ** 2)  # (1.90)
    terms[M] = loss, gap
    print(f"{M}  {loss:.2f}   {gap:.2f} + {0.3**2:.2f}")
