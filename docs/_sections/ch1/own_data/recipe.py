import io
import unicodedata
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

# ---- Change these lines, e.g. FILE = "river.csv" ----
FILE = sample
X_COLUMN = "year"
T_COLUMN = "level"
ENCODING = "utf-8"  # "cp949" for a CSV from Korean Excel

# 1. Read, and stop at anything that is not a number.
LAYOUT = r"""In read_csv, set sep=";" or sep="\t" for semicolons or tabs,
decimal="," for decimal commas, or skiprows=1 for one line of title."""
options = {"encoding": ENCODING, "index_col": False, "skipinitialspace": True}
try:
    with warnings.catch_warnings(action="error"):
        table = pd.read_csv(FILE, **options)
except UnicodeError as error:
    raise ValueError('Try ENCODING = "cp949" or "utf-16".') from error
except (pd.errors.ParserError, pd.errors.ParserWarning) as error:
    raise ValueError(f"{error}\n{LAYOUT}") from error


def tidy(name: str) -> str:
    return unicodedata.normalize("NFC", name).strip().casefold()


def column(name: str) -> str:
    for form in (str, tidy):  # pandas adds ".1" to a repeated name
        forms = (form(name), form(name) + ".1")
        found = [c for c in table if form(c) in forms]
        if len(found) == 1:
            return found[0]
    raise ValueError(f"Need one {name!r} in {list(table)}.\n{LAYOUT}")


names = [column(X_COLUMN), column(T_COLUMN)]
table = table.dropna(how="all")[names]
numbers = table.apply(pd.to_numeric, errors="coerce").astype(float)
bad = ~np.isfinite(numbers).all(axis=1)
if bad.any() or not all(map(pd.api.types.is_numeric_dtype, table.dtypes)):
    raise ValueError(
        "Mend or remove the rows that are not two numbers, or set decimal= "
        f"or thousands= in read_csv.\n{table[bad] if bad.any() else table}"
    )
x, t = numbers.to_numpy().T
if len(x) < 12 or len(set(x)) < 3:
    raise ValueError(f"Need 12 rows and 3 distinct inputs, found:\n{table}")

spread = numbers.quantile(0.75) - numbers.quantile(0.25)
far = abs(numbers - numbers.median()) > 5 * spread
if (odd := (far | numbers.isin([-999, -9999])).any(axis=1)).any():
    print(f"Check these outliers, which are still in the data:\n{table[odd]}")

# 2. Hold out a quarter.
shuffled = np.random.default_rng(0).permutation(len(x))
test, train = np.split(shuffled, [len(x) // 4])

# 3. Rescale x and centre t.
span = (x.min(), x.max())
_, repeats = np.unique(x[train], return_counts=True)
left = len(repeats) - (repeats.min() == 1)  # inputs, with one row left out
highest = min(15, len(train) // 2, left - 1)
orders = range(1, max(highest, 1) + 1)
bases = [pb.LegendreBasis(degree=M, domain=span) for M in orders]
centre = t[train].mean()
training = (x[train], t[train] - centre)

# 4. Choose the order.
penalties = [0, 0.001, 0.01, 0.1, 1]
scores = pb.leave_one_out(*training, bases=bases, penalties=penalties)
best = bases[scores.rms_errors.min(axis=1).argmin()]

# 5. Choose α and β.
posterior = pb.maximise_evidence(*training, basis=best)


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
