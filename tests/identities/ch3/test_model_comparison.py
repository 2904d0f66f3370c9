"""Section 3.4: Bayesian model comparison."""

import math
from fractions import Fraction
from itertools import product

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import integrate, optimize, special, stats

import prmlbook as pb
from bookkit.checker import Density, Each, Interval, Joint, Space
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.section import section

page = section(__file__)
few = settings(max_examples=5)
MODELS = {"classes": "cal_M"}
EVIDENCE = r"p(\mathbf{t})"


def gaussian(x, mean, variance):
    return np.exp(-((x - mean) ** 2) / (2 * variance)) / np.sqrt(math.tau * variance)


@exact("3.66", "posterior-odds-of-two-models")
@settings(max_examples=15)
@given(p=some.joints("cal_M cal_D", values={"cal_M": [1, 2, 3]}))
def test_bayes_theorem_for_models(p):
    holds("3.66", p, i=range(1, 4), varying="i", cal_D=p.values("cal_D")[0], **MODELS)
    holds("posterior-odds-of-two-models", p, **MODELS)


@numeric("3.68", "3.69")
@few
@given(i=st.integers(1, 3), target=st.sampled_from([2, -1, 3]))
def test_the_evidence_normalises_the_posterior(i, target):
    def fit(D, M):
        return pb.fit_bayesian([1], [D], basis=pb.PolynomialBasis(1), alpha=M + 1, beta=M)

    def likelihood(D, w, M):
        return gaussian(D, float(sum(w)), 1 / M)

    def prior(w, M):
        return gaussian(np.array(w, float), 0, 1 / (M + 1)).prod()

    heads = {
        r"p(\mathcal{D} \mid \mathcal{M})": lambda D, M: math.exp(fit(D, M).log_evidence),
        r"p(\mathcal{D} \mid \mathbf{w}, \mathcal{M})": likelihood,
        r"p(\mathbf{w} \mid \mathcal{M})": prior,
        r"p(\mathbf{w} \mid \mathcal{D}, \mathcal{M})": lambda w, D, M: fit(D, M).weights.pdf(w),
    }
    symbols = {"i": i, "cal_M": [1, 2, 3], "cal_D": target}
    peak = fit(target, i).weights
    holds("3.68", heads, bold_w=Space(peak.mean, peak.covariance, order=6), **symbols)
    holds("3.69", heads, bold_w=[1, -1], **symbols)


@numeric("3.70", "3.71", "3.72")
@few
@given(reading=st.sampled_from([2, -3]), sigma=st.sampled_from([0.1, 0.25]), M=st.integers(2, 4))
def test_the_evidence_is_about_height_times_width(reading, sigma, M):
    def likelihood(D, w):
        return gaussian(D, np.array(w, float), sigma**2).prod()

    width = 6 * sigma
    evidence = (stats.norm.cdf(3) - stats.norm.cdf(-3)) / width
    widths = {"Delta_w_prior": width, "Delta_w_posterior": sigma * math.sqrt(math.tau)}
    one = {
        r"p(\mathcal{D})": evidence,
        r"p(\mathcal{D} \mid w)": likelihood,
        "p(w)": lambda w: 1 / width,
    }
    symbols = {"cal_D": reading, "w_MAP": reading, "within": 0.005, **widths}
    holds("3.70", one, w=Interval(reading - width / 2, reading + width / 2), **symbols)
    holds("3.71", one, **symbols)
    many = {r"p(\mathcal{D})": evidence**M, r"p(\mathcal{D} \mid \mathbf{w})": likelihood}
    holds("3.72", many, cal_D=reading, bold_w_MAP=[reading] * M, M=M, within=0.005 * M, **widths)


@exact("3.67")
@few
@given(
    known=some.joints("cal_M cal_D", values={"cal_M": [1, 2, 3], "cal_D": [1, 2]}),
    shift=st.integers(1, 5),
)
def test_the_prediction_is_a_mixture(known, shift):
    table = {}
    for ((model, data), share), x in product(known.table.items(), (1, 2)):
        heads = Fraction(shift, shift + model * x + data)
        table[model, data, x, 1], table[model, data, x, 0] = share * heads, share * (1 - heads)
    holds("3.67", Joint("cal_M cal_D x t", table), L=3, **MODELS)


@numeric("evidence-for-comparing-bases")
@few
@given(order=st.integers(0, 2), t=some.vectors(3), alpha=some.positives(), beta=some.positives())
def test_the_targets_are_jointly_gaussian(order, t, alpha, beta):
    basis, x = pb.PolynomialBasis(order), [0, 1, 2]
    fit = pb.fit_bayesian(x, np.array(t, float), basis=basis, alpha=float(alpha), beta=float(beta))
    symbols = {"bold_t": t, "bold_Phi": basis(x), "alpha": alpha, "beta": beta}
    holds("evidence-for-comparing-bases", {EVIDENCE: math.exp(fit.log_evidence)}, **symbols)


@numeric("3.73")
def test_the_true_model_does_not_lose_on_average():
    for variances in ([1, 4], [2, 1.5], [2, 2]):

        def joint(cal_M, cal_D, variances=variances):
            return cal_M / 3 * gaussian(cal_D, 0, variances[int(cal_M) - 1])

        ratio = variances[0] / variances[1]
        divergence = (ratio - 1 - math.log(ratio)) / 2
        p = Density(joint, cal_M=Each(1, 2), cal_D=Interval(-12, 12))
        holds("3.73", p, equals=divergence, **MODELS)


@st.composite
def lines(draw):
    """A line with unknown noise. Small entries keep the exponentials far from underflow."""
    N = draw(st.sampled_from([3, 4]))
    entries = st.sampled_from([0.5, -1, 2, 1.5])
    return {
        "N": N,
        "M": 2,
        "bold_Phi": [[1, n - 1] for n in range(N)],
        "bold_t": draw(st.lists(entries, min_size=N, max_size=N)),
        "bold_w": [draw(entries), -0.5],
        "bold_m_0": [-0.5, draw(entries)],
        "bold_S_0": [[2, 1], [1, 3]],
        "a_0": draw(st.sampled_from([3, 2.5])),
        "b_0": draw(st.sampled_from([2, 1.5])),
        "beta": draw(st.sampled_from([0.5, 2])),
    }


def unknown_noise(line):
    return pb.fit_unknown_noise(
        np.array(line["bold_Phi"])[:, 1],
        line["bold_t"],
        basis=pb.PolynomialBasis(1),
        prior=pb.MultivariateGaussian(mean=line["bold_m_0"], covariance=line["bold_S_0"]),
        noise_prior=pb.Gamma(shape=line["a_0"], rate=line["b_0"]),
    )


def updated(line):
    """The posterior's four parameters, from the library."""
    fit = unknown_noise(line)
    a, b = fit.noise_precision.shape, fit.noise_precision.rate
    S = np.linalg.inv(fit.weights.precision) * a / b
    return {"bold_m_N": fit.weights.mean, "bold_S_N": S, "a_N": a, "b_N": b}


@definition("normal-gamma-parameters-for-evidence")
@few
@given(line=lines())
def test_the_posterior_parameters(line):
    holds("normal-gamma-parameters-for-evidence", **line, **updated(line))


def normal_gamma(m, S, a, b):
    def density(w, beta):
        weights = stats.multivariate_normal.pdf(np.array(w, float), m, np.array(S) / beta)
        return weights * stats.gamma.pdf(beta, a, scale=1 / b)

    return density


@numeric("3.118", "3.119", "two-squares-for-evidence", "constant-and-shape-for-evidence")
@numeric("normal-gamma-joint-for-evidence", "normal-gamma-posterior-for-evidence")
@numeric("evidence-as-ratio-of-constants")
@few
@given(line=lines())
def test_the_evidence_with_unknown_noise(line):
    after = updated(line)
    Phi, m, S, a, b = (
        np.array(line[k]) for k in ("bold_Phi", "bold_m_0", "bold_S_0", "a_0", "b_0")
    )
    targets = stats.multivariate_t(Phi @ m, b / a * (np.eye(len(Phi)) + Phi @ S @ Phi.T), 2 * a)
    posterior = normal_gamma(*after.values())
    heads = {
        EVIDENCE: targets.pdf(line["bold_t"]),
        r"p(\mathbf{t} \mid \mathbf{w}, \beta)": lambda t, w, beta: gaussian(
            np.array(t, float), Phi @ np.array(w, float), 1 / beta
        ).prod(),
        r"p(\mathbf{w}, \beta)": normal_gamma(m, S, a, b),
        r"p(\mathbf{w}, \beta \mid \mathbf{t})": lambda w, beta, t: posterior(w, beta),
    }
    m_N, S_N, a_N, b_N = after.values()
    root = math.sqrt(np.linalg.det(S_N))
    g = root * stats.multivariate_normal.pdf(line["bold_w"], m_N, S_N / line["beta"])
    c = heads[EVIDENCE] * b_N**a_N / math.gamma(a_N) / root
    symbols = {**line, **after, "c": c, "g": g}
    for formula in ("two-squares-for-evidence", "constant-and-shape-for-evidence"):
        holds(formula, using=page.defines("write q ="), **symbols)
    holds("3.118", heads, **symbols)
    holds("3.119", heads, **symbols)
    holds("normal-gamma-joint-for-evidence", heads, **symbols)
    holds("normal-gamma-posterior-for-evidence", heads, **symbols)
    holds("evidence-as-ratio-of-constants", heads, **symbols)


@numeric("weights-integral-for-evidence", "precision-integral-for-evidence")
@settings(max_examples=3)
@given(line=lines())
def test_the_two_integrals(line):
    after, beta = updated(line), line["beta"]
    shape = [*page.defines("write q ="), r"g = (\beta / 2\pi)^{M/2} e^{-\beta q / 2}"]
    weights = Space(after["bold_m_N"], after["bold_S_N"] / beta, order=4)
    holds("weights-integral-for-evidence", using=shape, bold_w=weights, beta=beta, M=2, **after)
    holds("precision-integral-for-evidence", **after)


# What the prose and the figures say.


def test_three_models_by_counting():
    low, high = page.reads("whole number from {} to {}, with")
    readings = page.reads("The readings are {*}. Only")
    errors = range(int(low), int(high) + 1)
    page.says("with all {} equally likely", len(errors))
    assert list(readings) == list(pb.datasets.three_points()[1])

    def likelihood(w):
        return math.prod(Fraction(t - w in errors, len(errors)) for t in readings)

    fitting = [w for w in range(-9, 30) if likelihood(w)]
    page.says("namely {*}. Each", fitting)
    page.says("Each of them has likelihood {}", likelihood(fitting[0]))
    sizes = [int(row[0]) for row in page.table("Values allowed")]
    evidence = [sum(map(likelihood, range(size))) / size for size in sizes]
    rows = [
        [size, sum(w < size for w in fitting), value, value / sum(evidence)]
        for size, value in zip(sizes, evidence, strict=True)
    ]
    page.table("Values allowed", rows)
    page.says("its evidence is {} times smaller", evidence[1] / evidence[2])


def test_the_two_widths(program):
    run = program("two_widths")
    width = run.high - run.low
    page.says("The readings {*}, now with ... variance {}", run.readings, run.noise_variance)
    page.says("flat prior of width {}", width)

    def likelihood(w):
        return gaussian(run.readings, w, run.noise_variance).prod()

    evidence = integrate.quad(likelihood, run.low, run.high)[0] / width
    page.says("Its width is {}, so ... is {}", run.width, evidence / likelihood(run.peak))


def test_the_middle_model_wins(program):
    run = program("three_models")
    page.says("plus Gaussian noise of variance {}", run.noise_variance)
    page.says("prior variances {*}. At", run.prior_variances)
    evidence = [model.pdf(run.observed) for model in run.models]
    page.says("observed target {}, their evidences are {*}", run.observed, evidence)
    simple, middle, _ = run.models
    level = optimize.brentq(lambda t: simple.pdf(t) - middle.pdf(t), 0, 4)
    page.says("beat it in {} of", 2 * stats.norm.sf(level))
    divergence = integrate.quad(lambda t: special.rel_entr(simple.pdf(t), middle.pdf(t)), -9, 9)
    page.says("two models above it is {}", divergence[0])


def three_curves(alpha, beta=1):
    t, x = page.reads("on the targets {*} at the inputs {*}, with")
    bases = map(pb.PolynomialBasis, range(3))
    return [pb.fit_bayesian(x, t, basis=b, alpha=float(alpha), beta=float(beta)) for b in bases]


def probabilities(models):
    return special.softmax([model.log_evidence for model in models])


def test_the_fit_rises_and_the_occam_term_falls(program):
    ln_evidence, fit = np.transpose(program("three_curves").rows)
    assert np.all(np.diff(fit) > 0) and np.all(np.diff(ln_evidence - fit) < 0)
    precision = page.reads(r"with \alpha = \beta = {}")
    models, figure = three_curves(precision, precision), program("mixture")
    assert ln_evidence == approx([model.log_evidence for model in models])
    assert figure.posterior == approx(probabilities(models))
    page.says("with posterior probabilities {} and {}", *figure.posterior[1:])
    means = [model.predictive(figure.new_input).mean for model in models[1:]]
    page.says("At the input {} they predict {} and {}", figure.new_input, *means)
    page.says("The prediction at the input {}", figure.new_input)


def test_the_winner_depends_on_the_prior():
    alphas = [row[0] for row in page.table("Parabola")]
    rows = [[alpha, *probabilities(three_curves(alpha))] for alpha in alphas]
    page.table("Parabola", rows)
    assert [np.argmax(row[1:]) for row in rows] == [2, 1, 0]
    wider = page.reads("making the prior {} times wider")
    pairs = zip(three_curves(1e-6), three_curves(1e-6 / wider**2), strict=True)
    for M, (before, after) in enumerate(pairs, 1):
        page.says(r"by about ... \approx {}", (before.log_evidence - after.log_evidence) / M)


def test_the_three_points_with_unknown_noise():
    one = float(page.reads("and a_0 = b_0 = {}"))
    line = {"bold_Phi": [[1, 0], [1, 1], [1, 2]], "bold_t": [1, 2, 4], "a_0": one, "b_0": one}
    line |= {"bold_m_0": [0, 0], "bold_S_0": np.eye(2)}
    page.holds("and a_0 =", a_0=line["a_0"], b_0=line["b_0"])
    _, S, a, b = updated(line).values()
    values = map(approx, (a, b, np.linalg.det(S)))
    page.says(r"Then a_N = {}, b_N = {} and \det \mathbf{S}_N = {}", *values)
    page.says("The log evidence is {}", unknown_noise(line).log_evidence)


def test_the_problems(answers):
    prior, factor = page.reads("has prior probability {}, and its evidence is {} times")
    first, second = prior * factor, 1 - prior
    page.says("prior odds are {}, so the posterior odds are {}", prior / second, first / second)
    assert first / (first + second) == answers.posterior_of_a_model()["answer"]
    extra, narrowing = page.reads("has {} more parameters ... is {} times narrower")
    page.says("divides the evidence by {}", narrowing)
    assert narrowing**extra == answers.gain_that_pays()["answer"]
