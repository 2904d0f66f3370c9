from math import gamma, pi, sqrt

import numpy as np

import prmlbook as pb

mu, lam, nu = 0, 2, 3
x = np.array([0.0, 1.0, 5.0])

constant = gamma(nu / 2 + 0.5) / gamma(nu / 2) * sqrt(lam / (pi * nu))
formula = constant * (1 + lam * (x - mu) ** 2 / nu) ** (-nu / 2 - 0.5)  # (2.159)

eta, step = np.linspace(0.001, 20, 20_000, retstep=True)
gaussians = pb.Gaussian(mean=mu, variance=1 / (eta * lam))
shares = pb.Gamma(shape=nu / 2, rate=nu / 2).pdf(eta) * step
mixture = [gaussians.pdf(point) @ shares for point in x]  # (2.160)

library = pb.StudentT(location=mu, precision=lam, degrees_of_freedom=nu).pdf(x)
for name, p in [("(2.159) ", formula), ("(2.160) ", mixture), ("prmlbook", library)]:
    print(name, *(f"{value:.4f}" for value in p))
