import numpy as np

import prmlbook as pb

sizes, samples = [12, 100], 50
bases = [pb.PolynomialBasis(degree=M) for M in range(10)]

counts = {}
for N in sizes:
    picks = []
    for seed in range(samples):
        x, t = pb.datasets.sine(N, rng=seed)
        curves = [pb.fit_least_squares(x, t, basis=basis) for basis in bases]
        loo = pb.leave_one_out(x, t, bases=bases).rms_errors.argmin()
        aic = np.argmax([curve.aic for curve in curves])
        bic = np.argmax([curve.bic for curve in curves])
        picks.append([loo, aic, bic])
    print(f"N = {N:<3}  M =", *[f"{M:2}" for M in range(10)])
    for name, orders in zip(["LOO", "AIC", "BIC"], np.transpose(picks), strict=True):
        counts[N, name] = np.bincount(orders, minlength=10)
        print(f"{name:<12}", *[f"{c:2}" for c in counts[N, name]])
