import io

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

import prmlbook as pb

# A made-up CSV of flats, held in memory. The floor has no effect.
rng = np.random.default_rng(0)
flats = pd.DataFrame(
    rng.integers([20, 0, 100, 1], [120, 40, 2000, 16], size=(120, 4)),
    columns=["area", "age", "distance", "floor"],
)
flats["rent"] = 40 + flats @ [0.9, -0.5, -0.01, 0] + rng.normal(0, 8, 120)
sample = io.StringIO(flats.round(1).to_csv(index=False))

# ---- Change these lines, e.g. FILE = "flats.csv" ----
FILE = sample
X_COLUMNS = ["area", "age", "distance", "floor"]
T_COLUMN = "rent"
ENCODING = "utf-8"  # "cp949" for a CSV from Korean Excel

# 1. Read, and stop at anything that is not a number.
try:
    table = pd.read_csv(FILE, encoding=ENCODING, skipinitialspace=True)
except (UnicodeError, pd.errors.ParserError) as error:
    raise ValueError("Set ENCODING, or sep= or skiprows=.") from error
table = table.rename(columns=str.strip)
names = [*X_COLUMNS, T_COLUMN]
if not (set(names) <= set(table) and isinstance(table.index, pd.RangeIndex)):
    raise ValueError(
        f"Need the columns {names}. Check the names, or set sep=, decimal= "
        f"or skiprows= in read_csv. The file was read as:\n{table.head()}"
    )
table = table.dropna(how="all")[names]
numbers = table.apply(pd.to_numeric, errors="coerce").astype(float)
if (bad := ~np.isfinite(numbers).all(axis=1)).any():
    raise ValueError(
        "Mend or remove the rows that are not all numbers, or set decimal= "
        f"or thousands= in read_csv.\n{table[bad]}"
    )
if (odd := numbers.isin([-999, -9999]).any(axis=1)).any():
    print(f"These may be codes for missing values:\n{table[odd]}")

# 2. Hold out a quarter.
test = table.sample(frac=0.25, random_state=0)
train = table.drop(test.index)

# 3. Standardise the inputs, centre the target, and choose α and β.
basis = pb.StandardisedBasis(train[X_COLUMNS])
centre = train[T_COLUMN].mean()
t = train[T_COLUMN] - centre
posterior = pb.maximise_evidence(train[X_COLUMNS], t, basis=basis)


def predict(rows: pd.DataFrame) -> pb.Gaussian:
    p = posterior.predictive(rows[X_COLUMNS])
    return pb.Gaussian(mean=p.mean + centre, variance=p.variance)


# 4. Print each weight with its 95% error bar. Weight 0 is the constant.
w, bar = posterior.weights.mean[1:], 1.96 * posterior.weights.std[1:]
report = {"weight": w, "+/-": bar, "per unit": w / basis.scales}
print(pd.DataFrame(report, X_COLUMNS).to_string(float_format="{:.3g}".format))

# 5. Test the predictions, and draw them.
actual, prediction = test[T_COLUMN].to_numpy(), predict(test)
errors = actual - prediction.mean
inside = np.sum(abs(errors) <= 1.96 * prediction.std)
print(f"N = {len(table)}, noise std = {posterior.beta**-0.5:.3g}")
print(f"RMS error = {np.mean(errors**2) ** 0.5:.3g}")
print(f"with no inputs = {np.mean((actual - centre) ** 2) ** 0.5:.3g}")
print(f"inside the 95% error bars: {inside} of {len(test)}")

fig, ax = plt.subplots()
ax.errorbar(prediction.mean, actual, 1.96 * prediction.std, fmt="o", lw=0.8)
ax.axline((centre, centre), slope=1, color="black", lw=1)
ax.set(xlabel="predicted", ylabel="actual")
plt.show()
