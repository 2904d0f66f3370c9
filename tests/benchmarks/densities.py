"""Time log densities of a million points beside scipy: `python -m tests.benchmarks.densities`.

The target is no longer than scipy takes.
"""

import numpy as np
from scipy import stats

import prmlbook as pb
from tests.benchmarks.information import milliseconds

POINTS = 10**6
MEAN, MATRIX, SHARES = [1, 2, 3], np.eye(3) + 0.5, [0.2, 0.3, 0.5]
PAIRS = [
    (pb.Bernoulli(mu=0.3), stats.bernoulli(0.3)),
    *((pb.Binomial(trials=n, mu=0.3), stats.binom(n, 0.3)) for n in (10, 10**9)),
    *((pb.Beta(a=a, b=a), stats.beta(a, a)) for a in (2, 100, 1e6)),
    (pb.Multinomial(trials=100, mu=SHARES), stats.multinomial(100, SHARES)),
    *((pb.Dirichlet(alpha=[a] * 3), stats.dirichlet([a] * 3)) for a in (2, 100, 1e6)),
    (pb.Dirichlet(alpha=[5000, 30, 2]), stats.dirichlet([5000, 30, 2])),
    *((pb.Gamma(shape=a, rate=1), stats.gamma(a)) for a in (2, 1e6)),
    (pb.Gaussian(mean=1, variance=4), stats.norm(1, 2)),
    (
        pb.MultivariateGaussian(mean=MEAN, covariance=MATRIX),
        stats.multivariate_normal(MEAN, MATRIX),
    ),
    *((pb.StudentT(degrees_of_freedom=nu), stats.t(nu)) for nu in (3, 1e12)),
    (
        pb.MultivariateStudentT(location=MEAN, precision=MATRIX, degrees_of_freedom=3),
        stats.multivariate_t(MEAN, np.linalg.inv(MATRIX), df=3),
    ),
    *((pb.VonMises(direction=0, concentration=m), stats.vonmises(m)) for m in (2, 1e4)),
    (
        pb.datasets.two_bumps_density(),
        stats.Mixture([stats.Normal(mu=m, sigma=0.1) for m in (0.3, 0.75)], weights=[0.3, 0.7]),
    ),
    (pb.Wishart(scale=MATRIX, degrees_of_freedom=5), stats.wishart(5, MATRIX)),
]


def main():
    print(f"{POINTS:,} points, CPU time")
    for ours, peer in PAIRS:
        # scipy takes many seconds over a million matrices.
        points = ours.sample(POINTS // 100 if isinstance(ours, pb.Wishart) else POINTS, rng=0)
        theirs = points.T.copy() if isinstance(ours, pb.Dirichlet | pb.Wishart) else points
        discrete = hasattr(ours, "log_pmf")
        time = milliseconds(ours.log_pmf if discrete else ours.log_pdf, points)
        ratio = time / milliseconds(peer.logpmf if discrete else peer.logpdf, theirs)
        print(f"{time:7.1f} ms{ratio:6.2f} x scipy  {' '.join(repr(ours).split())[:60]}")


if __name__ == "__main__":
    main()
