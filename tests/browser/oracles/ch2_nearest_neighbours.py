"""What the live figure of section 2.5.2 should show."""

import numpy as np
from scipy import spatial, stats


def width_or_count(h, K):
    """SciPy's kernel estimate, and its tree search for the neighbours."""
    rng = np.random.default_rng(0)
    counts = np.bincount(rng.choice(2, 50, p=[0.3, 0.7]))
    x = rng.normal(np.repeat([0.3, 0.75], counts), 0.1)
    kernel = stats.gaussian_kde(x, bw_method=h / x.std(ddof=1))

    def estimates(at):
        (radius,), _ = spatial.KDTree(x[:, None]).query([at], k=[int(K)])
        true = stats.norm.pdf(at, [0.3, 0.75], 0.1) @ [0.3, 0.7]
        return [kernel(at)[0], K / (len(x) * 2 * radius), true]

    return {"in_gap": estimates(0.5), "at_peak": estimates(0.75)}, ("kernel", kernel)
