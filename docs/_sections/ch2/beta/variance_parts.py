import numpy as np

import prmlbook as pb

prior = pb.Beta(a=1, b=5)
p = np.array([prior.mean, 1 - prior.mean])  # a head, a tail
posteriors = [prior.update([1]), prior.update([0])]
means = np.array([each.mean for each in posteriors])
variances = np.array([each.variance for each in posteriors])

remaining = p @ variances
moved = p @ (means - p @ means) ** 2
print("average posterior variance:", remaining)
print("variance of posterior mean:", moved)
print("their sum:", remaining + moved)  # (2.24)
print("prior variance:", prior.variance)
