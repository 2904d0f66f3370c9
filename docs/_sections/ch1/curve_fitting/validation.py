import numpy as np

import prmlbook as pb

x, t = pb.datasets.sine()
x_valid, t_valid = pb.datasets.sine_test(20, rng=100)
x_test, t_test = pb.datasets.sine_test()

bases = [pb.PolynomialBasis(degree=9)]
penalties = np.exp(np.arange(-38, 1))
choice = pb.hold_out(x, t, x_valid, t_valid, bases=bases, penalties=penalties)

print(f"ln λ = {np.log(choice.penalty):.0f}")
print(f"validation {choice.rms_error:.3f}")
print(f"test       {choice.curve.rms_error(x_test, t_test):.3f}")
