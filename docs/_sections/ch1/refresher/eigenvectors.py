import numpy as np

A = np.array([[5, 2], [2, 2]])

eigenvalues, U = np.linalg.eigh(A)  # for symmetric matrices
U *= np.where(U[-1] < 0, -1, 1)  # choose the signs
pairs = list(zip(eigenvalues, U.T, strict=True))
for value, u in pairs:
    print(f"eigenvalue {value:.3f}, eigenvector {u.round(3)}")

total = sum(value * np.outer(u, u) for value, u in pairs)
L = U * np.sqrt(eigenvalues)  # scales each column
print("sum   =", np.round(total, 9).tolist())
print("L L^T =", (L @ L.T).round(9).tolist())
