import numpy as np

import prmlbook as pb

weights = np.array([32, 16, 8, 4, 1, 1, 1, 1])
p = weights / 64
h = -np.log2(p)  # (1.92)
H = np.sum(p * h)  # (1.93)
print("h =", h)
print("H =", H)

uneven = pb.Discrete(dict(zip("abcdefgh", weights, strict=True)))
even = pb.Discrete(dict.fromkeys("abcdefgh", 1))
print(pb.entropy(uneven, base=2), pb.entropy(even, base=2))
