import numpy as np

candidates, questions, repeats = 20, 10, 20_000

rng = np.random.default_rng(0)
validation = rng.binomial(questions, 0.5, (repeats, candidates)) / questions
test = rng.binomial(questions, 0.5, (repeats, candidates)) / questions
winner = np.arange(repeats), validation.argmax(axis=1)
print(f"validation {validation[winner].mean():.0%}, test {test[winner].mean():.0%}")
