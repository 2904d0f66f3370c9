import prmlbook as pb

N, M = 50, 9

x, t = pb.datasets.sine(N)
best = pb.maximise_evidence(x, t, basis=pb.PolynomialBasis(degree=M))
print(f"α = {best.alpha:.3f}  β = {best.beta:.1f}")
