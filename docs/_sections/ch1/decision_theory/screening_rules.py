from fractions import Fraction
from itertools import product

prior = Fraction("0.005")  # p(ill)
sensitivity = Fraction("0.99")  # p(+ | ill)
false_positive_rate = Fraction("0.02")  # p(+ | well)
miss, false_alarm = 1000, 1

joint = {
    ("+", "ill"): sensitivity * prior,
    ("-", "ill"): (1 - sensitivity) * prior,
    ("+", "well"): false_positive_rate * (1 - prior),
    ("-", "well"): (1 - false_positive_rate) * (1 - prior),
}
L = {
    "ill": {"treat": 0, "discharge": miss},
    "well": {"treat": false_alarm, "discharge": 0},
}

scores = {}
print("+          -          p(mistake)  E[L]")
for plus, minus in product(["treat", "discharge"], repeat=2):
    rule = {"+": plus, "-": minus}
    mistake = sum(p for (x, k), p in joint.items() if L[k][rule[x]] > 0)
    loss = sum(L[k][rule[x]] * p for (x, k), p in joint.items())  # (1.80)
    scores[plus, minus] = mistake, loss
    print(f"{plus:10} {minus:10} {float(mistake):.5f}     {float(loss):.4f}")
