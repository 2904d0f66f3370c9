import matplotlib.pyplot as plt
import numpy as np

rng = np.random.default_rng(0)
dimensions = [2, 5, 10, 20, 50, 100, 200]


def nearest_over_typical(x: np.ndarray) -> float:
    distances = np.array([np.linalg.norm(x[50:] - new, axis=1) for new in x[:50]])
    return float(distances.min(axis=1).mean() / distances.mean())


cube, sheet = [], []
for D in dimensions:
    cube.append(nearest_over_typical(rng.uniform(size=(550, D))))
    z = rng.uniform(size=(550, 2))
    sheet.append(nearest_over_typical(np.sin(z @ rng.normal(size=(2, D)))))
print(f"D = 200: {cube[-1]:.2f}, {sheet[-1]:.2f}")

fig, ax = plt.subplots()
ax.semilogx(dimensions, cube, "o-", label="filling the cube")
ax.semilogx(dimensions, sheet, "s--", label="on a curved sheet")
ax.set_xticks(dimensions, [str(D) for D in dimensions])
ax.set(xlabel="$D$", ylabel="nearest / average distance", ylim=(0, 1))
ax.legend()
plt.show()
