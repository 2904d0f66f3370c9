"""Section 3.1.5: several outputs that share a basis."""

import numpy as np
from hypothesis import given, settings
from pytest import approx
from scipy import optimize, stats

import prmlbook as pb
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.section import section

page = section(__file__)
few = settings(max_examples=4)
LINE = pb.PolynomialBasis(degree=1)
SIZES = [(4, 2, 3), (5, 3, 2)]
targets, weights = some.matrices(5, 3), some.matrices(3, 3)
inputs = some.data_sets(5).map(lambda data: data[0])


def cases(x, T, W):
    """The leading rows and columns, at two sets of sizes."""
    for N, M, K in SIZES:
        Phi = np.array([[each**j for j in range(M)] for each in x[:N]])
        sizes = {
            "N": N,
            "K": K,
            "bold_Phi": Phi,
            "bold_phi": Phi,
            "bold_W": W[:M, :K],
            "bold_w": W[:M, :K].T,
        }
        yield sizes | {"bold_T": T[:N, :K], "bold_t": T[:N, :K], "tilde_bold_t": T[:N, :K].T}


def fit(Phi, T, penalty=0):
    Phi, T = Phi.astype(float), T.astype(float)
    return pb.fit_least_squares(Phi, T, basis=lambda rows: rows, penalty=float(penalty))


def log_density(t, mean, covariance):
    t, mean, covariance = (np.asarray(each, dtype=float) for each in (t, mean, covariance))
    return stats.multivariate_normal(cov=covariance).logpdf(t - mean).sum()


def features(x):
    return np.array([1, x[0], x[0] * x[1]])


@exact("two-outputs-by-hand")
def test_two_lines_in_one_product():
    holds("two-outputs-by-hand")


@definition("3.31", "3.108")
@few
@given(x=some.vectors(2), W=some.matrices(3, 2))
def test_each_output_has_a_column_of_weights(x, W):
    def outputs(x, W):
        return np.array([np.dot(column, features(x)) for column in W.T])

    for formula in ("3.31", "3.108"):
        holds(formula, bold_y=outputs, bold_phi=features, bold_x=x, bold_W=W)


@definition("3.32", "3.107")
@few
@given(W=some.matrices(3, 2), noise=some.vectors(2), beta=some.positives(), S=some.covariances(2))
def test_the_noise_models_are_scipys(W, noise, beta, S):
    x = np.array([2, 3])
    mean = features(x) @ W
    case = {"bold_phi": features, "bold_x": x, "bold_W": W, "bold_t": mean + noise / 3}
    density = np.exp(log_density(noise / 3, 0, np.eye(2) / beta))
    holds("3.32", {r"p(\mathbf{t} \mid \mathbf{x}, \mathbf{W}, \beta)": density}, beta=beta, **case)
    density = np.exp(log_density(noise / 3, 0, S))
    head = {r"p(\mathbf{t} \mid \mathbf{W}, \boldsymbol{\Sigma})": density}
    holds("3.107", head, using="3.108", bold_Sigma=S, **case)


@numeric("3.33")
@few
@given(x=inputs, T=targets, W=weights, beta=some.positives())
def test_the_log_likelihood_with_equal_noise(x, T, W, beta):
    for case in cases(x / 2, T, W / 3):
        mean, covariance = case["bold_Phi"] @ case["bold_W"], np.eye(case["K"]) / float(beta)
        density = np.exp(log_density(case["bold_T"], mean, covariance))
        head = {r"p(\mathbf{T} \mid \mathbf{X}, \mathbf{W}, \beta)": density}
        holds("3.33", head, beta=beta, bold_X=x, **case)
        page.holds("has determinant {}", equals=np.linalg.det(covariance), beta=beta, K=case["K"])


@exact("squared-residuals-by-output")
@few
@given(x=inputs, T=targets, W=weights)
def test_the_squares_add_up_in_either_order(x, T, W):
    for case in cases(x, T, W):
        holds("squared-residuals-by-output", **case)


@numeric("3.34", "3.35", "3.109", "normal-equations-for-several-outputs")
@few
@given(x=inputs, T=targets, W=weights)
def test_the_estimates_are_the_librarys(x, T, W):
    for case in cases(x, T, W):
        Phi, joint = case["bold_Phi"], fit(case["bold_Phi"], case["bold_T"])
        for formula in ("3.34", "3.109", "normal-equations-for-several-outputs"):
            holds(formula, bold_W_ML=joint.weights, bold_Sigma_ML=joint.noise_covariance, **case)
        alone = {"bold_w": [fit(Phi, column).weights for column in case["tilde_bold_t"]]}
        inverse = np.linalg.pinv(Phi.astype(float))
        holds("3.35", bold_Phi_dagger=inverse, k=range(1, case["K"] + 1), **case | alone)


@definition("correlated-outputs-log-likelihood")
@few
@given(x=inputs, T=targets, W=weights, S=some.covariances(3))
def test_the_log_likelihood_with_correlated_noise(x, T, W, S):
    for case in cases(x, T, W):
        Sigma = S[: case["K"], : case["K"]]
        L = log_density(case["bold_T"], case["bold_Phi"] @ case["bold_W"], Sigma)
        using = page.defines(r"\mathbf{r}_n =")
        holds("correlated-outputs-log-likelihood", using=using, L=L, bold_Sigma=Sigma, **case)


@numeric("correlated-outputs-gradient", "correlated-outputs-covariance-gradient")
def test_the_derivatives_of_the_log_likelihood():
    # One fixed draw, since a derivative in every entry of a matrix is slow.
    rng = np.random.default_rng(0)
    x, T, W = np.array([2, -1, 3, 1, -2]), rng.integers(1, 6, (5, 3)), rng.integers(-3, 4, (3, 3))
    S = np.array([[3, 1, -1], [1, 2, 0], [-1, 0, 4]])
    using = ["correlated-outputs-log-likelihood"]
    using += page.defines(r"\mathbf{r}_n =", r"\mathbf{C} =")
    for case in cases(x, T, W):
        case |= {"using": using, "bold_Sigma": S[: case["K"], : case["K"]]}
        holds("correlated-outputs-gradient", **case)
        holds("correlated-outputs-covariance-gradient", **case)


@numeric("mixed-outputs-mixed-weights")
@few
@given(Phi=some.matrices(3, 2), T=some.matrices(3, 2), A=some.matrices(2), penalty=some.positives())
def test_mixing_the_targets_mixes_the_weights(Phi, T, A, penalty):
    W, V = (fit(Phi, each, penalty).weights for each in (T, T @ A))
    case = {"bold_Phi": Phi, "bold_T": T, "bold_A": A, "bold_W": W, "bold_V": V, "lambda_": penalty}
    holds("mixed-outputs-mixed-weights", using=page.defines(r"\mathbf{B} ="), **case)
    page.holds(r"\mathbf{U} =", bold_U=T @ A, **case)


# What the prose and the figure say.


def test_the_two_lines(program):
    run = program("two_lines")
    page.says(
        "At the inputs {*}, let ... targets {*}, and the second the targets {*}.", run.x, *run.T.T
    )
    page.says("usual line, with the weights {}... gives the weights {}", *run.together.T)
    assert approx(run.together) == run.W
    first, second = (run.T - LINE(run.x) @ run.W).T
    assert second == approx(page.reads("are exactly {} times") * first)
    total = pb.fit_least_squares(run.x, run.T.sum(axis=1), basis=LINE)
    page.says("The sum has the weights {}", total.weights)


def test_the_figure_has_correlated_residuals(program):
    run = program("correlated_noise")
    page.says("are {} standard deviations", run.deviations)
    assert np.corrcoef(run.residuals.T)[0, 1] < -0.8


def test_correlation_changes_the_weights_only_if_the_bases_differ():
    Phi, T = LINE([0, 1, 2]), np.array([[1, 3], [2, 1], [4, 2]])

    def best(correlation, free):
        def loss(w):
            return -log_density(T, Phi @ (w.reshape(2, 2) * free), np.eye(2) + correlation)

        return optimize.minimize(loss, np.zeros(4)).x

    assert best(2, 1) == approx(best(0, 1), abs=1e-4)
    one_without_slope = np.array([[1, 1], [1, 0]])
    assert best(2, one_without_slope) != approx(best(0, one_without_slope), abs=0.1)


def test_the_covariance_needs_enough_points():
    rng = np.random.default_rng(0)
    for M, K in [(2, 3), (3, 2)]:
        ranks = {}
        for N in range(M + 1, M + K + 2):
            joint = fit(rng.normal(size=(N, M)), rng.normal(size=(N, K)))
            ranks[N] = np.linalg.matrix_rank(joint.noise_covariance, tol=1e-10)
        page.holds("at least {} points", equals=min(N for N in ranks if ranks[N] == K), M=M, K=K)
        page.holds("only {} directions", equals=ranks[M + 1], N=M + 1, M=M)


def test_the_lasso_is_not_linear_in_the_targets():
    t, penalty = page.reads(r"fitted to the readings {*} with \lambda = {}")
    constant = pb.PolynomialBasis(degree=0)
    once, twice = (
        pb.fit_lasso(t, np.multiply(t, scale), basis=constant, penalty=penalty).weights[0]
        for scale in (1, 2)
    )
    page.says("gives the weight {}, and ... readings it gives {}", once, twice)


def test_the_problem_about_the_number_of_weights(answers):
    K, count, N = map(int, page.reads("has {} outputs, and uses {} Gaussian ... to {} points"))
    basis = pb.GaussianBasis(centres=np.linspace(0, 1, count), width=0.1)
    joint = pb.fit_least_squares(np.linspace(0, 1, N), np.ones((N, K)), basis=basis)
    assert joint.weights.size == answers.count_weights()["answer"]


def test_the_problem_about_the_noise(answers):
    K, N, *squares = page.reads(
        "with {} outputs is fitted to {} points... to {} for ... and {} for"
    )
    total = float(sum(squares))
    best = optimize.minimize_scalar(lambda v: N * K * np.log(v) + total / v, bounds=(0.01, 9))
    assert answers.shared_noise()["answer"] == approx(best.x, abs=1e-4)
