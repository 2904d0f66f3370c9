import prmlbook as pb

M, alpha, beta = 9, 0.005, 11.1
new_inputs = [0.5, 1.0, 1.1, 1.2]

x, t = pb.datasets.sine()
basis = pb.PolynomialBasis(degree=M)
posterior = pb.fit_bayesian(x, t, basis=basis, alpha=alpha, beta=beta)
for x_new in new_inputs:
    p = posterior.predictive(x_new)
    print(f"x = {x_new}  t = {p.mean:5.2f} ± {p.std:.2f}")
