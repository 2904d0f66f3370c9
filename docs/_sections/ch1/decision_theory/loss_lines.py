import matplotlib.pyplot as plt
import numpy as np

miss, false_alarm, reject_cost = 3, 1, 0.5
p = np.linspace(0, 1, 121)
discharge, treat = miss * p, false_alarm * (1 - p)  # (1.81)
best = np.minimum(np.minimum(discharge, treat), reject_cost)

fig, ax = plt.subplots()
ax.plot(p, best, color="C3", lw=8, alpha=0.45, label="best choice")
ax.plot(p, discharge, "--", color="C0", label="discharge")
ax.plot(p, treat, color="C1", label="treat")
ax.axhline(reject_cost, color="black", ls=":", label="reject")
ax.set_xticks([0, 1 / 6, 1 / 4, 1 / 2, 1], ["0", "1/6", "1/4", "1/2", "1"])
ax.set(xlim=(0, 1), ylim=(0, 1.3), ylabel="expected loss")
ax.set_xlabel(r"$p(\mathcal{C}_1 \mid x)$")
ax.legend(loc="upper right")
plt.show()
