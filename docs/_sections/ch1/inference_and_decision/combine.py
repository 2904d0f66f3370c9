from fractions import Fraction

import prmlbook as pb

p_ill = Fraction("0.005")  # the prior
image = {"ill": Fraction("0.9"), "well": Fraction("0.1")}  # p(suspicious | class)
blood = {"ill": Fraction("0.99"), "well": Fraction("0.02")}  # p(+ | class)

prior = pb.Discrete({"ill": p_ill, "well": 1 - p_ill})
p_I = prior.update(lambda k: image[k])
p_B = prior.update(lambda k: blood[k])
combined = pb.Discrete(
    {k: p_I.pmf(k) * p_B.pmf(k) / prior.pmf(k) for k in image}  # (1.85)
)
direct = prior.update(lambda k: image[k] * blood[k])  # (1.84)
prior_twice = pb.Discrete({k: p_I.pmf(k) * p_B.pmf(k) for k in image})

print("p(ill|x_I) =", p_I.pmf("ill"))
print("p(ill|x_B) =", p_B.pmf("ill"))
print("p(ill|x_I, x_B) =", combined.pmf("ill"))
print("direct:", direct.pmf("ill"))
print(f"prior_twice: {float(prior_twice.pmf('ill')):.1%}")
