"""The answer to the problem on A/B tests, with the slips that readers make."""

import prmlbook as pb


def untried_version() -> dict[str, float]:
    prior = pb.Beta(a=1, b=1)
    b = prior.update([1, 1])
    return {
        "answer": b.probability_above(prior),
        "observed_rate": 1,
        "other_way": prior.probability_above(b),
    }
