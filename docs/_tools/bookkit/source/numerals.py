"""Numbers as the prose writes them, in digits or in words."""

import re
from fractions import Fraction

DIGITS = r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)*"

_COUNTS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_TENS = "thirty forty fifty sixty seventy eighty ninety hundred"
_ORDINALS = "third fourth fifth sixth seventh eighth ninth tenth"
COUNTS = {
    **{word: n for n, word in enumerate(_COUNTS.split())},
    **{word: 10 * n for n, word in enumerate(_TENS.split(), 3)},
    **{"twice": 2, "dozen": 12, "thousand": 10**3, "million": 10**6, "billion": 10**9},
}
PARTS = {"half": 2, "quarter": 4, "sixteenth": 16, "hundredth": 100} | {
    word: n for n, word in enumerate(_ORDINALS.split(), 3)
}
# Such as twelve, ten thousand, a sixth and two thirds.
_COUNT = "|".join(COUNTS)
SPELT = (
    rf"(?i:\b(?:(?:an?|{_COUNT})[ -](?:{'|'.join(PARTS)})s?|half"
    rf"|(?:(?:a|{_COUNT}) )?(?:hundred|thousand|million|billion|dozen)|{_COUNT})\b)"
)


def spelt_value(words: str) -> Fraction:
    value = Fraction(1)
    for word in re.split("[ -]", words.lower()):
        value *= Fraction(COUNTS.get(word, 1), PARTS.get(word.removesuffix("s"), 1))
    return value
