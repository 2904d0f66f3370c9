import numpy as np

# The same three directions, written in two ways.
for theta in (np.array([1, 2, 4]), np.array([1, 2, 4 - 2 * np.pi])):
    cosine, sine = np.cos(theta).mean(), np.sin(theta).mean()  # (2.168)
    angle = np.arctan2(sine, cosine)  # (2.169)
    print(f"ordinary mean {theta.mean():.2f}, circular mean {angle:.2f}")
