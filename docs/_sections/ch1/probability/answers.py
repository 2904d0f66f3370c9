"""Answers, and known slips, for the problems of section 1.2."""

from fractions import Fraction

import prmlbook as pb

MESSAGE = pb.Discrete({"spam": 1, "other": 4})
WORD = {"spam": Fraction(60, 100), "other": Fraction(5, 100)}


def spam_word() -> dict[str, float | Fraction]:
    return {
        "answer": MESSAGE.evidence(WORD.get),
        "unweighted": sum(WORD.values()),
        "one_route": WORD["spam"] * MESSAGE.pmf("spam"),
    }


def spam_given_word() -> dict[str, float | Fraction]:
    return {
        "answer": MESSAGE.update(WORD.get).pmf("spam"),
        "reversed": WORD["spam"],
        "joint": WORD["spam"] * MESSAGE.pmf("spam"),
        "no_prior": pb.Discrete(WORD).pmf("spam"),
    }
