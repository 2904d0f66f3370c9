import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x, t = pb.datasets.sine(30)
bases = [pb.PolynomialBasis(degree=M) for M in range(10)]
curves = [pb.fit_least_squares(x, t, basis=basis) for basis in bases]
x_test, t_test = pb.datasets.sine_test(10_000)

held = np.arange(30) % 3 == 1
hold_out = pb.hold_out(x[~held], t[~held], x[held], t[held], bases=bases)
errors = {
    "training": np.array([curve.rms_error() for curve in curves]),
    "hold-out": hold_out.rms_errors[:, 0],
    "5-fold": pb.cross_validate(x, t, bases=bases, folds=5).rms_errors[:, 0],
    "leave-one-out": pb.leave_one_out(x, t, bases=bases).rms_errors[:, 0],
}
scores = {
    "AIC": np.array([curve.aic for curve in curves]),
    "BIC": np.array([curve.bic for curve in curves]),
}
test = np.array([curve.rms_error(x_test, t_test) for curve in curves])

fig, axes = plt.subplots(3, 2, figsize=(6, 6.6), sharex=True)
for ax, (name, values) in zip(axes.flat, (errors | scores).items(), strict=True):
    M = values.argmin() if name in errors else values.argmax()
    print(f"{name:>13}: M = {M}, test {test[M]:.3f}")
    if name in errors:
        ax.plot(test, "--", color="C7")
        ax.set(ylim=(0, 1), ylabel=r"$E_{\mathrm{RMS}}$")
    ax.plot(values, ".-", color="C0")
    ax.plot(M, values[M], "*", color="C1", markersize=14)
    ax.set(title=name, xticks=[0, 3, 6, 9])
for ax in axes[-1]:
    ax.set(xlabel="$M$", ylabel="score")
plt.show()
