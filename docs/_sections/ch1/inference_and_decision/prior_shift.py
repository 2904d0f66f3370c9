from fractions import Fraction

import prmlbook as pb

positive = {"ill": Fraction(99, 100), "well": Fraction(1, 50)}
balanced = pb.Discrete({"ill": 1, "well": 1})
population = pb.Discrete({"ill": 1, "well": 199})

trained = balanced.update(lambda k: positive[k])
corrected = trained.update(lambda k: population.pmf(k) / balanced.pmf(k))
direct = population.update(lambda k: positive[k])
print("q(ill|+) =", trained.pmf("ill"))
print("p(ill|+) =", corrected.pmf("ill"), corrected == direct)
