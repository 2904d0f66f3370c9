"""What the live figure of section 3.1 should show."""

import numpy as np
from scipy import linalg, stats


def basis_width(M, s):
    """SciPy's normal density, rescaled to height 1, and its least-squares solver."""

    def design(at):
        bumps = stats.norm.pdf(np.reshape(at, (-1, 1)), np.linspace(0, 1, int(M) - 1), s)
        return np.insert(bumps / stats.norm.pdf(0, 0, s), 0, 1, axis=1)

    def noisy_sine(at, rng):
        return np.sin(2 * np.pi * at) + rng.normal(0, 0.3, len(at))

    x, rng = np.linspace(0, 1, 25), np.random.default_rng(1)
    t = noisy_sine(x, np.random.default_rng(192))
    new_x = np.sort(rng.uniform(0, 1, 100))
    w = linalg.lstsq(design(x), t)[0]
    shown = {
        "training": np.sqrt(np.mean((design(x) @ w - t) ** 2)),
        "test": np.sqrt(np.mean((design(new_x) @ w - noisy_sine(new_x, rng)) ** 2)),
        "largest": abs(w).max(),
    }
    return shown, ("fit", lambda at: design(at) @ w)
