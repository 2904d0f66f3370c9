from math import erf

import numpy as np

import prmlbook as pb

binned = {}
print("Δ      H_Δ    H_Δ + ln Δ")
for delta in [2, 1, 0.1, 0.01]:
    edges = np.arange(-6, 6 + delta, delta)
    mass = np.diff([erf(x / np.sqrt(2)) / 2 for x in edges])  # (1.101)
    H = binned[delta] = -np.sum(mass * np.log(mass))  # (1.102)
    print(f"{delta:<6} {H:.3f}  {H + np.log(delta):.3f}")

limit = pb.entropy(pb.Gaussian(mean=0, variance=1))  # (1.104)
print(f"H[x] = {limit:.3f}")
