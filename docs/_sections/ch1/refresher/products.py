import numpy as np

A = np.array([[5, 2], [2, 2]])
B = np.array([[1, 3], [0, 2]])
v = np.array([1, 2])

print("AB    =", (A @ B).tolist())
print("BA    =", (B @ A).tolist())
print("v^T v =", v @ v)
print("v v^T =", np.outer(v, v).tolist())

b = A @ v
print("Ax =", b, "has the solution", np.linalg.solve(A, b))
