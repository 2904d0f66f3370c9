from math import ceil, comb, log2

import prmlbook as pb

cost = {}
for N in [1, 2, 10, 100]:
    p = [0.9**k * 0.1 ** (N - k) for k in range(N + 1)]
    digits = sum(comb(N, k) * p[k] * ceil(-log2(p[k])) for k in range(N + 1))
    cost[N] = digits / N
    print(f"N = {N:<4} {cost[N]:.3f}")

H = pb.entropy(pb.Discrete({"H": 9, "T": 1}), base=2)
print(f"H        {H:.3f}")
