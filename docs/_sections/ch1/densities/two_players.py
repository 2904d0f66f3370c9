import prmlbook as pb

x = 0.25
player = pb.Discrete({0: 1, 1: 1})
dart = {
    0: pb.Density(lambda x: 2 * x, low=0, high=1),
    1: pb.Density(lambda x: 2 * (1 - x), low=0, high=1),
}
print(player.update(lambda k: dart[k].pdf(x)))
