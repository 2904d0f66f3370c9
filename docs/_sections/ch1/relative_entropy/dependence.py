import prmlbook as pb

x = pb.Discrete({-1: 1, 0: 1, 1: 1})
squared = x.map(lambda value: (value, value**2))
copies = x.joint(x)

print("cov[x, x²] =", squared.covariance())
print(f"I[x, x²] = {pb.mutual_information(squared):.3f}")  # (1.120)
print(f"H[x²] = {pb.entropy(squared.marginal(1)):.3f}")
print("I[x, x'] =", pb.mutual_information(copies))
