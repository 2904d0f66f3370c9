import numpy as np

import prmlbook as pb

p_x = pb.Density(lambda x: 12 * x**2 * (1 - x), low=0, high=1)
linear = p_x.change_variable(lambda y: y / 10, lambda y: 1 / 10, 0, 10)
curved = p_x.change_variable(np.sqrt, lambda y: 0.5 / np.sqrt(y), 0, 1)

print(f"x        {p_x.mode:.4f}")
print(f"y = 10x  {linear.mode:.4f}  {10 * p_x.mode:.4f}")
print(f"y = x^2  {curved.mode:.4f}  {p_x.mode**2:.4f}")
