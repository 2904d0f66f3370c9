import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x = np.linspace(-6, 6, 241)
curves = [(np.inf, r"\infty", "C0--"), (1, "1", "C1"), (0.1, "0.1", "C2-.")]

fig, (linear, log) = plt.subplots(1, 2, figsize=(6, 3.2))
for nu, name, style in curves:
    p = pb.StudentT(degrees_of_freedom=nu).pdf(x)
    linear.plot(x, p, style, label=rf"$\nu = {name}$")
    log.semilogy(x, p, style)
linear.set(xlabel="$x$", ylabel="density", xticks=[-5, 0, 5], ylim=(0, 0.42))
log.set(xlabel="$x$", ylabel="density, log scale", xticks=[-5, 0, 5], ylim=(1e-6, 1))
log.set_yticks([1e-6, 1e-4, 1e-2, 1], ["0.000001", "0.0001", "0.01", "1"])
log.minorticks_off()
fig.legend(loc="outside upper center", ncols=3)
plt.show()
