"""Read the prior over the weights: a precision alpha (3.52), or any Gaussian (3.48)."""

from prmlbook._distributions.multivariate_gaussian import MultivariateGaussian
from prmlbook._inputs import positive
from prmlbook._regression.basis import own_columns
from prmlbook._regression.design import Prior
from prmlbook._regression.model import Model


def read_prior(alpha: object, prior: object) -> tuple[float, MultivariateGaussian | None]:
    """The factor on the prior's precision matrix, and the Gaussian if one was given."""
    if (alpha is None) == (prior is None):
        raise TypeError("pass either alpha or prior, and not both")
    return (positive("alpha", alpha), None) if prior is None else (1.0, require_gaussian(prior))


def require_gaussian(prior: object) -> MultivariateGaussian:
    if not isinstance(prior, MultivariateGaussian):
        raise TypeError(
            f"prior is a {type(prior).__name__}; "
            "pass MultivariateGaussian(mean=..., covariance=...)"
        )
    return prior


def for_solver(prior: MultivariateGaussian | None, model: Model, size: int) -> Prior | None:
    """The prior's factors, once it is known to match the `size` functions of the basis."""
    if prior is None:
        return None
    if len(prior.mean) != size:
        raise ValueError(
            f"prior has {len(prior.mean)} components, but basis has {size} functions; "
            "give it one for each, counting the constant"
        )
    columns, labels = own_columns(model.basis)[0], prior._labels
    if columns and labels is not None and tuple(labels[1:]) != columns:
        raise ValueError(
            f"prior has the labels {list(labels)}, but the weights are a constant and then "
            f"{list(columns)}; label it in that order, or pass .to_numpy() to match by position"
        )
    if labels is not None and model.columns:
        named = [label for label in labels if label in model.columns]
        if named != [column for column in model.columns if column in named]:
            raise ValueError(
                f"prior has the labels {list(labels)}, but x has the columns "
                f"{list(model.columns)}; label it in that order, or pass .to_numpy() to match "
                "by position"
            )
    return Prior(prior.mean, prior._whitener)
