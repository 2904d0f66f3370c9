import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x, t = pb.datasets.sine()
x_test, t_test = pb.datasets.sine_test()

training, test = [], []
for M in range(10):
    curve = pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(degree=M))
    training.append(np.sqrt(2 * curve.error / len(x)))  # (1.3)
    test.append(curve.rms_error(x_test, t_test))

fig, ax = plt.subplots()
ax.plot(training, "o-", color="C0", label="training")
ax.plot(test, "s--", color="C1", label="test")
ax.axhline(0.3, color="C7", linestyle=":", label="noise")
ax.set(xlabel="$M$", ylabel=r"$E_{\mathrm{RMS}}$", xticks=range(10))
ax.legend(loc="lower left")
plt.show()
