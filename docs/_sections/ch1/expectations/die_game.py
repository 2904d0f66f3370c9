from fractions import Fraction

import prmlbook as pb

by_hand = sum(Fraction(1, 6) * x**2 for x in range(1, 7))  # (1.33)

die = pb.Discrete(dict.fromkeys(range(1, 7), 1))
print("E[x^2] =", by_hand, "=", die.expect(lambda x: x**2))
print("E[x]^2 =", die.mean**2)

dart = pb.Density(lambda x: 2 * x, low=0, high=1)
print(f"p(x) = 2x: E[x] = {dart.expect(lambda x: x):.4f}")  # (1.34)
