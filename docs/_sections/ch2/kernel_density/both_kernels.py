import numpy as np

import prmlbook as pb

readings = np.array([1, 2, 4])
x, h = 3, 3

u = (x - readings) / h
kernels = {
    "box": np.abs(u) <= 1 / 2,  # (2.247)
    "gaussian": np.exp(-(u**2) / 2) / np.sqrt(2 * np.pi),
}
for name, k in kernels.items():
    by_hand = np.mean(k / h)  # (2.249)
    library = pb.KernelDensity(readings, width=h, kernel=name)
    print(f"{name:8} {by_hand:.4f} {library.pdf(x):.4f}")
