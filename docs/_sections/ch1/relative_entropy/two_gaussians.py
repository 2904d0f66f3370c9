import numpy as np

import prmlbook as pb

mu, sigma, m, s = 0, 1, 1, 3
p = pb.Gaussian(mean=mu, variance=sigma**2)
q = pb.Gaussian(mean=m, variance=s**2)

formula = np.log(s / sigma) - 1 / 2 + (sigma**2 + (mu - m) ** 2) / (2 * s**2)
x, dx = np.linspace(-10, 10, 2001, retstep=True)
integral = -np.sum(p.pdf(x) * np.log(q.pdf(x) / p.pdf(x))) * dx  # (1.113)

print(f"KL(p||q): {formula:.3f} {integral:.3f} {pb.kl_divergence(p, q):.3f}")
print(f"KL(q||p): {pb.kl_divergence(q, p):.3f}")
