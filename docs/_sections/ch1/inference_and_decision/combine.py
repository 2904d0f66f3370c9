from fractions import Fraction

import prmlbook as pb

prior = pb.Discrete({"ill": 1, "well": 199})
image = {"ill": Fraction(9, 10), "well": Fraction(1, 10)}
blood = {"ill": Fraction(99, 100), "well": Fraction(1, 50)}
p_I = prior.update(lambda k: image[k])
p_B = prior.update(lambda k: blood[k])

combined = pb.Discrete(
    {k: p_I.pmf(k) * p_B.pmf(k) / prior.pmf(k) for k in image}  # (1.85)
)
direct = prior.update(lambda k: image[k] * blood[k])  # (1.84)
prior_twice = pb.Discrete({k: p_I.pmf(k) * p_B.pmf(k) for k in image})

print("p(ill|x_I) =", p_I.pmf("ill"))
print("p(ill|x_B) =", p_B.pmf("ill"))
print("p(ill|x_I, x_B) =", combined.pmf("ill"), combined == direct)
print(f"prior_twice: {float(prior_twice.pmf('ill')):.1%}")
