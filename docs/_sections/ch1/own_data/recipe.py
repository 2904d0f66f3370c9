import io
import warnings

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

import prmlbook as pb

# A made-up CSV, held in memory. Nothing is written to disk.
years = np.arange(1941, 2021)
levels = 50 + 9 * np.sin((years - 1980) / 20)
levels += np.random.default_rng(1).normal(0, 2, len(years))
rows = [f"{a},{b:.1f}\n" for a, b in zip(years, levels, strict=True)]
sample = io.StringIO("year,level\n" + "".join(rows))

# ---- Change these three lines, e.g. FILE = "river.csv" ----
FILE = sample
X_COLUMN = "year"
T_COLUMN = "level"

# 1. Read, and stop at anything that is not a number.
with warnings.catch_warnings(action="error"):
    table = pd.read_csv(FILE, index_col=False, skipinitialspace=True)
table = table.rename(columns=str.strip).dropna(how="all")
if not {X_COLUMN, T_COLUMN} <= set(table.columns):
    raise ValueError(
        f"Wanted {X_COLUMN!r} and {T_COLUMN!r}, found {list(table.columns)}. "
        "Check the names, or set sep= or skiprows= in read_csv."
    )
if f"{X_COLUMN}.1" in table or f"{T_COLUMN}.1" in table:
    raise ValueError(f"Rename the repeated column: {list(table.columns)}.")
table = table[[X_COLUMN, T_COLUMN]]
x, t = table.apply(pd.to_numeric, errors="coerce").to_numpy(float).T
bad = ~(np.isfinite(x) & np.isfinite(t))
if bad.any():
    raise ValueError(
        "These rows are not two numbers. Mend or remove them, "
        f"or set decimal= or thousands= in read_csv.\n{table[bad]}"
    )
if len(np.unique(x)) < 20:
    raise ValueError(f"Need 20 distinct inputs, found {len(np.unique(x))}.")
if not all(map(pd.api.types.is_numeric_dtype, table.dtypes)):
    raise ValueError('A column was read as text. For 1.250, set thousands=".".')

# 2. Hold out a quarter.
shuffled = np.random.default_rng(0).permutation(len(x))
test, train = np.split(shuffled, [len(x) // 4])

# 3. Rescale x to [0, 1] and centre t.
span = (x.min(), x.max())
bases = [pb.PolynomialBasis(degree=M, domain=span) for M in range(1, 10)]
centre = t[train].mean()

# 4. Choose the order.
scores = pb.leave_one_out(x[train], t[train] - centre, bases=bases)
best = bases[scores.rms_errors.argmin()]

# 5. Choose α and β.
posterior = pb.maximise_evidence(x[train], t[train] - centre, basis=best)


def predict(x_new: np.ndarray) -> pb.Gaussian:
    p = posterior.predictive(x_new)  # (1.69)
    return pb.Gaussian(mean=p.mean + centre, variance=p.variance)


# 6. Test the band, and draw it.
low, high = predict(x[test]).interval(0.95)
inside = np.sum((low <= t[test]) & (t[test] <= high))
print(f"N = {len(x)}, M = {best.degree}")
print(f"alpha = {posterior.alpha:.3g}, beta = {posterior.beta:.3g}")
print(f"noise std = {posterior.beta**-0.5:.3g}")
print(f"inside the 95% band: {inside} of {len(test)}")

fig, ax = plt.subplots()
pb.plot.band(ax, predict, span, stds=1.96)
pb.plot.data(ax, x[train], t[train], label="training")
ax.plot(x[test], t[test], "x", color="black", label="held out")
ax.set(xlabel=X_COLUMN, ylabel=T_COLUMN)
ax.legend()
plt.show()
