from fractions import Fraction

import prmlbook as pb

box = pb.Discrete({"red": 4, "blue": 6})
orange = {"red": Fraction(3, 4), "blue": Fraction(1, 4)}

posterior = box.update(lambda colour: orange[colour])  # (1.12)
print("p(red)          =", box.pmf("red"))
print("p(red | orange) =", posterior.pmf("red"))
