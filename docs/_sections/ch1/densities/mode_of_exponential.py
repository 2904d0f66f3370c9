import numpy as np

import prmlbook as pb

mean, std = 0.0, 1.0

p_x = pb.Density(pb.Gaussian(mean=mean, variance=std**2).pdf)
p_y = p_x.change_variable(np.log, lambda y: 1 / y, low=0)  # (1.27)

print(f"exp(mode[x]) = {np.exp(p_x.mode):.4f}")
print(f"mode[y]      = {p_y.mode:.4f}")
