"""Solve a short problem with the library, along with the slips that people make in it."""

import math
import runpy
from fractions import Fraction
from pathlib import Path
from typing import TypedDict


class Answer(TypedDict):
    values: dict[str, float]  # of `answer`, and of each slip by its name
    written: str


def solve(path: Path, target: str) -> Answer:
    problem = target.rpartition("/")[2]
    functions = runpy.run_path(str(path))
    if problem not in functions:
        raise LookupError(f"there is no function {problem}")
    exact = functions[problem]()
    values = {name: float(value) for name, value in exact.items()}
    for name, value in values.items():
        if not math.isfinite(value):
            raise ValueError(f"{problem}: {name} is {value}, which nobody can type")
        if name != "answer" and math.isclose(value, values["answer"]):
            raise ValueError(f"{problem}: the slip {name} gives the right answer")
    return {"values": values, "written": _written(exact["answer"]).replace("-", "−")}


def _written(answer: float | Fraction) -> str:
    value = float(answer)
    if math.isclose(value, round(value), rel_tol=1e-12):
        return str(round(value))
    decimal = f"{value:.4g}"
    sign = "=" if math.isclose(float(decimal), value, rel_tol=1e-12) else "≈"
    if isinstance(answer, Fraction) and answer.denominator < 10**6:
        return f"{answer} {sign} {decimal}"
    return decimal if sign == "=" else f"≈ {decimal}"
