from fractions import Fraction

import prmlbook as pb

n = [[10, 30], [45, 15]]  # n[i][j]
N = sum(map(sum, n))
i, j = 0, 1
c_i = sum(n[i])

joint = Fraction(n[i][j], N)  # (1.5)
marginal = Fraction(c_i, N)  # (1.6)
conditional = Fraction(n[i][j], c_i)  # (1.8)
print(joint, "=", conditional, "*", marginal)  # (1.9)

p = pb.Discrete.from_counts(n)
print("p(X, Y)      ", p)
print("p(X)         ", p.marginal(0))
print("p(Y | X = 0) ", p.conditional(0, i))
