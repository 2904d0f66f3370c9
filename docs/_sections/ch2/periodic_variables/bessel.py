import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

m = np.linspace(0, 10, 61)
A = [pb.VonMises(direction=0, concentration=each).resultant_length for each in m]
fit = pb.fit_von_mises([1, 2, 4])
best, length = fit.concentration, fit.resultant_length

fig, (left, right) = plt.subplots(1, 2, figsize=(6, 2.7))
left.semilogy(m, np.i0(m))
left.set_yticks([1, 10, 100, 1000], ["1", "10", "100", "1000"])
left.minorticks_off()
left.set(xlabel="$m$", ylabel="$I_0(m)$", xticks=[0, 5, 10])
right.plot(m, A)
right.plot([0, best, best], [length, length, 0], "C1--", lw=1.5)
right.plot(best, length, "C1o")
right.set_yticks([0, length, 1], ["0", r"$\bar r$", "1"])
right.set(xlabel="$m$", ylabel="$A(m)$", xticks=[0, 5, 10], xlim=(0, 10), ylim=(0, 1))
plt.show()
