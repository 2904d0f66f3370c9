import numpy as np

dx = 0.0001
x = np.arange(-8, 10, dx)
joint = np.array([0.3 * np.exp(-((x - 2) ** 2) / 2), 0.7 * np.exp(-(x**2) / 2)])
joint /= np.sqrt(2 * np.pi)
p_x = joint.sum(axis=0)
largest = joint.max(axis=0) / p_x

rates = {}
print("θ     rejected  wrong among the rest")
for theta in [0.4, 0.7, 0.9, 0.99]:
    kept = largest > theta
    rejected = p_x[~kept].sum() * dx
    wrong = np.average(1 - largest[kept], weights=p_x[kept])
    rates[theta] = rejected, wrong
    print(f"{theta:<5} {rejected:8.0%}  {wrong:5.1%}")
