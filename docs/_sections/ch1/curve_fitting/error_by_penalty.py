import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x, t = pb.datasets.sine()
x_test, t_test = pb.datasets.sine_test()
basis = pb.PolynomialBasis(degree=9)

ln_lam = np.arange(-38, 1)
training, test = [], []
for lam in np.exp(ln_lam):
    curve = pb.fit_least_squares(x, t, basis=basis, penalty=lam)
    training.append(curve.rms_error())
    test.append(curve.rms_error(x_test, t_test))

fig, ax = plt.subplots()
ax.plot(ln_lam, training, color="C0", label="training")
ax.plot(ln_lam, test, "--", color="C1", label="test")
ax.axhline(0.3, color="C7", linestyle=":", label="noise")
ax.set(xlabel=r"$\ln\lambda$", ylabel=r"$E_{\mathrm{RMS}}$")
ax.legend(loc="upper center")
plt.show()
