"""Section 2.5.2: densities and votes from the nearest neighbours."""

import math
from fractions import Fraction
from itertools import product

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import ndimage

import prmlbook as pb
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.section import section

page = section(__file__)

VOLUMES = {1: 2, 2: math.pi, 3: 4 * math.pi / 3}
LABELS = st.integers(3, 6).flatmap(lambda count: st.permutations([1] * count + [2] * 4))
SURFACES = {1: 2, 2: 2 * math.pi, 3: 4 * math.pi}


def near(points, K):
    return pb.NearestNeighbours(np.array(points, dtype=float), neighbours=int(K))


def ball(points, x, K):
    """The library's estimate, and the symbols of the ball around x."""
    p = {r"p(\mathbf{x})": lambda x: near(points, K).pdf(np.array([x], dtype=float)).item()}
    r = sorted(math.dist(x, point) for point in points)[K - 1]
    return p, {"bold_x": x, "K": K, "N": len(points), "D": len(x), "V_D": VOLUMES[len(x)], "r": r}


@definition("nearest-neighbour-density")
@settings(max_examples=12)
@given(D=st.integers(1, 3), K=st.integers(1, 4), rows=some.matrices(5, 3))
def test_the_estimate_is_the_librarys(D, K, rows):
    p, symbols = ball([row[:D] for row in rows[: K + 1]], [Fraction(1, 101)] * D, K)
    holds("nearest-neighbour-density", p, **symbols)


@definition("2.253", "2.254", "2.255")
@numeric("2.256")
@settings(max_examples=10)
@given(labels=LABELS, K=st.integers(2, 7), k=st.integers(1, 2))
def test_bayes_theorem_gives_the_share_of_the_votes(labels, K, k):
    points, labels, x = np.arange(len(labels)), np.array(labels), 3.25
    nearest = np.argsort(abs(points - x))[:K]
    V = 2 * abs(points[nearest[-1]] - x)
    heads = {
        r"p(\mathbf{x} \mid \mathcal{C}_k)": lambda x, k: pb.KernelDensity(
            points[labels == k], width=V, kernel="box"
        ).pdf(float(x)),
        r"p(\mathbf{x})": lambda x: near(points, K).pdf(float(x)),
        r"p(\mathcal{C}_k)": lambda k: np.mean(labels == k),
        r"p(\mathcal{C}_k \mid \mathbf{x})": lambda k, x: near(points, K).class_probabilities(
            float(x), labels
        )[int(k) - 1],
    }
    counts = {"K_k": int(sum(labels[nearest] == k)), "N_k": int(sum(labels == k))}
    for formula in ("2.253", "2.254", "2.255", "2.256"):
        holds(formula, heads, bold_x=x, k=k, K=K, N=len(points), V=V, **counts)


@exact("equally-near-two-points")
@settings(max_examples=10)
@given(x=some.vectors(3), a=some.vectors(3), b=some.vectors(3))
def test_the_border_of_two_cells_is_flat(x, a, b):
    holds("equally-near-two-points", bold_x=x, bold_a=a, bold_b=b)


@settings(max_examples=10)
@given(a=some.vectors(3), b=some.vectors(3))
def test_a_difference_of_squared_lengths_factorises(a, b):
    page.holds("The last step writes {} as {}", bold_a=a, bold_b=b)


@exact("one-neighbour-error-bound")
@settings(max_examples=10)
@given(posteriors=some.simplex(3))
def test_one_neighbour_at_most_doubles_the_error(posteriors):
    for q in (posteriors, [0, 1, 0]):
        holds("one-neighbour-error-bound", q=q, m=max(q), k=range(1, 4))


@numeric("neighbour-radius-bound", "neighbour-density-bound")
@settings(max_examples=8)
@given(D=st.integers(1, 3), R=st.integers(2, 5))
def test_the_estimate_falls_slowly_far_from_the_data(D, R):
    points = [[first] + [0] * (D - 1) for first in (-R, 0, 1, 2)]
    for s, (K, N) in product([R, 3 * R], [(2, 3), (2, 2), (4, 4), (1, 1)]):
        p, symbols = ball(points[:N], [s] + [0] * (D - 1), K)
        holds("neighbour-radius-bound", r=symbols["r"], s=s, R=R)
        holds("neighbour-density-bound", p, s=s, **symbols)


@numeric("neighbour-mass-in-shells")
@settings(max_examples=4)
@given(R=st.integers(2, 4), B=st.integers(5, 9), K=st.integers(2, 5))
def test_the_shells_add_up_to_a_logarithm(R, B, K):
    for D in VOLUMES:
        unit_ball = {"D": D, "V_D": VOLUMES[D], "S_D": SURFACES[D]}
        holds("neighbour-mass-in-shells", R=R, B=B, K=K, N=K + B, **unit_ball)
        page.holds("and S_D =", **unit_ball)


# What the prose and the figures say.


def test_the_small_density(program):
    readings, K = page.reads("Take the readings {*}, and ask for {} neighbours")
    assert readings == program("neighbour_density").readings.tolist()
    x, V = page.reads("Around the point {}, an interval of length {}")
    assert near(readings, K).pdf(float(x)) == approx(K / (len(readings) * V))
    page.says("two readings, so the estimate is {}", K / (len(readings) * V))
    x, r = page.reads("Around the point {}, the second nearest reading is at distance {}")
    assert r == sorted(abs(x - reading) for reading in readings)[int(K) - 1]
    page.says("the estimate is only {}", approx(near(readings, K).pdf(float(x))))


def test_the_volume_of_a_ball():
    for phrase, x in {"The volume is {} on a line": [3], "and {} in a plane": [3, 0]}.items():
        page.holds(phrase, r=3, equals=1 / near([[0] * len(x)], 1).pdf([x]).item())


def test_many_neighbours_lose_the_small_group(program):
    run = program("neighbour_counts")
    page.says("With K = {} the estimate is ... K = {} both ... K = {} the left", *run.counts)
    page.says("it has only {} points", int(sum(run.x < 0.5)))
    one, few, many = (near(run.x, K) for K in run.counts)
    assert np.isinf(one.pdf(run.x)).all()
    assert few.pdf(0.3) > 2 * few.pdf(0.5) and many.pdf(0.3) < many.pdf(0.5)


def test_the_small_vote(program):
    run = program("vote")
    a, b = (run.readings[run.labels == name] for name in "AB")
    page.says("classes: {} and {} belong to class A, and {} to class B", *a, *b)
    page.says("a new reading of {} get", run.x)
    assert near(run.readings, 1).classify(run.x, run.labels) == "B"
    page.says("A has the share {}", approx(run.library))


def test_the_cross_changes_class(program):
    run = program("vote_and_boundary")
    points = np.vstack([run.rounds, run.squares])
    labels = ["round"] * len(run.rounds) + ["square"] * len(run.squares)
    votes = run.K * near(points, run.K).class_probabilities(run.new, labels)
    page.says("with K = {}, the round class wins ... by {} to {}", run.K, *map(round, votes))
    assert near(points, 1).classify(run.new, labels) == "square"


def test_more_neighbours_give_fewer_islands(program):
    run = program("decision_regions")
    page.says("from {} training points, for K = {}, K = {} and K = {}", len(run.x), *run.counts)
    islands = []
    for K in run.counts:
        chosen = near(run.x, K).classify(run.grid, run.t).reshape(len(run.axis), -1)
        islands.append(sum(ndimage.label(chosen == k, np.ones((3, 3)))[1] for k in range(3)))
    assert islands[0] > islands[1] > islands[2]


def test_the_error_rates(program):
    run = program("error_rates")
    assert np.array_equal(run.x, program("decision_regions").x)
    assert run.training[1] == 0
    page.says("On {} new points, the rule is wrong {} of", len(run.x_new), run.test[1])
    best = min(run.test, key=run.test.get)
    page.says("a vote among {} neighbours only {}", best, run.test[best])
    page.says("the error rises to {}", run.test[len(run.x)])


def test_one_neighbour_reaches_its_limit():
    q = page.reads("with posteriors {} and {}, the best")
    differ = sum(q[a] * q[b] for a, b in product(range(2), repeat=2) if a != b)
    page.says("the error rate {}, and one neighbour has {}", 1 - max(q), differ)
    rng = np.random.default_rng(0)
    x, labels = rng.random((2, 1500)), rng.random((2, 1500)) < float(q[0])
    wrong = near(x[0], 1).classify(x[1], labels[0]) != labels[1]
    assert wrong.mean() == approx(float(differ), abs=0.04)


def test_the_problem_on_a_line(answers):
    readings, K, x = page.reads("observations are {*}. With {} neighbours, ... the point {}")
    distances = [abs(x - reading) for reading in readings]
    page.says("The distances are {*}, so", distances)
    page.says("third neighbour is at distance {}", sorted(distances)[int(K) - 1])
    assert answers.four_readings()["answer"] == approx(near(readings, K).pdf(float(x)))


def test_the_problem_in_a_plane(answers):
    N, K, r = page.reads("Among {} points in a plane, the {} nearest ... the distance {}")
    points = np.repeat([[r, 0], [9, 9]], [int(K), int(N - K)], axis=0)
    assert answers.in_a_plane()["answer"] == approx(near(points, K).pdf([0, 0]))


def test_the_problem_with_unequal_classes(answers):
    sizes = np.array(page.reads("has {} points of class A and {} of class B"))
    votes = np.array(page.reads("are {} points of A and {} of B"))
    densities, found = votes / sizes, answers.unequal_classes()
    assert found["answer"] == approx(densities[1] * sizes[1] / (densities @ sizes))
    assert found["no_prior"] == approx(densities[1] / sum(densities))
