import numpy as np

import prmlbook as pb

M = 9
copies = 10

x, t = pb.datasets.sine()
training_sets = {
    "10 points": (x, t),
    "15 points": pb.datasets.sine(15),
    "100 points": pb.datasets.sine(100),
    "copies": (np.tile(x, copies), np.tile(t, copies)),
}
curves = {}
for name, data in training_sets.items():
    curves[name] = pb.fit_least_squares(*data, basis=pb.PolynomialBasis(degree=M))
    error = curves[name].rms_error(*pb.datasets.sine_test())
    print(f"{name:10} test {error:.3f}")
