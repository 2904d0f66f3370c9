import numpy as np

import prmlbook as pb

q = pb.Density(lambda x: np.exp(-x), low=0)  # try any density

p = pb.Gaussian(mean=q.mean, variance=q.variance)
under_q = -q.expect(p.log_pdf)
print(f"H[q]         = {pb.entropy(q):.3f}")
print(f"H[p]         = {pb.entropy(p):.3f}")  # (1.110)
print(f"-∫ q ln p dx = {under_q:.3f}")
