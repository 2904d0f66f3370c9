from fractions import Fraction

import matplotlib.pyplot as plt

import prmlbook as pb

positive = {"ill": Fraction(99, 100), "well": Fraction(1, 50)}
likelihood = {"+": lambda S: positive[S], "-": lambda S: 1 - positive[S]}

belief = {"": pb.Discrete({"ill": 1, "well": 199})}
for results in ["+", "++", "+++", "-", "+-", "++-"]:
    belief[results] = belief[results[:-1]].update(likelihood[results[-1]])
ill = {results: float(p.pmf("ill")) for results, p in belief.items()}

fig, ax = plt.subplots(figsize=(6, 3.8))
for results, p in ill.items():
    n, up = len(results), not results.endswith("-")
    if results:
        style = "C1-" if up else "C0--"
        ax.plot([n - 1, n], [ill[results[:-1]], p], style)
    ax.plot(n, p, "o", color="black", ms=5)
    label = f"{100 * p:.3g}%" if up or n == 3 else f"{100 * p:.2g}%"
    shift = (-38, 7) if up else (9, -3) if n > 1 else (-10, -17)
    ax.annotate(label, (n, p), xytext=shift, textcoords="offset points")
ax.plot([], [], "C1-", label="positive result")
ax.plot([], [], "C0--", label="negative result")
ax.set(xlabel="number of results", ylabel="probability of illness")
ax.set(xticks=range(4), xlim=(-0.45, 3.55), ylim=(-0.13, 1.13))
ax.legend(loc="upper left")
plt.show()
