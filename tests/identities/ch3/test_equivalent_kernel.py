"""Section 3.3.3: the equivalent kernel."""

from fractions import Fraction
from itertools import product

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

import prmlbook as pb
from bookkit.checker import from_zero
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.regression import floats, precisions
from tests.identities.section import section
from tests.identities.verbal import evaluate, value_on

page = section(__file__)
few = settings(max_examples=6)

# The bare x is the point of prediction, so the training inputs are bound under another name.
INPUTS = r"\mathbf{x}_n = \mathbf{r}_n"
CURVE = r"y(\mathbf{x}, \mathbf{w}) = \mathbf{w}^{\mathsf{T}} \boldsymbol{\phi}(\mathbf{x})"
KERNEL = [INPUTS, "3.54", "3.62"]
LINE = pb.PolynomialBasis(degree=1)
X, T = pb.datasets.three_points()


def plane(point):
    return np.array([1, *point])


def design(points):
    return np.column_stack([np.ones(len(points)), points])


@st.composite
def models(draw, sizes=(3, 2, 4)):
    """A plane fitted to inputs with two components, and two more inputs."""
    N = draw(st.sampled_from(sizes))
    inputs = draw(some.matrices(N, 2))
    return {
        "N": N,
        "bold_r": list(inputs),
        "bold_Phi": [list(plane(point)) for point in inputs],
        "bold_phi": plane,
        "bold_t": draw(some.vectors(N)),
        "bold_x": draw(some.vectors(2)),
        "bold_x_prime": draw(some.vectors(2)),
        "alpha": draw(precisions),
        "beta": draw(precisions),
    }


def fitted(model):
    data = floats(model["bold_r"]), floats(model["bold_t"])
    alpha, beta = float(model["alpha"]), float(model["beta"])
    return pb.fit_bayesian(*data, basis=design, alpha=alpha, beta=beta)


def line(t=T):
    return pb.fit_bayesian(X, floats(t), basis=LINE, alpha=1, beta=1)


def fits_to_spikes(at, alpha_0, alpha):
    """Least squares with the prior as extra rows, for each target in turn set to one."""
    rows = np.vstack([LINE(X), np.diag(np.sqrt([alpha_0, alpha]))])
    return LINE(at) @ np.linalg.lstsq(rows, np.eye(5, 3), rcond=None)[0]


@numeric("three-targets-weighted")
@few
@given(t=some.vectors(3))
def test_the_prediction_from_any_three_targets(t):
    w = line(t).weights
    symbols = {"y": lambda x, w: w[0] + w[1] * x, "bold_m_N": w.mean, "bold_S_N": w.covariance}
    holds("three-targets-weighted", bold_t=t, **symbols)


@exact("3.60", "3.61")
@few
@given(model=models())
def test_the_mean_is_a_weighted_sum_of_the_targets(model):
    mean = evaluate(r"\mathbf{m}_N", using=["3.53", "3.54"], **model)
    holds("3.60", using=[*KERNEL, CURVE], bold_m_N=mean, **model)
    holds("3.61", using=[*KERNEL, CURVE], bold_m_N=mean, **model)


@definition("3.62")
@few
@given(model=models())
def test_the_kernel_is_the_librarys(model):
    def k(x, other):
        return fitted(model).equivalent_kernel(floats([x]), floats([other])).item()

    holds("3.62", using="3.54", k=k, **model)


@numeric("3.63")
@settings(max_examples=5)
@given(model=models())
def test_the_kernel_is_the_covariance_of_the_curve(model):
    w = fitted(model).weights
    using = [*KERNEL, *page.defines("Write {} for the height {}", r"where \mathbf{u} =")]
    p = some.normal("bold_w", w.mean, w.covariance, order=2)
    holds("3.63", p, using=using, bold_m_N=w.mean, **model)
    deviation = r"y(\mathbf{x}) - \mathbb{E}[y(\mathbf{x})]"
    page.holds("from its mean by {}", p, equals=deviation, using=using, bold_m_N=w.mean, **model)


@exact("sum-of-basis-vectors", "kernel-sum-exact")
@few
@given(model=models(), alpha_0=precisions)
def test_the_sum_under_any_prior_on_the_constant(model, alpha_0):
    prior = np.diag([1 / alpha_0, 1 / model["alpha"], 1 / model["alpha"]])
    symbols = model | {"alpha_0": alpha_0, "bold_c": [1, 0, 0], "bold_S_0": prior}
    using = [INPUTS, "3.51", "3.62"]
    holds("sum-of-basis-vectors", using=using, **symbols)
    holds("kernel-sum-exact", using=using, **symbols)
    page.holds("The constant curve has height", using=using, n=range(1, model["N"] + 1), **symbols)
    page.holds("is diagonal, so", **symbols)


@exact("3.64")
@few
@given(model=models())
def test_the_sum_is_one_under_a_flat_prior_on_the_constant(model):
    precision = (
        r"\mathbf{S}_N^{-1} = \operatorname{diag}(\alpha_0, \alpha, \alpha)"
        r" + \beta \boldsymbol{\Phi}^{\mathsf{T}} \boldsymbol{\Phi}"
    )
    alpha_0 = page.reads(r"With \alpha_0 = {} the last term vanishes")
    holds("3.64", using=[INPUTS, precision, "3.62"], alpha_0=alpha_0, **model)


@numeric("3.65")
@few
@given(model=models())
def test_the_kernel_is_an_inner_product(model):
    using = [*KERNEL, *page.defines("Define new basis functions by")]
    holds("3.65", using=using, bold_z=model["bold_x_prime"], **model)


@numeric("3.115", "3.116", "orthonormal-basis-matrix")
@numeric("orthonormal-basis-kernel", "orthonormal-basis-sum")
@few
@given(model=models((4, 5)).filter(lambda m: np.linalg.matrix_rank(floats(m["bold_Phi"])) == 3))
def test_the_kernel_in_an_orthonormal_basis(model):
    R = np.linalg.qr(floats(model["bold_Phi"]))[1]
    V = np.linalg.inv(R * np.sign(R[0, 0])).T
    psi = from_zero(lambda point: V @ floats(plane(point)))
    symbols = model | {"alpha": 0, "M": 3, "bold_V": V, "bold_psi": psi}
    holds("3.115", using=INPUTS, j=range(3), k=range(3), **symbols)
    for name in ("matrix", "kernel", "sum"):
        holds(f"orthonormal-basis-{name}", using=KERNEL, **symbols)
    holds("3.116", using=KERNEL, **symbols)
    page.holds(r"be the constant \psi_0", **symbols)
    page.holds(r"Write \boldsymbol{\psi}", **symbols)
    page.holds("reverses a product, this gives", **symbols)
    page.holds(
        "the equivalent kernel is {}. Deduce",
        using=KERNEL,
        equals=r"k(\mathbf{x}, \mathbf{x}')",
        **symbols,
    )


@exact("kernel-sum-of-squares")
@few
@given(model=models())
def test_the_sum_of_squared_kernel_values(model):
    using = [*KERNEL, *page.defines(r"where \mathbf{a} =")]
    holds("kernel-sum-of-squares", using=using, **model)
    page.holds("(b) Show that", using=using, **model)


# What the prose and the figures say.


def test_the_three_points(program):
    run = program("three_points")
    page.says("the readings {*} at the inputs {*}, and predict", T, X)
    at = page.reads("predict at the input {}")
    page.says("multiply by the row {}", LINE(at))
    page.holds("contain them: it is", bold_S_N=line().weights.covariance)
    page.says("With our readings this is {}", line().predictive(at).mean)
    assert run.k == approx(fits_to_spikes(at, 1, 1)) and run.k[0] < 0
    page.says(r"\alpha = \beta = {}", run.alpha)


def test_the_kernels_of_the_figures_are_local_and_sometimes_negative(program):
    run, others = program("gaussian_kernel"), program("other_bases")
    page.says("take {} evenly spaced inputs between {} and {}", len(run.x), run.x[0], run.x[-1])
    page.says("and {} Gaussians ... of width {}", len(run.basis.centres), run.basis.width)
    page.says("the powers up to {}", others.powers.degree)
    sigmoids = others.sigmoids
    page.says("and {} sigmoids ... of width {}", len(sigmoids.centres), sigmoids.width)
    assert (others.x == run.x).all()
    for fit, at in [*product([run.fit], run.slices), *product(others.fits, [0])]:
        page.says(r"We choose \alpha = {} and \beta = {}", fit.alpha, fit.beta)
        k = fit.equivalent_kernel(at, run.x)
        assert run.x[k.argmax()] == approx(at, abs=0.02)
        assert k.min() < 0 and abs(k[abs(run.x - at) > 0.3]).max() < k.max() / 3
    miss = abs(run.fit.equivalent_kernel(run.x, run.x).sum(axis=1) - 1).max()
    bound = page.reads("the sums are within {} of")
    assert bound / 2 < miss < bound


def test_the_sum_is_not_one_under_the_usual_prior():
    inputs = page.reads("the sums at the inputs {*} are")
    page.says("the sums at ... are {*}.", [fits_to_spikes(x, 1, 1).sum() for x in inputs])
    for x in range(4):
        page.holds("equal to one, the sum is {}", equals=fits_to_spikes(x, 1, 1).sum(), x=x)


def test_the_table_of_three_priors(program):
    at = page.reads("kernel values at the input {} under")
    priors = [(1, 1), (0, 1), (0, 0)]
    kernels = [fits_to_spikes(at, *prior) for prior in priors]
    page.table("Sum", [[*p, *k, k.sum()] for p, k in zip(priors, kernels, strict=True)])
    run = program("shifted_targets")
    assert run.k == approx(kernels[1]) and run.after - run.before == approx(run.shift)


def test_the_orthonormal_basis_of_the_three_inputs():
    def psi(x):
        phrases = "the new functions are {} and", "the new functions are ... and {}"
        return floats([value_on(page, phrase, x=x) for phrase in phrases])

    Psi = np.array([psi(x) for x in range(3)])
    assert approx(np.eye(2)) == Psi.T @ Psi

    def k(x, other):
        return fits_to_spikes(float(x), 0, 0)[int(other)]

    page.holds("So k(x, x') =", k=k, x=range(5), x_prime=range(3))


def test_a_constant_of_one_is_not_normalised():
    constant = page.reads(r"constant function \psi_0 to {}")
    page.holds("then add up to {}", equals=sum(constant**2 for _ in X), N=len(X))


def test_the_variance_over_repetitions():
    def variance(fit, at):
        """Noise of either sign has the right variance, and eight outcomes to list."""
        noises = np.array(list(product([-1, 1], repeat=3))) / np.sqrt(fit.beta)
        options = {"basis": LINE, "alpha": fit.alpha, "beta": fit.beta}
        return np.var([pb.fit_bayesian(X, T + e, **options).predictive(at).mean for e in noises])

    at = page.reads("three points at the input {}, with")
    page.says("over repetitions is {}", variance(line(), at))
    page.says("The posterior variance is {}.", line().curve_variance(at))
    fit = pb.fit_bayesian(X, T, basis=LINE, alpha=2, beta=3)
    page.holds(
        "So the variance of the predictive mean is {}",
        equals=variance(fit, at),
        using=INPUTS,
        k=lambda x, other: fit.equivalent_kernel(floats(x), floats(other)).item(),
        bold_x=[at],
        bold_r=list(X[:, None]),
        N=len(X),
        beta=fit.beta,
    )


def test_the_problem_about_a_corrected_reading(answers):
    old, new = page.reads("is corrected from {} to {}")
    assert old == T[0]
    mean = line([new, *T[1:]]).predictive(3).mean
    assert mean == approx(float(answers.corrected_reading()["answer"]))


def test_the_problem_about_a_constant(answers):
    N, alpha, beta = map(int, page.reads("to {} points, with prior precision {} and noise ... {}"))
    x = np.arange(N)
    fit = pb.fit_bayesian(x, x, basis=pb.PolynomialBasis(0), alpha=alpha, beta=beta)
    k = fit.equivalent_kernel(0, x)
    page.says("Each kernel value is {}", k[0])
    assert k.sum() == approx(float(answers.constant_kernel_sum()["answer"]))


def test_the_problem_about_a_variance(answers):
    k, beta = map(Fraction, page.reads("with itself is {}. The noise precision is {}"))
    page.says("the curve has variance {}", k / beta)
    assert (k + 1) / beta == answers.variance_from_kernel()["answer"]
