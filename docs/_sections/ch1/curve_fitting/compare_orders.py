import numpy as np

import prmlbook as pb

N = 10
noise = 0.3

x, t = pb.datasets.sine(N, noise=noise)
x_test, t_test = pb.datasets.sine_test(noise=noise)

errors = {}
for M in [0, 1, 3, 6, 9]:
    curve = pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(degree=M))
    training = np.sqrt(2 * curve.error / N)  # (1.3)
    test = curve.rms_error(x_test, t_test)
    errors[M] = training, test
    print(f"M = {M}: training {training:.3f}, test {test:.3f}")
