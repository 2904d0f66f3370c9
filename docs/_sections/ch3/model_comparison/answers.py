"""Answers, and known slips, for the problems of section 3.4."""

from fractions import Fraction


def posterior_of_a_model() -> dict[str, float | Fraction]:
    prior, bayes_factor = Fraction(1, 4), Fraction(6)
    odds = prior / (1 - prior) * bayes_factor
    return {
        "answer": odds / (odds + 1),
        "odds": odds,
        "equal_priors": bayes_factor / (bayes_factor + 1),
    }


def gain_that_pays() -> dict[str, float | Fraction]:
    parameters, narrowing = 2, 5
    return {
        "answer": narrowing**parameters,
        "one_parameter": narrowing,
        "added": narrowing * parameters,
    }
