import numpy as np

import prmlbook as pb

x, mu = np.array([1, 2, 4]), 3
a_0, b_0 = 2, 1

a = a_0 + len(x) / 2  # (2.150)
b = b_0 + np.sum((x - mu) ** 2) / 2  # (2.151)
print(f"numpy:    shape {a}, rate {b}, mean {a / b:.3f}")

p = pb.Gamma(shape=a_0, rate=b_0).update(x, mean=mu)
print(f"prmlbook: mean {float(p.mean):.3f}")
