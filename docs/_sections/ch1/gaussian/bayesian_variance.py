import numpy as np

x = np.array([1.0, 2.0, 4.0, 5.0, 6.0, 7.0, 9.0, 10.0, 11.0, 15.0])
power = -1  # p(v) ∝ v^power

N, S = len(x), np.sum((x - x.mean()) ** 2)
assert N >= 8 and S > 0
mu = x.mean() + x.std() * np.linspace(-20, 20, 301)[:, None]
v = x.var() * np.geomspace(0.05, 200, 2000)

squares = sum((x_n - mu) ** 2 for x_n in x)
likelihood = np.exp(-squares / (2 * v) - N / 2 * np.log(2 * np.pi * v))  # (1.54)
posterior = likelihood.sum(axis=0) * v**power  # ∫ dμ
weights = posterior * np.gradient(v)  # p(v | x) δv

estimates = {
    "1 / E[1/v]": 1 / np.average(1 / v, weights=weights),
    "mode": v[posterior.argmax()],
    "E[v]": np.average(v, weights=weights),
}
print("N =", N)
for name, estimate in estimates.items():
    print(f"{name:10} = S / {S / estimate:.1f}")
