import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import special, stats
from sklearn import neighbors

import prmlbook as pb

RANDOM = np.random.default_rng(0)
DATA, POINTS = RANDOM.normal(size=(300, 3)), RANDOM.normal(size=(200, 3))


def test_a_histogram_is_scipys():
    edges = [-4, -1, 0, 0.5, 4]
    ours = pb.Histogram(DATA[:, 0], edges=edges)
    peer = stats.rv_histogram(np.histogram(DATA[:, 0], edges), density=False)
    assert ours.pdf([-9, *edges[:-1], 9]) == approx(peer.pdf([-9, *edges[:-1], 9]))
    assert ours.pdf(4) == ours.heights[-1]
    assert (ours.mean, ours.variance) == approx((peer.mean(), peer.var()))
    assert stats.kstest(ours.sample(2000, rng=0), peer.cdf).pvalue > 0.01


def test_a_histogram_drops_no_sample():
    with pytest.raises(ValueError, match="beyond the edges"):
        pb.Histogram([1, 5], edges=[0, 2])


def test_a_gaussian_kernel_estimate_is_scikit_learns():
    peer = neighbors.KernelDensity(bandwidth=0.4).fit(DATA).score_samples(POINTS)
    assert pb.KernelDensity(DATA, width=0.4).log_pdf(POINTS) == approx(peer, rel=1e-9)
    assert pb.KernelDensity([0], width=1).log_pdf(100) == approx(stats.norm.logpdf(100))


def test_a_box_counts_the_points_in_a_cube():
    tree = neighbors.KDTree(DATA, metric="chebyshev")
    counts = tree.query_radius(POINTS, 0.75, count_only=True)
    assert pb.KernelDensity(DATA, width=1.5, kernel="box").pdf(POINTS) == approx(
        counts / 300 / 1.5**3
    )


@pytest.mark.parametrize("kernel", ["gaussian", "box"])
def test_draws_have_the_estimates_moments(kernel):
    estimate = pb.KernelDensity([1, 2, 4], width=3, kernel=kernel)
    draws = estimate.sample(100_000, rng=0)
    assert (draws.mean(), draws.var()) == approx((estimate.mean, estimate.variance), rel=0.02)


@pytest.mark.parametrize("D", [1, 3, 400])
def test_the_neighbour_estimate_in_any_dimension(D):
    data, points = RANDOM.normal(size=(50, D)), RANDOM.normal(size=(7, D))
    radius = neighbors.KDTree(data).query(points, 5)[0][:, -1]
    log_volume = D * np.log(np.sqrt(np.pi) * radius) - special.gammaln(D / 2 + 1)
    found = pb.NearestNeighbours(data, neighbours=5).log_pdf(points.squeeze())
    assert found == approx(np.log(5 / 50) - log_volume, rel=1e-12)


def test_votes_are_scikit_learns_with_labels_matched_by_name():
    table, asked = pd.DataFrame(DATA, columns=[*"abc"]), pd.DataFrame(POINTS, columns=[*"abc"])
    labels = pd.Series(np.random.default_rng(1).choice(["x", "y", "z"], 300))
    ours, peer = pb.NearestNeighbours(table, neighbours=7), neighbors.KNeighborsClassifier(7)
    peer.fit(table, labels)
    assert ours.class_probabilities(asked[[*"cab"]], labels[::-1]) == approx(
        peer.predict_proba(asked)
    )
    assert list(ours.classify(asked, labels)) == list(peer.predict(asked))


def test_tied_neighbours_share_the_vote():
    near = pb.NearestNeighbours([0, 2], neighbours=1)
    assert near.class_probabilities(1, ["b", "a"]).tolist() == [0.5, 0.5]


@pytest.mark.parametrize("labels", [[0, None], [0, np.nan], [0, "a"], [0]])
def test_bad_labels_are_refused(labels):
    with pytest.raises(ValueError, match="labels"):
        pb.NearestNeighbours([0, 2], neighbours=1).classify(1, labels)


def test_the_tails_of_a_histogram_with_empty_bins():
    histogram = pb.Histogram([1.5, 3.5, 3.5, 3.5], edges=[0, 1, 2, 3, 5, 6])
    assert histogram.cdf([-np.inf, 1.5, 2.5, 4, 9]).tolist() == [0, 1 / 8, 1 / 4, 5 / 8, 1]
    assert histogram.interval(0.75) == approx((1.5, 5 - 1 / 3))
    assert histogram.interval(0.25) == approx((3 + 1 / 3, 4))


@pytest.mark.parametrize(
    ("kernel", "peer"),
    [("gaussian", stats.norm(DATA[:, 0], 0.4)), ("box", stats.uniform(DATA[:, 0] - 0.2, 0.4))],
)
@pytest.mark.parametrize("probability", [0.5, 0.999999])
def test_the_tails_of_a_kernel_estimate(kernel, peer, probability):
    estimate = pb.KernelDensity(DATA[:, 0], width=0.4, kernel=kernel)
    low, high = estimate.interval(probability)
    tails = [peer.cdf(low).mean(), peer.sf(high).mean(), estimate.cdf(low)]
    assert tails == approx([(1 - probability) / 2] * 3, rel=1e-10, abs=0)
    with pytest.raises(ValueError, match="one variable"):
        pb.KernelDensity(DATA, width=1, kernel=kernel).cdf(POINTS)


@pytest.mark.parametrize("scale", [1e-200, 1e200])
def test_neighbours_at_any_scale(scale):
    near = pb.NearestNeighbours(scale * np.array([1, 2, 4, 8]), neighbours=1)
    assert near.pdf(7 * scale) * scale == approx(1 / 8, rel=1e-12)
    assert near.classify(7 * scale, list("aaab")) == "b"
    assert pb.NearestNeighbours([1, 2, 8, scale], neighbours=1).pdf(7) == approx(1 / 8)


def test_too_many_distances_are_refused():
    x = np.arange(10**5)
    for estimate in pb.KernelDensity(x, width=1), pb.NearestNeighbours(x, neighbours=1):
        with pytest.raises(ValueError, match="above the limit"):
            estimate.pdf(x)


def test_variances_do_not_depend_on_a_large_offset():
    def variances(x):
        parts = [pb.Gaussian(mean=mean, variance=1e-8) for mean in x[:2]]
        mixture = pb.GaussianMixture(weights=[0.3, 0.7], components=parts)
        estimates = pb.Histogram(x[:3], edges=x), pb.KernelDensity(x, width=1e-4), mixture
        return [estimate.variance for estimate in estimates]

    times = 1.7e9 + np.array([0, 1e-3, 2e-3, 3.3e-3])
    assert variances(times) == approx(variances(times - 1.7e9), rel=1e-13, abs=0)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("kernel", ["gaussian", "box"])
def test_the_ends_of_the_real_line(kernel):
    estimate, ends = pb.KernelDensity([1, 2], width=1, kernel=kernel), [-np.inf, np.inf]
    assert (estimate.pdf(ends).tolist(), estimate.cdf(ends).tolist()) == ([0, 0], [0, 1])
    with pytest.raises(ValueError, match="cannot rank"):
        pb.NearestNeighbours([1, 2], neighbours=1).classify(ends, ["a", "b"])
