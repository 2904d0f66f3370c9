import prmlbook as pb

delay = pb.Discrete({0: 4, 1: 3, 9: 3})  # days late: weight

days = range(max(delay.outcomes) + 1)
losses = {
    "(y - t)²": {t: {y: (y - t) ** 2 for y in days} for t in delay.outcomes},
    "|y - t|": {t: {y: abs(y - t) for y in days} for t in delay.outcomes},
    "y ≠ t": {t: {y: int(y != t) for y in days} for t in delay.outcomes},
}

for name, L in losses.items():
    risk = pb.expected_loss(delay, L)
    print(f"{name:9} y = {pb.decide(delay, L)}, E[L] = {float(min(risk.values()))}")
