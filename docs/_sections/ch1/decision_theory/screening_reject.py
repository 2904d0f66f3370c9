from fractions import Fraction

import prmlbook as pb

likelihood = {
    "+": {"ill": Fraction(99, 100), "well": Fraction(1, 50)},
    "-": {"ill": Fraction(1, 100), "well": Fraction(49, 50)},
}
L = {
    "ill": {"treat": 0, "discharge": 1000},
    "well": {"treat": 1, "discharge": 0},
}
cost = Fraction(1, 2)  # λ

decisions = {}
print("x    p(ill|x)  treat  discharge  decision")
for results in ["-", "+", "+-", "++"]:
    belief = pb.Discrete({"ill": 1, "well": 199})
    for result in results:
        belief = belief.update(likelihood[result].get)
    treat, discharge = map(float, pb.expected_loss(belief, L).values())
    decisions[results] = pb.decide(belief, L, reject_cost=cost)
    ill = float(belief.pmf("ill"))
    row = f"{results:4} {ill:.5f} {treat:7.3f} {discharge:10.3f} "
    print(row, decisions[results])
