import matplotlib.pyplot as plt

import prmlbook as pb

x, t = pb.datasets.sine()
print("x =", x.round(2))
print("t =", t.round(2))

fig, ax = plt.subplots()
truth = pb.datasets.sine_curve
pb.plot.curve(ax, truth, color="C2", linestyle="--", label=r"$\sin(2\pi x)$")
pb.plot.data(ax, x, t, label="$(x_n, t_n)$")
ax.set(xlabel="$x$", ylabel="$t$", ylim=(-1.6, 1.6))
ax.legend()
plt.show()
