import prmlbook as pb

die = pb.Discrete(dict.fromkeys(range(1, 7), 1))
two_dice = die.joint(die).map(sum)
doubled = die.map(lambda x: x + x)

for name, p in [("x", die), ("x + z", two_dice), ("x + x", doubled)]:
    print(f"E[{name}] = {p.mean}, var[{name}] = {p.variance}")
