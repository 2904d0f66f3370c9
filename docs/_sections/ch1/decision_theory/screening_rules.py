from fractions import Fraction
from itertools import product

joint = {
    ("+", "ill"): Fraction(99, 20_000),
    ("-", "ill"): Fraction(1, 20_000),
    ("+", "well"): Fraction(398, 20_000),
    ("-", "well"): Fraction(19_502, 20_000),
}
L = {
    "ill": {"treat": 0, "discharge": 1000},
    "well": {"treat": 1, "discharge": 0},
}

scores = {}
print("+          -          p(mistake)  E[L]")
for plus, minus in product(["treat", "discharge"], repeat=2):
    rule = {"+": plus, "-": minus}
    mistake = sum(p for (x, k), p in joint.items() if L[k][rule[x]] > 0)
    loss = sum(L[k][rule[x]] * p for (x, k), p in joint.items())  # (1.80)
    scores[plus, minus] = mistake, loss
    print(f"{plus:10} {minus:10} {float(mistake):.5f}     {float(loss):.4f}")
