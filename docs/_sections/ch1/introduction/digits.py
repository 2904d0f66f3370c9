import matplotlib.pyplot as plt
import numpy as np

# The path of the pen for each digit. "49" is the point x = 4, y = 9.
PATHS = [
    "49 18 11 40 71 78 49",
    "37 59 59 54 50",
    "17 39 78 65 10 10 80",
    "18 59 87 35 35 84 60 11",
    "49 13 13 83 83 63 68 60",
    "79 29 29 15 15 76 81 40 11",
    "69 27 11 50 83 55 13",
    "19 89 89 55 30",
    "69 29 16 73 60 20 13 77 69",
    "78 39 06 44 78 78 60",
]


def write(digit: int, rng: np.random.Generator) -> np.ndarray:
    points = np.array([list(xy) for xy in PATHS[digit].split()], float) - 4.5
    points += rng.normal(0, 0.35, points.shape)  # an unsteady hand
    points = points @ rng.normal(np.eye(2), 0.12)  # slant and size
    points += rng.normal(0, 0.5, 2)  # position
    for _ in range(3):  # round the corners
        a, b = points[:-1], points[1:]
        cut = np.hstack([3 * a + b, a + 3 * b]).reshape(-1, 2) / 4
        points = np.vstack([points[0], cut, points[-1]])
    return points


rng = np.random.default_rng(1)
fig, ax = plt.subplots(figsize=(6, 2.8))
for row in range(4):
    for digit in range(10):
        x, y = write(digit, rng).T
        width = rng.uniform(1.3, 2.6)
        ax.plot(x + 12 * digit, y - 14 * row, "k", lw=width, solid_capstyle="round")
ax.set(aspect=1, xlim=(-7, 115))
ax.axis("off")
plt.show()
