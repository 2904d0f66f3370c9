import prmlbook as pb

x, t = pb.datasets.three_points()
line = pb.PolynomialBasis(degree=1)

plain = pb.fit_least_squares(x, t, basis=line)  # (3.15)
penalised = pb.fit_least_squares(x, t, basis=line, penalty=1)  # (3.28)
guessed = pb.fit_bayesian(x, t, basis=line, alpha=1, beta=1)  # (3.53)
chosen = pb.maximise_evidence(x, t, basis=line)  # (3.86)

print(f"least squares  {plain(3):.2f}")
print(f"penalty        {penalised(3):.2f}")
for name, fit in [("Bayes", guessed), ("evidence", chosen)]:
    new = fit.predictive(3)  # (3.58)
    print(f"{name:15}{new.mean:.2f} +- {new.std:.2f}")
print(f"penalty from the evidence: {chosen.alpha / chosen.beta:.2f}")
