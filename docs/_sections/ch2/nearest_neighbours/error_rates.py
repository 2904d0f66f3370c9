import numpy as np

import prmlbook as pb

rng = np.random.default_rng(1)
centres = np.array([[-1, -0.6], [1, -0.6], [0, 1]])
t, t_new = np.arange(200) % 3, np.arange(1000) % 3
x = centres[t] + rng.normal(0, 0.7, (len(t), 2))
x_new = centres[t_new] + rng.normal(0, 0.7, (len(t_new), 2))

training, test = {}, {}
print("  K  training   test")
for K in (1, 3, 31, 200):
    near = pb.NearestNeighbours(x, neighbours=K)
    training[K] = np.mean(near.classify(x, t) != t)
    test[K] = np.mean(near.classify(x_new, t) != t_new)
    print(f"{K:3}{training[K]:10.1%}{test[K]:7.1%}")
