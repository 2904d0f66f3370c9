import numpy as np

import prmlbook as pb

p = np.array([32, 16, 8, 4, 1, 1, 1, 1]) / 64
q = np.full(8, 1 / 8)
by_hand = -np.sum(p * np.log2(q / p))  # (1.113)

uneven, even = pb.Discrete(dict(enumerate(p))), pb.Discrete(dict(enumerate(q)))
print("KL(p||q) =", by_hand, "=", pb.kl_divergence(uneven, even, base=2))
print("KL(q||p) =", pb.kl_divergence(even, uneven, base=2))

trick, fair = pb.Discrete({"H": 1, "T": 0}), pb.Discrete({"H": 1, "T": 1})
print("KL(trick||fair) =", pb.kl_divergence(trick, fair, base=2))
print("KL(fair||trick) =", pb.kl_divergence(fair, trick, base=2))
