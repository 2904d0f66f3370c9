import numpy as np

import prmlbook as pb

alpha, m = np.array([1, 1, 1]), np.array([4, 2, 0])
by_hand = (alpha + m) / (alpha.sum() + m.sum())

posterior = pb.Dirichlet(alpha=alpha).update(counts=m)  # (2.41)
low, high = posterior.interval(0.95)
for k, drink in enumerate(["coffee", "tea", "juice"]):
    mean = posterior.mean[k]
    print(f"{drink:6} {by_hand[k]:.3f} = {mean}, {low[k]:.3f} to {high[k]:.3f}")
