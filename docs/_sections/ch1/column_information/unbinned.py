import numpy as np

import prmlbook as pb

rng = np.random.default_rng(0)
t = rng.integers(2, size=200)  # a coin
noise = rng.normal(size=200)  # nothing to do with the coin

for name, x in (("as it is", noise), ("in two bins", noise > 0)):
    joint = pb.Discrete.from_samples(zip(x, t, strict=True))
    print(f"I, noise {name}: {pb.mutual_information(joint, base=2):.3f} bits")
print(f"H[t]: {pb.entropy(pb.Discrete.from_samples(t), base=2):.3f} bits")
