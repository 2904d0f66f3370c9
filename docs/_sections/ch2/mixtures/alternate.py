import numpy as np

x = np.array([1, 2, 4])
pi, mu = np.array([2 / 3, 1 / 3]), np.array([1.0, 4.0])

history = []
for step in range(4):
    terms = pi * np.exp(-((x[:, None] - mu) ** 2) / 2) / np.sqrt(2 * np.pi)
    log_likelihood = np.log(terms.sum(axis=1)).sum()  # (2.193)
    history.append((mu, log_likelihood))
    print(f"{step}: means {mu[0]:.2f}, {mu[1]:.2f}; ln p = {log_likelihood:.5f}")

    gamma = terms / terms.sum(axis=1, keepdims=True)  # (2.192)
    mu = x @ gamma / gamma.sum(axis=0)  # weighted means
