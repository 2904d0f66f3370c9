import prmlbook as pb

box = pb.Discrete({"r": 4, "b": 6})  # (1.14), (1.15)
fruit = {
    "r": pb.Discrete({"a": 2, "o": 6}),  # (1.16), (1.17)
    "b": pb.Discrete({"a": 3, "o": 1}),  # (1.18), (1.19)
}

joint = box.joint(lambda B: fruit[B])  # (1.11)
print("p(F)         ", joint.marginal(1))  # (1.22)
print("p(B | F = o) ", joint.conditional(1, "o"))  # (1.23)
print("p(B | F = a) ", joint.conditional(1, "a"))

posterior = box.update(lambda B: fruit[B].pmf("o"))  # (1.12)
print(posterior == joint.conditional(1, "o"))
