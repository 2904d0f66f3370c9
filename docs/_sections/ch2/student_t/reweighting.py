import numpy as np

import prmlbook as pb

x = np.array([1.0, 2.0, 4.0, 41.0])
mu, lam, nu = 2.0, 1.0, 1

for _ in range(200):
    w = (nu + 1) / (nu + lam * (x - mu) ** 2)
    mu = w @ x / w.sum()
    lam = len(x) / (w @ (x - mu) ** 2)

fit = pb.fit_student_t(x, degrees_of_freedom=nu)
print("weights ", *(f"{weight:.3f}" for weight in w))
print(f"loop     mu = {mu:.3f}, lambda = {lam:.3f}")
print(f"prmlbook mu = {fit.location:.3f}, lambda = {fit.precision:.3f}")
