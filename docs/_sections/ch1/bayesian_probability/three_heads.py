import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

prior = pb.Density(lambda w: 1, low=0, high=1)
evidence = prior.expect(lambda w: w**3)  # (1.45)
posterior = pb.Density(lambda w: w**3 * prior.pdf(w) / evidence, 0, 1)  # (1.43)

w = np.linspace(0, 1, 100)
fig, ax = plt.subplots()
ax.plot(w, prior.pdf(w), "C7--", label="prior, area 1")
ax.plot(w, w**3, "C0:", label="likelihood, area 1/4")
ax.plot(w, posterior.pdf(w), "C1", label="posterior, area 1")
ax.fill_between(w, w**3, color="C0", alpha=0.2, lw=0)
ax.set(xlabel="$w$", xlim=(0, 1), ylim=(0, 4.1))
ax.legend()
plt.show()
