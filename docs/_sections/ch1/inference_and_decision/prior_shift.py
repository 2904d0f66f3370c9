from fractions import Fraction

import prmlbook as pb

prior = Fraction("0.005")  # p(ill), in the population
training_prior = Fraction("0.5")  # q(ill), in the training set
sensitivity = Fraction("0.99")  # p(+ | ill)
false_positive_rate = Fraction("0.02")  # p(+ | well)

positive = {"ill": sensitivity, "well": false_positive_rate}
training = pb.Discrete({"ill": training_prior, "well": 1 - training_prior})
population = pb.Discrete({"ill": prior, "well": 1 - prior})

trained = training.update(lambda k: positive[k])
corrected = trained.update(lambda k: population.pmf(k) / training.pmf(k))
direct = population.update(lambda k: positive[k])
for name, p in [("trained", trained), ("corrected", corrected), ("direct", direct)]:
    print(f"{name:9}  {p.pmf('ill')}, about {float(p.pmf('ill')):.1%}")
