import numpy as np

import prmlbook as pb

N, orders = 10, [3, 8]

x, t = pb.datasets.sine(N)
x_test, t_test = pb.datasets.sine_test(1000)
std, covered = {}, {}
for M in orders:
    curve = pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(degree=M))
    std[M] = curve.beta**-0.5  # (1.63)
    covered[M] = np.mean(abs(t_test - curve(x_test)) < std[M])
    print(f"M = {M}  σ = {std[M]:.2f}  |t - y| < σ: {covered[M]:.0%}")
