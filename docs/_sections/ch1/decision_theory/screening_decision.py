from fractions import Fraction

import prmlbook as pb

prior = Fraction("0.005")  # p(ill)
sensitivity = Fraction("0.99")  # p(+ | ill)
false_positive_rate = Fraction("0.02")  # p(+ | well)
miss, false_alarm = 1000, 1

p_positive = sensitivity * prior + false_positive_rate * (1 - prior)
p_ill = sensitivity * prior / p_positive  # (1.77)
p = {"ill": p_ill, "well": 1 - p_ill}
L = {
    "ill": {"treat": 0, "discharge": miss},
    "well": {"treat": false_alarm, "discharge": 0},
}
risk = {
    j: sum(L[k][j] * p[k] for k in p)  # (1.81)
    for j in ["treat", "discharge"]
}
print("p(ill|+) =", p_ill)
for j in risk:
    print(f"{j}: {risk[j]}, about {float(risk[j]):.1f}")

posterior = pb.Discrete(p)
print(pb.decide(posterior), "/", pb.decide(posterior, L))
