import prmlbook as pb

heads, tails = 3, 0
prior = pb.Density(lambda w: 1, low=0, high=1)


def likelihood(w: float) -> float:
    return w**heads * (1 - w) ** tails


evidence = prior.expect(likelihood)  # (1.45)
# (1.43)
posterior = pb.Density(lambda w: likelihood(w) * prior.pdf(w) / evidence, 0, 1)
print(f"p(D) = {evidence:.3g}")
print(f"mode = {posterior.mode:.2f}, mean = {posterior.mean:.2f}")
