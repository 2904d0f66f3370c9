import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb


def bump(x: float, centre: float, width: float) -> float:
    z = (x - centre) / width
    return np.exp(-(z**2) / 2) / (width * np.sqrt(2 * np.pi))


p = pb.Density(lambda x: 0.35 * bump(x, 1, 0.35) + 0.65 * bump(x, 2.5, 0.4))
x = np.linspace(-0.2, 4, 85)
a, b = 2.55, 2.8
strip = np.linspace(a, b, 12)

fig, ax = plt.subplots()
ax.plot(x, p.pdf(x), "C0")
ax.plot(x, p.cdf(x), "C1--")
ax.fill_between(strip, p.pdf(strip), color="C3", alpha=0.5, lw=0)
ax.hlines(p.cdf([a, b]), [a, b], 3.6, color="C7", lw=0.8, ls=":")
ax.plot([3.6, 3.6], p.cdf([a, b]), color="C3", lw=5, solid_capstyle="butt")
ax.text(3.68, p.cdf([a, b]).mean(), r"$\approx p(x)\,\delta x$", va="center")
ax.text((a + b) / 2, 0.04, r"$\delta x$", ha="center")
ax.text(0.8, 0.45, "$p(x)$")
ax.text(2.8, 1.0, "$P(x)$")
ax.set(xlabel="$x$", xlim=(-0.2, 4.6), ylim=(0, 1.08))
plt.show()
