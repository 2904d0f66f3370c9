import numpy as np

t, alpha, beta = 2.0, 1.0, 1.0

w = np.linspace(-5, 5, 10_001)
v = np.exp(w)
p_w = np.exp(-beta / 2 * (w - t) ** 2 - alpha / 2 * w**2)  # ∝ (1.66)
p_v = p_w / v  # (1.27)
print(f"MAP in w: y = {w[p_w.argmax()]:.2f}")
print(f"MAP in v: y = {np.log(v[p_v.argmax()]):.2f}")
