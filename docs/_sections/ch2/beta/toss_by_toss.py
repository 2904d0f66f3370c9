import prmlbook as pb

tosses = [1, 0, 1, 1]

a, b = 2, 2
for x in tosses:
    a, b = a + x, b + 1 - x  # (2.18)
    print(f"x = {x}: a = {a}, b = {b}, mean {a / (a + b):.3f}")

print(pb.Beta(a=2, b=2).update(tosses))
