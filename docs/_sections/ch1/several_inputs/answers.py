"""The answer to the problem on several inputs, with the slips that readers make."""

import prmlbook as pb


def per_unit() -> dict[str, float]:
    basis, weight = pb.StandardisedBasis([40, 80]), 10
    before, after = basis([60, 61]) @ [0, weight]
    return {
        "answer": float(after - before),
        "multiplied": float(weight * basis.scales[0]),
        "used_the_mean": float(weight / basis.means[0]),
    }
