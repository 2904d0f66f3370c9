import prmlbook as pb

p = pb.Discrete.from_counts([[1, 1], [0, 1]])
values = {
    "H[x]": pb.entropy(p.marginal(0)),
    "H[y]": pb.entropy(p.marginal(1)),
    "H[y|x]": pb.conditional_entropy(p, given=0),
    "H[x|y]": pb.conditional_entropy(p, given=1),
    "H[x,y]": pb.entropy(p),
    "I[x,y]": pb.mutual_information(p),
}
for name, value in values.items():
    print(f"{name:<6} = {value:.3f}")
