from fractions import Fraction

import prmlbook as pb

prior = Fraction("0.005")  # p(ill)
sensitivity = Fraction("0.99")  # p(+ | ill)
false_positive_rate = Fraction("0.02")  # p(+ | well)
miss, false_alarm = 1000, 1
cost = Fraction("0.5")  # λ

likelihood = {
    "+": {"ill": sensitivity, "well": false_positive_rate},
    "-": {"ill": 1 - sensitivity, "well": 1 - false_positive_rate},
}
L = {
    "ill": {"treat": 0, "discharge": miss},
    "well": {"treat": false_alarm, "discharge": 0},
}

decisions = {}
print("x    p(ill|x)  treat  discharge  decision")
for results in ["-", "+", "+-", "++"]:
    belief = pb.Discrete({"ill": prior, "well": 1 - prior})
    for result in results:
        belief = belief.update(likelihood[result].get)
    treat, discharge = map(float, pb.expected_loss(belief, L).values())
    decisions[results] = pb.decide(belief, L, reject_cost=cost)
    ill = float(belief.pmf("ill"))
    row = f"{results:4} {ill:.5f} {treat:7.3f} {discharge:10.3f} "
    print(row, decisions[results])
