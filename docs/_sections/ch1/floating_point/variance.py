import numpy as np

import prmlbook as pb

results = {}
for power in [0, 6, 7, 8, 9, 10]:
    x = 10**power + np.array([1.0, 2.0, 4.0])
    mean = x.sum() / 3
    shortcut = (x * x).sum() / 3 - mean * mean  # (1.40)
    centred = ((x - mean) ** 2).sum() / 3  # (1.38)
    results[power] = shortcut, centred, pb.fit_gaussian(x).variance

print("c      shortcut  centred  prmlbook")
for power, (shortcut, centred, library) in results.items():
    print(f"1e{power:<2} {shortcut:10.7g} {centred:8.4f} {library:9.4f}")
