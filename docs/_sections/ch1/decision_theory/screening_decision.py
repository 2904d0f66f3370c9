from fractions import Fraction

import prmlbook as pb

p = {"ill": Fraction(99, 497), "well": Fraction(398, 497)}
L = {
    "ill": {"treat": 0, "discharge": 1000},
    "well": {"treat": 1, "discharge": 0},
}

risk = {
    j: sum(L[k][j] * p[k] for k in p)  # (1.81)
    for j in ["treat", "discharge"]
}
for j in risk:
    print(f"{j}: {risk[j]}, about {float(risk[j]):.1f}")

posterior = pb.Discrete(p)
print(pb.expected_loss(posterior, L) == risk)
print(pb.decide(posterior), "/", pb.decide(posterior, L))
