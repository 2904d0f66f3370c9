from fractions import Fraction
from math import prod

import prmlbook as pb

prevalence = Fraction(1, 200)
positive = {"ill": Fraction(99, 100), "well": Fraction(1, 50)}
results = "++"

likelihood = {"+": positive, "-": {S: 1 - p for S, p in positive.items()}}
ill = prevalence
for result in results:
    p = likelihood[result]
    evidence = p["ill"] * ill + p["well"] * (1 - ill)  # (1.13)
    ill = p["ill"] * ill / evidence  # (1.12)
    print(result, f"{ill} ({float(ill):.2%})")

prior = pb.Discrete({"ill": prevalence, "well": 1 - prevalence})
once = prior.update(lambda S: prod(likelihood[r][S] for r in results))
print(results, once.pmf("ill"))
