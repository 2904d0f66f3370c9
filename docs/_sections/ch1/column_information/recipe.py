import io
from collections import Counter

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

import prmlbook as pb

# A made-up CSV of bicycle hires, held in memory.
rng = np.random.default_rng(0)
days = pd.DataFrame({"ticket": [f"T{n}" for n in rng.integers(100, size=300)]})
days["noise"] = rng.normal(size=300)
days["weather"] = rng.choice(["dry", "wet"], size=300)
days["temperature"] = rng.uniform(0, 36, size=300)
usual = 500 - (days.temperature - 18) ** 2 - 80 * (days.weather == "wet")
days["hires"] = rng.poisson(usual)
sample = io.StringIO(days.to_csv(index=False))

# ---- Change these lines, e.g. FILE = "hires.csv" ----
FILE = sample
T_COLUMN = "hires"
ENCODING = "utf-8"  # "cp949" for a CSV from Korean Excel
BINS = 4

# 1. Read, and stop at gaps and at numbers that were read as text.
try:
    table = pd.read_csv(FILE, encoding=ENCODING, skipinitialspace=True)
except (UnicodeError, pd.errors.ParserError) as error:
    raise ValueError("Set ENCODING, or sep= or skiprows=.") from error
table = table.rename(columns=str.strip)
table = table.dropna(how="all").dropna(how="all", axis=1)
if not (T_COLUMN in table and isinstance(table.index, pd.RangeIndex)):
    raise ValueError(
        f"Need the column {T_COLUMN!r}. Check the name, or set sep=, decimal= "
        f"or skiprows= in read_csv. The file was read as:\n{table.head()}"
    )
if (gaps := table.isna().any(axis=1)).any():
    raise ValueError(f"Fill in or remove these rows:\n{table[gaps]}")
text = table.select_dtypes(exclude="number").astype(str)
for name in text:
    table[name] = text[name].str.normalize("NFKC").str.strip().str.casefold()
    # A few values such as 18-25 are categories. Many are measurements.
    numeric = table[name].str.match(r"\W*\d").mean() > 0.5
    if numeric and table[name].nunique() > 2 * BINS:
        raise ValueError(f"Mend or drop {name!r}, or set decimal=, thousands=.")

# 2. Put the numbers of each column into bins with about equal counts.
for name in table.columns.difference(text.columns):
    if table[name].nunique() > BINS:
        table[name] = np.ceil(BINS * table[name].rank(pct=True))


def bits(x: np.ndarray, t: np.ndarray) -> float:
    counts = Counter(zip(x.tolist(), t.tolist(), strict=True))
    return pb.mutual_information(pb.Discrete(counts), base=2)  # (1.120)


# 3. Compare each column with 100 shuffled copies of itself.
t, rows = table[T_COLUMN].to_numpy(), {}
for name in table.columns.drop(T_COLUMN):
    x, rng = table[name].to_numpy(), np.random.default_rng(0)
    chance = [bits(rng.permutation(x), t) for _ in range(100)]
    rows[name] = bits(x, t), np.mean(chance), np.quantile(chance, 0.95)

result = pd.DataFrame(rows, ["bits", "shuffled", "95% limit"]).T
result.insert(0, "excess", result.bits - result.shuffled)
result = result.sort_values("excess", ascending=False)
print(f"N = {len(table)}")
print(result.round(3).to_string())

fig, ax = plt.subplots()
names = result.index.astype(str)
ax.barh(names, result.bits, label="measured")
ax.plot(result["95% limit"], names, "D", color="black", label="95% limit")
ax.invert_yaxis()
ax.set(xlabel="mutual information (bits)")
ax.legend()
plt.show()
