import numpy as np

x = 50
pi, mu = np.array([2 / 3, 1 / 3]), np.array([1, 4])
logs = np.log(pi) - (x - mu) ** 2 / 2 - np.log(2 * np.pi) / 2
print("terms:", np.exp(logs))

scaled = np.exp(logs - logs.max())
gamma = scaled / scaled.sum()
print(f"responsibilities: {gamma[0]:.1e}, {gamma[1]:.1f}")
print(f"ln p(x) = {logs.max() + np.log(scaled.sum()):.1f}")
