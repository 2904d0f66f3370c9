import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

a, b = (pb.Beta(a=1, b=1).update(successes=m, trials=5000) for m in (250, 290))
fig, (top, bottom) = plt.subplots(2, figsize=(6, 5.6), layout="constrained")

mu = np.linspace(0.035, 0.075, 401)
top.plot(100 * mu, a.pdf(mu) / 100, "--", label="page A")
top.plot(100 * mu, b.pdf(mu) / 100, label="page B")
top.set(xlabel="rate (%)", ylabel="density", ylim=(0, 1.4))
top.legend(loc="upper right")

# Add up every way in which the rates can differ by d.
d = np.linspace(-0.01, 0.026, 181)
density = b.pdf(mu + d[:, None]) @ a.pdf(mu) * (mu[1] - mu[0])
bottom.plot(100 * d, density / 100, color="black")
bottom.fill_between(100 * d[50:], density[50:] / 100, color="C1", alpha=0.3)
bottom.text(0.8, 0.3, f"{b.probability_above(a):.1%}", ha="center")
bottom.set(xlabel="B minus A (percentage points)", ylabel="density", ylim=(0, 1))
plt.show()
