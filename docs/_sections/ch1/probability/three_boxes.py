import prmlbook as pb

box = pb.Discrete({"r": 1, "b": 1, "g": 3})
fruit = {
    "r": pb.Discrete({"a": 3, "o": 4, "l": 3}),
    "b": pb.Discrete({"a": 1, "o": 1, "l": 0}),
    "g": pb.Discrete({"a": 3, "o": 3, "l": 4}),
}
joint = box.joint(lambda B: fruit[B])
print("p(F)         ", joint.marginal(1))
print("p(B | F = o) ", joint.conditional(1, "o"))
