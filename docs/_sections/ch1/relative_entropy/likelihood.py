import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

p = pb.Discrete({1: 0.7, 0: 0.3})
data = p.sample(50, rng=2)

thetas = np.linspace(0.5, 0.92, 43)
models = [pb.Discrete({1: theta, 0: 1 - theta}) for theta in thetas]
exact = [pb.kl_divergence(p, q) for q in models]
estimate = [
    np.mean([np.log(p.pmf(x) / q.pmf(x)) for x in data])  # (1.119)
    for q in models
]
best = thetas[np.argmin(estimate)]

fig, ax = plt.subplots()
ax.axhline(0, color="C7", linewidth=0.8)
ax.plot(thetas, exact, "C2--", label="true divergence")
ax.plot(thetas, estimate, "C1", label="estimate from the data")
ax.plot(best, min(estimate), "C1o")
ax.set(xlabel=r"$\theta$", ylabel="nats")
ax.legend(loc="upper center")
plt.show()
