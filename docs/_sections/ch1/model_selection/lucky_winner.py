import matplotlib.pyplot as plt
import numpy as np

rng = np.random.default_rng(0)
cases, repeats = 10, 20_000

# Every candidate guesses by tossing a coin.
validation = rng.binomial(cases, 0.5, (repeats, 100)) / cases
test = rng.binomial(cases, 0.5, (repeats, 100)) / cases

tried = [1, 2, 5, 10, 20, 50, 100]
claimed, real = [], []
for K in tried:
    winner = np.arange(repeats), validation[:, :K].argmax(axis=1)
    claimed.append(validation[winner].mean())
    real.append(test[winner].mean())

fig, ax = plt.subplots()
ax.semilogx(tried, claimed, "o-", color="C0", label="validation")
ax.semilogx(tried, real, "s--", color="C1", label="test")
ax.set_xticks(tried, [str(K) for K in tried])
ax.minorticks_off()
ax.set(xlabel="candidates tried", ylabel="accuracy of the winner")
ax.legend()
plt.show()
