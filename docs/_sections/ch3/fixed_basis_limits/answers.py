"""Answers, and known slips, for the problems of section 3.6."""


def weights_on_a_grid() -> dict[str, int]:
    D, K = 4, 5
    return {"answer": K**D + 1, "multiplied": K * D + 1, "swapped": D**K + 1, "no_constant": K**D}


def adaptive_parameters() -> dict[str, int]:
    D, functions = 10, 5
    inside, weights = functions * (D + 1), functions + 1
    return {"answer": inside + weights, "weights_only": weights, "inside_only": inside}
