from math import log

import prmlbook as pb

prior = 0.3  # p(ill)
threshold = 2.5

ill = pb.Gaussian(mean=2, variance=1)
well = pb.Gaussian(mean=0, variance=1)
x_0 = 1 + log((1 - prior) / prior) / 2  # where the joint densities cross

mistakes = {}
for cut in [threshold, x_0]:
    mistakes[cut] = prior * ill.cdf(cut) + (1 - prior) * (1 - well.cdf(cut))  # (1.78)
    print(f"threshold {cut:.2f}: p(mistake) = {mistakes[cut]:.3f}")
