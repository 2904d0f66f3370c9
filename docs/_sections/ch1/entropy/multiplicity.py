from math import factorial, log, prod

import prmlbook as pb

per_object = {}
for N in [8, 80, 800, 8000]:
    n = [N // 2, N // 4, N // 8, N // 8]
    W = factorial(N) // prod(factorial(n_i) for n_i in n)  # (1.94)
    per_object[N] = log(W) / N  # (1.95)
    print(f"N = {N:<5} {per_object[N]:.3f}")

H = pb.entropy(pb.Discrete({"a": 4, "b": 2, "c": 1, "d": 1}))
print(f"H         {H:.3f}")
