import prmlbook as pb

die = pb.Discrete(dict.fromkeys(range(1, 7), 1))
two_dice = die.joint(die).map(sum)
doubled = die.map(lambda x: x + x)

print("x    ", die.mean, die.variance)
print("x + z", two_dice.mean, two_dice.variance)  # (1.128), (1.129)
print("x + x", doubled.mean, doubled.variance)
