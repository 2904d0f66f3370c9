import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

p = np.linspace(0, 1, 201)
H = [pb.entropy(pb.Discrete({"H": a, "T": 1 - a}), base=2) for a in p]
inner = p[10:-10]

fig, ax = plt.subplots()
ax.plot(inner, -np.log2(inner), "C0--")
ax.plot(inner, -np.log2(1 - inner), "C4:")
ax.plot(p, H, "C1")
ax.text(0.2, 2.6, r"$-\log_2 p$", color="C0")
ax.text(0.8, 2.6, r"$-\log_2 (1 - p)$", color="C4", ha="right")
ax.text(0.5, 0.5, "entropy", color="C1", ha="center")
ax.set(xlabel="$p$", ylabel="bits", xlim=(0, 1), ylim=(0, 3.2), yticks=range(4))
plt.show()
