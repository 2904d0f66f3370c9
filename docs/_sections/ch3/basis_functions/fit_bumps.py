import numpy as np

import prmlbook as pb

x, t = pb.datasets.sine(25)
centres = np.linspace(0, 1, 9)

for s in [0.1, 0.3]:
    bumps = np.exp(-((x[:, None] - centres) ** 2) / (2 * s**2))  # (3.4)
    Phi = np.column_stack([np.ones_like(x), bumps])
    w = np.linalg.lstsq(Phi, t, rcond=None)[0]

    basis = pb.GaussianBasis(centres=centres, width=s)
    curve = pb.fit_least_squares(x, t, basis=basis)
    print(f"s = {s}: M = {len(w)}, RMS error {curve.rms_error():.3f}")
    print(f"  largest weight, numpy:    {abs(w).max():.3g}")
    print(f"  largest weight, prmlbook: {abs(curve.weights).max():.3g}")
