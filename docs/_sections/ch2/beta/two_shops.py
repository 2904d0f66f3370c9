import prmlbook as pb

a, b = 1, 1
shops = [(3, 3), (90, 100)]  # good reviews, all reviews

for m, N in shops:
    by_hand = (m + a) / (N + a + b)  # (2.20)
    posterior = pb.Beta(a=a, b=b).update(successes=m, trials=N)
    low, high = posterior.interval(0.95)
    print(f"{m} of {N}: next is good {by_hand:.3f} = {posterior.mean}")
    print(f"  95% interval {low:.2f} to {high:.2f}")
