import numpy as np

prior = 0.3  # p(ill)
thetas = [0.4, 0.7, 0.9, 0.99]

dx = 0.0001
x = np.arange(-8, 10, dx)
joint = np.array([prior * np.exp(-((x - 2) ** 2) / 2), (1 - prior) * np.exp(-(x**2) / 2)])
joint /= np.sqrt(2 * np.pi)
p_x = joint.sum(axis=0)
largest = joint.max(axis=0) / p_x

rates = {}
print("θ     rejected  wrong among the rest")
for theta in thetas:
    kept = largest > theta
    rejected = p_x[~kept].sum() * dx
    wrong = np.average(1 - largest[kept], weights=p_x[kept])
    rates[theta] = rejected, wrong
    print(f"{theta:<5} {rejected:8.0%}  {wrong:5.1%}")
