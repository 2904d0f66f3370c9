"""Read the public data files, which are kept outside the repository."""

import os
import re
from pathlib import Path

import numpy as np

MISSING = "set PRMLBOOK_DATA to a folder that holds nist/ and real/"
POLYNOMIAL_SETS = ["Norris", "Pontius", "Filip", *(f"Wampler{k}" for k in range(1, 6))]
VARIANCE_SETS = [f"NumAcc{k}" for k in range(1, 5)]
REAL_FILES = ["co2-annmean-mlo", "engel", "nile"]


def available():
    return bool(os.environ.get("PRMLBOOK_DATA"))


def _nist(name):
    text = (Path(os.environ["PRMLBOOK_DATA"]) / "nist" / f"{name}.dat").read_text()
    header, _, body = text.rpartition("\nData:")
    return header, np.loadtxt([line for line in body.splitlines() if re.search(r"\d", line)])


def nist_polynomial(name):
    """x, t and the certified coefficients."""
    header, table = _nist(name)
    certified = re.findall(r"^\s+B\d+\s+(\S+)", header, flags=re.MULTILINE)
    return table[:, 1], table[:, 0], [float(value) for value in certified]


def nist_sample(name):
    """The values and their certified standard deviation."""
    header, values = _nist(name)
    return values, float(re.search(r"Standard Deviation.*?\s(\d[\d.]*)", header)[1])


def real(name):
    """The first two columns."""
    path = Path(os.environ["PRMLBOOK_DATA"]) / "real" / f"{name}.csv"
    return np.loadtxt(path, delimiter=",", skiprows=1, usecols=(0, 1), unpack=True)
