import prmlbook as pb

x, t = pb.datasets.sine()
cubic = pb.PolynomialBasis(degree=3)

for alpha in (0.0001, 0.1):
    fit = pb.fit_bayesian(x, t, basis=cubic, alpha=alpha, beta=11.1)
    print("    alpha    beta  gamma  log evidence")
    for _ in range(7):
        gamma, score = fit.effective_parameters, fit.log_evidence
        print(f"{fit.alpha:9.4g} {fit.beta:7.2f} {gamma:6.2f} {score:13.2f}")
        fit = fit.re_estimate()  # (3.92) and (3.95)

peak = pb.maximise_evidence(x, t, basis=cubic, start=(0.0001, 11.1))
print(f"local peak: alpha {peak.alpha:.4f}, beta {peak.beta:.2f}")
try:
    pb.maximise_evidence(x, t, basis=cubic)
except ValueError as error:
    print("no start:", str(error).split(":")[0])
