import numpy as np

import prmlbook as pb

noise = {}
for unit, c in {"m": 1, "cm": 100}.items():
    x, mu = c * np.array([1.0, 2.0, 4.0]), c * 2.0
    invariant = pb.Gamma(shape=len(x) / 2, rate=np.sum((x - mu) ** 2) / 2)
    fixed = pb.Gamma(shape=1, rate=1).update(x, mean=mu)
    # Turn each mean precision into a standard deviation in metres.
    a, b = noise[unit] = [float(p.mean) ** -0.5 / c for p in (invariant, fixed)]
    print(f"in {unit:2}: invariant {a:.3f} m, fixed {b:.3f} m")
