import numpy as np

mu = np.zeros(2)
Sigma = np.array([[2, 1], [1, 2]])
eigenvalues, columns = np.linalg.eigh(Sigma)
columns *= np.where(columns[1] < 0, -1, 1)  # choose the signs used in the text
eigenvalues, U = eigenvalues[::-1], columns.T[::-1]  # rows, largest first

white = np.random.default_rng(0).standard_normal((50_000, 2))
y = white * np.sqrt(eigenvalues)  # stretch
x = mu + y @ U  # turn and shift; each row is one point

for name, points in {"white": white, "stretched": y, "turned": x}.items():
    (a, b), (_, c) = np.cov(points.T)
    print(f"{name:9}  var {a:.2f} {c:.2f}  cov {b:z5.2f}")
