import numpy as np

import prmlbook as pb

counts = {}
for N in [12, 100]:
    samples = [pb.datasets.sine(N, rng=seed) for seed in range(50)]
    x, T = samples[0][0], np.column_stack([t for _, t in samples])
    scores: dict[str, list] = {"LOO": [], "AIC": [], "BIC": []}
    for M in range(10):
        Phi, k = pb.PolynomialBasis(degree=M)(x), M + 2
        H = Phi @ np.linalg.pinv(Phi)
        residuals = H @ T - T  # one column for each sample
        left_out = residuals / (1 - np.diag(H))[:, None]
        E_rms = np.sqrt(np.mean(residuals**2, axis=0))
        log_p = -N * np.log(E_rms) - N / 2 * (1 + np.log(2 * np.pi))
        scores["LOO"].append(-np.mean(left_out**2, axis=0))  # higher is better
        scores["AIC"].append(log_p - k)
        scores["BIC"].append(log_p - k / 2 * np.log(N))
    print(f"N = {N:<3}  M =", *[f"{M:2}" for M in range(10)])
    for name, by_order in scores.items():
        counts[N, name] = np.bincount(np.argmax(by_order, axis=0), minlength=10)
        print(f"{name:<12}", *[f"{c:2}" for c in counts[N, name]])
