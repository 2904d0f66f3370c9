import numpy as np

import prmlbook as pb

orders = [0, 1, 0, 0, 1, 0]  # 0 coffee, 1 tea, 2 juice
x = np.eye(3, dtype=int)[orders]  # one 1-of-K row for each order
m = x.sum(axis=0)  # (2.30)
mu = m / len(x)  # (2.33)
print("counts  ", *m)
print("estimate", *(f"{value:.3f}" for value in mu))

by_hand = np.prod(mu**m)  # (2.29)
library = np.prod(pb.Categorical(mu=mu).pmf(orders))
print(f"likelihood {by_hand:.4f} {library:.4f}")
