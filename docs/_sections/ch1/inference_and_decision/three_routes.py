import numpy as np

prior = 0.3  # p(ill)
N = 500

rng = np.random.default_rng(0)
ill = rng.random(N) < prior
x = rng.normal(2 * ill, 1)

# (a) p(x | C_k) and p(C_k)
mu_1, mu_2 = x[ill].mean(), x[~ill].mean()
variance = np.mean((x - np.where(ill, mu_1, mu_2)) ** 2)
prior_term = np.log(ill.sum() / (~ill).sum())
generative = (mu_1 + mu_2) / 2 - variance * prior_term / (mu_1 - mu_2)  # a(x) = 0

# (b) p(C_1 | x) = 1 / (1 + exp(-w_0 - w_1 x))
w = np.zeros(2)
for _ in range(2000):
    slope = ill - 1 / (1 + np.exp(-w[0] - w[1] * x))
    w += [slope.mean(), (slope * x).mean()]
discriminative = -w[0] / w[1]

# (c) f(x)
discriminant = min(x, key=lambda cut: np.sum((x > cut) != ill))

print(f"(a) {generative:.2f}  (b) {discriminative:.2f}  (c) {discriminant:.2f}")
print(f"x_0 = {1 + np.log((1 - prior) / prior) / 2:.2f}")
