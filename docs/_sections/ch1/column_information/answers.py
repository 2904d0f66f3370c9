"""The answer to the problem on informative columns, with the slips that readers make."""

import prmlbook as pb


def row_number() -> dict[str, float]:
    table = pb.Discrete.from_samples((n, n % 4) for n in range(100))
    rows, classes = table.marginal(0), table.marginal(1)
    return {
        "answer": pb.mutual_information(table, base=2),
        "true_value": pb.mutual_information(rows.joint(classes), base=2),
        "entropy_of_the_column": pb.entropy(rows, base=2),
    }
