from fractions import Fraction

import prmlbook as pb

coins = {Fraction(1, 4): 1, Fraction(1, 2): 4, Fraction(3, 4): 1}
heads, tails = 2, 0


def likelihood(w: Fraction) -> Fraction:
    return w**heads * (1 - w) ** tails


prior = pb.Discrete(coins)
posterior = prior.update(likelihood)  # (1.43)
print("p(D)     =", prior.evidence(likelihood))
print("p(w | D) =", posterior)
print("ML =", max(coins, key=likelihood), " MAP =", posterior.mode)
print("E[w | D] =", posterior.mean)
