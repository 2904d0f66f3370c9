import numpy as np

import prmlbook as pb

x, t = np.array([0, 1, 2]), np.array([1, 2, 4])
constant = -len(t) / 2 * np.log(2 * np.pi)

rows = []
print("M   numpy library    fit  Occam")
for M in (1, 2, 3):
    basis = pb.PolynomialBasis(M - 1)
    C = np.eye(3) + basis(x) @ basis(x).T
    ln_p = constant - (np.log(np.linalg.det(C)) + t @ np.linalg.solve(C, t)) / 2
    model = pb.fit_bayesian(x, t, basis=basis, alpha=1, beta=1)
    fit = constant - np.sum((t - model.map_curve(x)) ** 2) / 2
    print(f"{M}{ln_p:8.3f}{model.log_evidence:8.3f}{fit:7.2f}{ln_p - fit:7.2f}")
    rows.append((ln_p, fit))

evidence = np.exp(np.array(rows)[:, 0])
print("posterior", *(f"{p:.2f}" for p in evidence / evidence.sum()))  # (3.66)
