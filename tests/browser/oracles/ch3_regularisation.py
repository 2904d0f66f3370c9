"""What the live figure of section 3.1.4 should show."""

import numpy as np


def diamond_and_disc(across, up):
    """Try many points of each boundary, and keep the one with the least error."""
    x, angle = np.arange(3), np.linspace(0, 2 * np.pi, 400_001)
    circle, centre = np.array([np.cos(angle), np.sin(angle)]), np.array([across, up])
    shown = {}
    for name, q in [("lasso", 1), ("ridge", 2)]:
        w = circle / np.linalg.norm(circle, q, axis=0)
        error = ((w[0] + np.outer(x, w[1]) - (across + up * x)[:, None]) ** 2).sum(axis=0)
        shown[name] = centre if np.linalg.norm(centre, q) <= 1 else w[:, error.argmin()]
    return shown, None
