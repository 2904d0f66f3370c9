from itertools import combinations_with_replacement
from math import comb

M = 3
print("  D  written  distinct  formula")
for D in [1, 2, 10, 100]:
    written = sum(D**m for m in range(M + 1))  # (1.74)
    terms = (combinations_with_replacement(range(D), m) for m in range(M + 1))
    distinct = sum(len(list(of_one_order)) for of_one_order in terms)
    print(f"{D:3} {written:8} {distinct:9} {comb(D + M, M):8}")  # (1.139)
