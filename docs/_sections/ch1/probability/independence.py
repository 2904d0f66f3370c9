import prmlbook as pb

box = pb.Discrete({"r": 4, "b": 6})
red = pb.Discrete({"a": 2, "o": 6})
blue = pb.Discrete({"a": 3, "o": 1})
refilled = pb.Discrete({"a": 1, "o": 3})

before = box.joint(lambda B: red if B == "r" else blue)
after = box.joint(lambda B: red if B == "r" else refilled)
for joint in (before, after):
    print(joint.is_independent(), joint.conditional(1, "o"))
