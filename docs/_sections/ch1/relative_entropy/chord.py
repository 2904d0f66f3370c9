import matplotlib.pyplot as plt
import numpy as np

f = np.polynomial.Polynomial([2.2, -1.6, 0.5])
a, b, lam = 0.6, 4.0, 0.4
middle = lam * a + (1 - lam) * b
on_chord = lam * f(a) + (1 - lam) * f(b)
x = np.linspace(0, 4.4, 100)

fig, ax = plt.subplots()
ax.vlines([a, middle, b], 0, [f(a), on_chord, f(b)], "C7", ":", linewidth=1)
ax.plot(x, f(x), "C0")
ax.plot([a, b], [f(a), f(b)], "C1--", marker=".")
ax.plot(middle, f(middle), "C0o", middle, on_chord, "C1s", markersize=8)
label = r"$\lambda f(a) + (1 - \lambda) f(b)$"
ax.text(middle - 0.05, on_chord + 0.25, label, color="C1", ha="right")
ax.text(middle + 0.1, f(middle) - 0.3, r"$f(x_\lambda)$", color="C0")
ax.text(4.2, 4.5, "$f(x)$", color="C0", ha="right")
ax.set_xticks([a, middle, b], ["$a$", r"$x_\lambda$", "$b$"])
ax.set(yticks=[], ylim=(0, 5))
plt.show()
