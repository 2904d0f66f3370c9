import numpy as np

import prmlbook as pb

m = 800
with np.errstate(over="ignore", invalid="ignore"):
    direct = np.exp(m) / (2 * np.pi * np.i0(m))
peak = pb.VonMises(direction=0, concentration=m).pdf(0)
print(f"direct: {direct:.2f}, library: {peak:.2f}")
