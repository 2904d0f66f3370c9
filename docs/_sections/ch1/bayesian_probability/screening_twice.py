from fractions import Fraction

import prmlbook as pb

positive = {"ill": Fraction(99, 100), "well": Fraction(1, 50)}

ill = Fraction(1, 200)
for _ in range(2):
    evidence = positive["ill"] * ill + positive["well"] * (1 - ill)  # (1.13)
    ill = positive["ill"] * ill / evidence  # (1.12)
    print(f"{ill} ({float(ill):.2%})")

prior = pb.Discrete({"ill": 1, "well": 199})
twice = prior.update(lambda S: positive[S]).update(lambda S: positive[S])
once = prior.update(lambda S: positive[S] ** 2)
print(twice.pmf("ill"), twice == once)
