import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

heads = pb.Binomial(trials=10, mu=0.25)
m = np.arange(heads.trials + 1)
mean, std = float(heads.mean), float(heads.variance) ** 0.5

fig, ax = plt.subplots()
ax.bar(m, heads.pmf(m), color="C0")
ax.errorbar(mean, 0.31, xerr=std, fmt="o", color="C1", capsize=4)
ax.set(xlabel="number of heads m", ylabel="probability", xticks=m, ylim=(0, 0.34))
plt.show()
