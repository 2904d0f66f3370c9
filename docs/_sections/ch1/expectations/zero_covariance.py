import prmlbook as pb

x = pb.Discrete({-1: 1, 0: 1, 1: 1})
dependent = x.map(lambda x: (x, x**2))
independent = x.joint(dependent.marginal(1))

for joint in (independent, dependent):
    print("cov[x, y] =", joint.covariance())
    print("p(x, y) = p(x) p(y):", joint.is_independent())
