import prmlbook as pb

box = pb.Discrete({"r": 4, "b": 6})
red = pb.Discrete({"a": 2, "o": 6})

for apples, oranges in [(3, 1), (1, 3)]:
    fruit = {"r": red, "b": pb.Discrete({"a": apples, "o": oranges})}
    joint = box.joint(fruit.__getitem__)
    print(joint.is_independent(), joint.conditional(1, "o"))
