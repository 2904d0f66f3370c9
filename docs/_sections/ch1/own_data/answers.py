"""Answers to the problems on fitting one's own data, with the slips that readers make."""

import prmlbook as pb


def rescaled_year() -> dict[str, float]:
    def rescale(low: float, high: float) -> float:
        return float(pb.PolynomialBasis(degree=1, domain=(low, high))(2010)[1])

    return {
        "answer": rescale(1950, 2030),
        "not_shifted": rescale(0, 2030),
        "symmetric": 2 * rescale(1950, 2030) - 1,
    }


def band_top() -> dict[str, float]:
    prediction = pb.Gaussian(mean=50, variance=4)
    too_wide = pb.Gaussian(mean=50, variance=prediction.variance**2)
    return {
        "answer": float(prediction.interval(0.95)[1]),
        "used_the_variance": float(too_wide.interval(0.95)[1]),
        "one_deviation": float(prediction.mean + prediction.std),
    }
