"""Draw data, curves and predictive bands on the matplotlib axes that you pass.

Labels, legends and showing the figure are left to the caller. Extra keywords go to `Axes.plot`.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._distributions.gaussian import Gaussian
from prmlbook._distributions.student_t import StudentT
from prmlbook._inputs import Array, interval, pairs, positive
from prmlbook._labels import labels_of, paired

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.collections import PolyCollection
    from matplotlib.lines import Line2D

__all__ = ["band", "curve", "data"]

_POINTS = 201


def data(ax: "Axes", x: ArrayLike, t: ArrayLike, **style: Any) -> "Line2D":
    """Draw observations as open circles, above any curves."""
    circles = {"linestyle": "none", "marker": "o", "markerfacecolor": "none", "zorder": 3}
    return _line(
        ax,
        *pairs(x, paired("t", t, labels_of(x))),
        {"color": "C0", "markeredgewidth": 1.5, **circles},
        style,
    )


def curve(
    ax: "Axes", f: Callable[[Array], ArrayLike], span: tuple[float, float] = (0, 1), **style: Any
) -> "Line2D":
    """Draw a fitted `Curve`, or any function of an array, over `span`."""
    x = np.linspace(*interval("span", span), _POINTS)
    return _line(ax, x, f(x), {"color": "C1"}, style)


def band(
    ax: "Axes",
    predictive: Callable[[Array], Gaussian | StudentT],
    span: tuple[float, float] = (0, 1),
    *,
    stds: float = 1,
    **style: Any,
) -> tuple["Line2D", "PolyCollection"]:
    """Draw a predictive mean and shade `stds` standard deviations each side, as in Figure 1.17.

    Args:
        ax: The axes to draw on.
        predictive: A method such as `posterior.predictive`, not yet called.
        span: The range of inputs.
        stds: The band's half-width, in standard deviations.
        **style: For the line. The band takes the line's colour.
    """
    if not callable(predictive):
        raise TypeError("predictive is not callable; pass posterior.predictive without calling it")
    x = np.linspace(*interval("span", span), _POINTS)
    prediction = predictive(x)
    if not isinstance(prediction, Gaussian | StudentT):
        raise TypeError("predictive did not return a Gaussian; pass curve.predictive, not curve")
    if isinstance(prediction, StudentT) and prediction.degrees_of_freedom <= 2:
        raise ValueError("the prediction has no finite standard deviation; draw its interval")
    mean, reach = prediction.mean, positive("stds", stds) * np.sqrt(prediction.variance)
    line = _line(ax, x, mean, {"color": "C1"}, style)
    shade = ax.fill_between(x, mean - reach, mean + reach, color=line.get_color(), alpha=0.2, lw=0)
    return line, shade


def _line(
    ax: "Axes", x: Array, y: ArrayLike, defaults: dict[str, Any], style: dict[str, Any]
) -> "Line2D":
    # Imported here so that `import prmlbook` needs numpy alone.
    from matplotlib.cbook import normalize_kwargs
    from matplotlib.lines import Line2D

    return ax.plot(x, y, **(defaults | normalize_kwargs(style, Line2D)))[0]
