prevalence = 0.005
sensitivity = 0.99
false_positive_rate = 0.02

ill_and_positive = sensitivity * prevalence  # (1.11)
well_and_positive = false_positive_rate * (1 - prevalence)
positive = ill_and_positive + well_and_positive  # (1.13)
posterior = ill_and_positive / positive  # (1.12)

print(f"p(+)       = {positive:.5f}")
print(f"p(ill | +) = {posterior:.3f}")
