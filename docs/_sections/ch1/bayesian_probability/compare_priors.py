import numpy as np

# (heads, tails)
priors = {"flat": (0, 0), "near fair": (9, 9), "poor": (1, 17)}
data = [(0, 0), (3, 0), (21, 9), (420, 180)]

w = np.linspace(0.0005, 0.9995, 1000)
means: dict[str, list[float]] = {}
print("N        ", *(f"{sum(tosses):5}" for tosses in data))
for name, (a, b) in priors.items():
    log_prior = a * np.log(w) + b * np.log(1 - w)
    means[name] = []
    for heads, tails in data:
        log_likelihood = heads * np.log(w) + tails * np.log(1 - w)
        log_p = log_likelihood + log_prior  # (1.44)
        means[name].append(np.average(w, weights=np.exp(log_p - log_p.max())))
    print(f"{name:9}", *(f"{mean:5.2f}" for mean in means[name]))
