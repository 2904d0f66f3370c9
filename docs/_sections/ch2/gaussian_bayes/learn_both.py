import prmlbook as pb

prior = pb.NormalGamma(mu=4, beta=2, shape=2, rate=1)
beliefs = {
    "prior": prior,
    "1, 2, 4": prior.update([1, 2, 4]),
    "3, 4, 5": prior.update([3, 4, 5]),
    "-5, 2, 10": prior.update([-5, 2, 10]),
}
for name, belief in beliefs.items():
    mu = belief.mean_marginal()
    print(f"{name:9}  E[mu] = {float(mu.mean):.2f}, var[mu] = {float(mu.variance):.2f}")
