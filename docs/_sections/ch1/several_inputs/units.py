import numpy as np

import prmlbook as pb

metres = np.array([100.0, 500.0, 900.0, 1500.0])
rent = np.array([9.0, 4.0, -3.0, -10.0])  # with its mean subtracted

for unit, x in [("m", metres), ("km", metres / 1000)]:
    raw = pb.fit_bayesian(x, rent, basis=pb.PolynomialBasis(degree=1), alpha=1, beta=1)
    scaled = pb.fit_bayesian(x, rent, basis=pb.StandardisedBasis(x), alpha=1, beta=1)
    nearest = [fit.predictive(x).mean[0] for fit in (raw, scaled)]
    print(f"in {unit:2}: {nearest[0]:.2f} as given, {nearest[1]:.2f} standardised")
