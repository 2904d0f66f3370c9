import prmlbook as pb

x, t = pb.datasets.bishop()
alpha, beta = 0.005, 11.1
noise = pb.Gaussian(mean=0, variance=1 / beta)

print("order     fit  penalty  log evidence")
for order in range(7):
    basis = pb.PolynomialBasis(degree=order)
    posterior = pb.fit_bayesian(x, t, basis=basis, alpha=alpha, beta=beta)
    fit = noise.log_pdf(t - posterior.map_curve(x)).sum()
    total = posterior.log_evidence
    print(f"{order:5} {fit:7.2f} {total - fit:8.2f} {total:13.2f}")
