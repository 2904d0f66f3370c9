"""Answers, and known slips, for the problems of section 2.3.6."""

from fractions import Fraction

import prmlbook as pb


def posterior_mean() -> dict[str, float | Fraction]:
    def mean(prior_variance: float, average_variance: float) -> float:
        prior = pb.Gaussian(mean=10, variance=prior_variance)
        return round(prior.update([16], noise_variance=average_variance).mean, 12)

    return {"answer": mean(4, 2), "one_reading": mean(4, 6), "swapped": mean(2, 4), "no_prior": 16}


def readings_needed() -> dict[str, float | Fraction]:
    prior, each, wanted = Fraction(1, 2), Fraction(1, 8), 4
    return {"answer": (wanted - prior) / each, "no_prior": wanted / each}


def expected_precision() -> dict[str, float | Fraction]:
    prior, x = pb.Gamma(shape=3, rate=2), [1, 3]
    posterior = prior.update(x, mean=0)
    return {
        "answer": posterior.mean,
        "sample_mean": prior.update(x, mean=2).mean,
        "no_halves": prior.update(2 * x, mean=0).mean,
        "as_scale": posterior.shape * posterior.rate,
    }
