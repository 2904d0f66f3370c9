import numpy as np

sizes = [20, 100, 500]  # of the training set
N_test = 300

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


def image(points: np.ndarray) -> np.ndarray:
    """A vector of 12 x 12 pixels, which are darker near the path."""
    grid = np.linspace(-6.5, 6.5, 12)
    dx, dy = grid[:, None] - points[:, 0], grid[::-1, None] - points[:, 1]
    return np.exp(-(dy[:, None] ** 2 + dx**2).min(axis=2)).ravel()


def data_set(N: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    t = np.arange(N) % 10
    return np.array([image(write(digit, rng)) for digit in t.tolist()]), t


def error_rate(x: np.ndarray, t: np.ndarray, stored: np.ndarray, labels: np.ndarray) -> float:
    """Give each image the label of the nearest stored image."""
    nearest = [((stored - one) ** 2).sum(axis=1).argmin() for one in x]
    return float(np.mean(labels[nearest] != t))


rng = np.random.default_rng(0)
x_all, t_all = data_set(max(sizes), rng)
x_test, t_test = data_set(N_test, rng)

errors = {}
print("stored     N  training  test")
for name in ["means", "images"]:
    for N in sizes:
        x, t = x_all[:N], t_all[:N]
        means = np.array([x[t == k].mean(axis=0) for k in range(10)])
        model = (means, np.arange(10)) if name == "means" else (x, t)
        training, test = error_rate(x, t, *model), error_rate(x_test, t_test, *model)
        errors[name, N] = training, test
        print(f"{name:7} {N:4} {training:9.0%} {test:5.0%}")
