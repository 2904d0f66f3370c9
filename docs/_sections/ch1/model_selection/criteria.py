import numpy as np

import prmlbook as pb

x, t = pb.datasets.sine(30)
N, M = len(x), 3
curve = pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(degree=M))

k = M + 2
E_rms = np.sqrt(np.mean((curve(x) - t) ** 2))  # (1.3)
log_likelihood = -N * np.log(E_rms) - N / 2 * (1 + np.log(2 * np.pi))
aic = log_likelihood - k  # (1.73)
bic = log_likelihood - k / 2 * np.log(N)
print(f"numpy:    AIC = {aic:.2f}, BIC = {bic:.2f}")
print(f"prmlbook: AIC = {curve.aic:.2f}, BIC = {curve.bic:.2f}")
