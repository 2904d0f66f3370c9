import prmlbook as pb

die = pb.Discrete(dict.fromkeys(range(1, 7), 1))
joint = die.joint(die).map(lambda dice: (max(dice), dice[0]))  # (x, y)

given = {y: joint.conditional(1, y).mean for y in die.outcomes}  # (1.37)
for y, mean in given.items():
    print(f"E[x | y = {y}] = {mean}")
print("E[x] =", joint.marginal(0).mean, "=", die.expect(lambda y: given[y]))
