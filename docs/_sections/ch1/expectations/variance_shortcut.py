from fractions import Fraction

import prmlbook as pb

p = {x: Fraction(1, 6) for x in range(1, 7)}
mean = sum(p[x] * x for x in p)
definition = sum(p[x] * (x - mean) ** 2 for x in p)  # (1.38)
shortcut = sum(p[x] * x**2 for x in p) - mean**2  # (1.40)

print(definition, shortcut, pb.Discrete(p).variance)
