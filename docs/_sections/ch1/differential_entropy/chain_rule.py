import prmlbook as pb

counts = {("clear", "dry"): 4, ("cloudy", "dry"): 2, ("cloudy", "wet"): 2}
days = pb.Discrete(counts)

H_xy = pb.entropy(days, base=2)
H_x = pb.entropy(days.marginal(0), base=2)
H_y = pb.entropy(days.marginal(1), base=2)
H_y_given_x = pb.conditional_entropy(days, given=0, base=2)  # (1.111)

print(f"H[x,y] = {H_xy}")
print(f"H[y|x] + H[x] = {H_y_given_x} + {H_x}")  # (1.112)
print(f"H[y] = {H_y:.3f}")
