"""Section 1.3: cross-validation and the information criteria."""

import itertools
import math
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import optimize, stats

import prmlbook as pb
from bookkit.checker import Joint
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.regression import floats, problems
from tests.identities.section import section
from tests.identities.verbal import means

page = section(__file__)
LIKELIHOOD = r"p(\mathcal{D} \mid \mathbf{w}_{\mathrm{ML}})"
HAT = (
    r"\mathbf{H} = \boldsymbol{\Phi} (\boldsymbol{\Phi}^{\mathsf{T}} \boldsymbol{\Phi})^{-1}"
    r" \boldsymbol{\Phi}^{\mathsf{T}}"
)
few = settings(max_examples=15)


def left_out_predictions(problem, penalty):
    """Each point's prediction from a fit that really was made without it."""
    x, t, basis = floats(problem.inputs), floats(problem.targets), pb.PolynomialBasis(problem.M)
    fits = (
        pb.fit_least_squares(np.delete(x, n), np.delete(t, n), basis=basis, penalty=float(penalty))
        for n in range(len(x))
    )
    return [fit(x_n) for fit, x_n in zip(fits, x, strict=True)]


def noisy_fit(problem):
    """The least-squares curve, and its likelihood as a product of densities."""
    curve = problem.least_squares()
    assume(curve.error > 1e-6)
    densities = curve.predictive(floats(problem.inputs)).pdf(floats(problem.targets))
    return curve, {LIKELIHOOD: math.prod(densities)}


@definition("cross-validation-error")
@few
@given(problem=problems(), penalty=some.positives())
def test_cross_validation_error_is_the_librarys(problem, penalty):
    scores = pb.cross_validate(
        floats(problem.inputs),
        floats(problem.targets),
        bases=[pb.PolynomialBasis(problem.M)],
        penalties=[float(penalty)],
        folds=len(problem.inputs),
    )
    hat_t = left_out_predictions(problem, penalty)
    holds("cross-validation-error", E_CV=scores.rms_error, hat_t=hat_t, **problem.symbols)


def fitted_values_and_hat_matrix(problem, penalty):
    """Column m of the hat matrix is the fit to a target of 1 at point m and 0 elsewhere."""
    x, basis = floats(problem.inputs), pb.PolynomialBasis(problem.M)
    columns = [
        pb.fit_least_squares(x, unit, basis=basis, penalty=float(penalty))(x)
        for unit in np.eye(len(x))
    ]
    return {"bold_y": problem.least_squares(penalty)(x), "bold_H": np.transpose(columns)}


@numeric("hat-matrix", "one-target-moved", "leave-one-out-shortcut")
@few
@given(problem=problems(), penalty=some.positives() | st.just(0))
def test_one_fit_gives_every_left_out_prediction(problem, penalty):
    symbols = problem.symbols | fitted_values_and_hat_matrix(problem, penalty)
    holds("hat-matrix", lambda_=penalty, **symbols)
    symbols |= {"hat_t": left_out_predictions(problem, penalty), "n": range(1, symbols["N"] + 1)}
    holds("one-target-moved", **symbols)
    holds("leave-one-out-shortcut", **symbols)


@exact("optimism")
@settings(max_examples=6)
@given(H=some.matrices(2), truth=some.vectors(2), size=some.positives())
@example(H=[[2, 1, 0], [3, -1, 2], [1, 4, 5]], truth=np.array([1, 2, 4], dtype=object), size=2)
def test_training_error_is_optimistic_by_twice_the_leverages(H, truth, size):
    # Lopsided noise with mean 0 and variance 2 size^2: nothing here needs a Gaussian,
    # nor anything of H but that it is fixed.
    noise = {-size: 2, 2 * size: 1}
    targets = {
        tuple(truth + draws): math.prod(noise[draw] for draw in draws)
        for draws in itertools.product(noise, repeat=len(truth))
    }
    holds(
        "optimism",
        Joint("bold_t", targets) * Joint("bold_u", targets),
        using=[
            *page.defines("so that the fitted values are"),
            r"G = \sum_{n=1}^{N} \mathbb{E}[(y_n - u_n)^2 - (y_n - t_n)^2]",
        ],
        bold_H=H,
        N=len(truth),
        sigma_sq=2 * size**2,
    )


@exact("leverages-count-parameters")
@few
@given(problem=problems())
def test_leverages_add_up_to_the_number_of_coefficients(problem):
    holds("leverages-count-parameters", using=HAT, k=problem.M + 1, **problem.symbols)


@definition("1.73", "bic")
@few
@given(problem=problems())
def test_criteria_are_the_librarys(problem):
    curve, likelihood = noisy_fit(problem)
    holds("1.73", likelihood, AIC=curve.aic, k=problem.M + 2)
    holds("bic", likelihood, BIC=curve.bic, k=problem.M + 2, N=len(problem.inputs))


@numeric("best-log-likelihood")
@few
@given(problem=problems())
def test_best_log_likelihood_depends_only_on_the_rms_error(problem):
    curve, likelihood = noisy_fit(problem)
    N = len(problem.inputs)
    holds("best-log-likelihood", likelihood, beta_ML=curve.beta, E_RMS=curve.rms_error(), N=N)


MEAN = r"w = \frac{1}{N} \sum_{m=1}^{N} t_m"


@exact("left-out-mean")
@few
@given(t=some.sized(some.vectors, (3, 4)))
def test_leave_one_out_for_a_constant(t):
    N = len(t)
    hat_t = [np.delete(t, n).mean() for n in range(N)]
    holds("left-out-mean", using=MEAN, bold_t=t, hat_t=hat_t, N=N, n=range(1, N + 1))


@exact("expected-leave-one-out", "expected-new-error")
@settings(max_examples=6)
@given(N=st.sampled_from([3, 4, 2]), size=some.positives())
def test_expected_errors_of_a_constant(N, size):
    target = {1 - size: 2, 1 + 2 * size: 1}
    p = Joint("t", target).sample("bold_t", N) * Joint("u", target)
    score = (
        r"E_{\mathrm{CV}}^2 = \frac{1}{N} \sum_{n=1}^{N}"
        r" (\frac{1}{N - 1} (\sum_{m=1}^{N} t_m - t_n) - t_n)^2"
    )
    symbols = {"using": [MEAN, score], "N": N, "sigma_sq": 2 * size**2}
    holds("expected-leave-one-out", p, **symbols)
    holds("expected-new-error", p, **symbols)


# What the prose and the figures say.


def fit(x, t, M):
    return pb.fit_least_squares(floats(x), floats(t), basis=pb.PolynomialBasis(M))


def held_out_misses(x, t, M, folds):
    """Prediction minus target, from one plain numpy fit without each fold."""
    x, t = floats(x), floats(t)
    curves = [np.polynomial.Polynomial.fit(np.delete(x, f), np.delete(t, f), M) for f in folds]
    return np.hstack([curve(x[f]) - t[f] for curve, f in zip(curves, folds, strict=True)])


def left_out_misses(x, t, M):
    return held_out_misses(x, t, M, np.arange(len(x))[:, None])


def rms(misses):
    return math.sqrt(np.mean(misses**2))


def hat_matrix(x, M):
    """The projection on to the polynomials of order M."""
    Q = np.linalg.qr(np.vander(floats(x), M + 1))[0]
    return Q @ Q.T


def test_the_best_of_many_coins_only_looks_good(program):
    run = program("lucky_winner")
    page.says("answer {} yes-or-no ... give it {} new questions", run.cases, run.cases)
    page.says("candidates grows from {} to {}", run.tried[0], run.tried[-1])
    page.says("averages are over {} repetitions", run.repeats)
    at_most = stats.binom.cdf(range(run.cases), run.cases, 0.5)
    best = [np.mean(1 - at_most**K) for K in run.tried]
    assert run.claimed == approx(best, abs=0.005)
    page.says("validation accuracy climbs from {} to nearly {}", best[0], best[-1])
    for accuracy in run.real:
        page.says("test accuracy stays at {}", approx(accuracy, abs=0.005))
    K = run.tried.index(page.reads("the best of {} coins"))
    page.says("scores {} on the validation questions and {} on", run.claimed[K], run.real[K])
    one = program("best_of_many")
    assert (one.candidates, one.questions) == (run.tried[K], run.cases)
    scores = one.validation[one.winner].mean(), one.test[one.winner].mean()
    page.says("scores {} on the validation questions and {} on", *scores)


def test_each_run_leaves_out_one_fold(program):
    run = program("folds")
    runs, folds = len(run.ax.get_yticks()), len(run.ax.get_xticks())
    training = [text.get_text() for text in run.ax.texts].count("train")
    page.says("A grid of {} runs by {} folds", runs, folds)
    page.says("the other {} are marked train", training / runs)
    page.says("with S = {}. Each ... uses {} of the data", folds, training / (runs * folds))
    page.holds("divide them into {} groups", S=run.S, equals=folds)
    page.holds("Then make {} runs", S=run.S, equals=runs)
    page.holds("The {} fits made for scoring", S=run.S, equals=runs)
    page.holds("Every candidate is fitted {} times", S=run.S, equals=runs)
    page.says("all the folds but {} and", folds - training / runs)


def test_leave_one_out_by_hand():
    points = page.reads("a constant or a line to {*}?")
    x, t = floats(points).T
    constant, line = (left_out_misses(x, t, M) for M in (0, 1))
    rows = zip(points, t + constant, constant, t + line, line, strict=True)
    page.table("Left out | Constant predicts | Error | Line predicts | Error", rows)
    page.says("the other {} targets, and ... the other {} points", len(x) - 1, len(x) - 1)
    page.holds("The mean squared error, {}, is", E_CV=rms(line), equals=np.mean(line**2))
    squares = np.mean(constant**2), np.mean(line**2)
    page.says("is {} for the constant and {} for the line, so we choose the line", *squares)
    assert squares[1] < squares[0]
    page.says("mean squared error is only {}", fit(x, t, 1).rms_error() ** 2)


def test_five_folds_in_plain_numpy_agree_with_the_library(program):
    run = program("cross_validation")
    page.says("Here is {}-fold cross-validation of a cubic on {} noisy", run.S, run.N)
    assert run.M == 3
    assert run.E_cv == approx(run.scores.rms_error)


def test_the_candidates_multiply():
    orders, penalties, folds = page.reads("{} orders and {} regularisation ... with {} folds")
    fits = orders * penalties * folds
    page.says("make {} candidates, or {} fits", orders * penalties, fits)
    page.says("values makes it {}", fits * page.reads("setting with {} values"))


@settings(max_examples=8)
@given(problem=problems(), penalty=some.positives())
def test_a_point_put_back_on_the_curve_does_not_move_it(problem, penalty):
    curve, hat_t = problem.least_squares(penalty), left_out_predictions(problem, penalty)
    symbols = problem.symbols | fitted_values_and_hat_matrix(problem, penalty)
    symbols |= {"hat_t": hat_t, "bold_w_star": curve.weights, "n": 2}
    page.holds("The fitted values", y=lambda x, w: problem.phi(x) @ w, **symbols)
    page.holds("form the vector", **symbols)

    def with_second_target(target):
        targets = [problem.targets[0], target, *problem.targets[2:]]
        return replace(problem, targets=targets).least_squares(penalty)(float(problem.inputs[1]))

    target, fitted = problem.targets[1], symbols["bold_y"][1]
    raised = with_second_target(target + page.reads("when t_n rises by {}"))
    page.holds("Its diagonal entry {}", equals=raised - fitted, **symbols)
    unmoved = with_second_target(hat_t[1])
    page.holds("with target {} in place of t_n", equals=unmoved, **symbols)
    page.holds("value at x_n is still {}", equals=unmoved, **symbols)
    phrase = "target raised by {}, which raises {} by {} times as much"
    means(page, phrase, "#2 + #3 #1 = c", c=unmoved, **symbols)
    phrase = "Subtract {} from both sides, gather the terms in {}"
    means(page, phrase, "(1 - H_{nn}) #2 = y_n - #1", **symbols)


def test_leave_one_out_has_no_answer_for_an_interpolating_fit():
    M, N = page.reads("as with M = {}, {} points and no regularisation")
    x, t = pb.datasets.sine(N)
    symbols = {"bold_H": hat_matrix(x, M), "bold_t": t, "n": range(1, N + 1)}
    page.holds("The division fails if", **symbols)
    page.holds("then says that", bold_y=fit(x, t, M)(x), tolerance=1e-6, **symbols)
    with pytest.raises(ValueError, match="distinct"):
        pb.leave_one_out(x, t, bases=[pb.PolynomialBasis(M)])


def test_one_fit_gives_the_same_misses(program):
    run = program("one_fit")
    misses = left_out_misses(run.x, run.t, run.M)
    assert run.misses == approx(misses)
    page.says("For the line fitted to {*}, one fit", np.column_stack([run.x, run.t]))
    page.says("all {} leave-one-out errors, {*}, and so", len(misses), misses)
    page.holds("and so E_", E_CV=rms(misses))


# Lopsided noise at three inputs, measured twice.
NOISE, TRUTH = {-1: 3, 3: 1}, np.array([1, 2, 5])
TARGETS = {
    tuple((TRUTH + draws).tolist()): math.prod(NOISE[draw] for draw in draws)
    for draws in itertools.product(NOISE, repeat=len(TRUTH))
}
VARIANCE = pb.Discrete(NOISE).variance


def test_only_a_targets_own_noise_has_a_covariance_with_it():
    p = Joint("bold_t", TARGETS) * Joint("bold_u", TARGETS)
    symbols = {"n": range(1, 3), "m": range(1, 3), "sigma_sq": VARIANCE}
    page.says("independent, with mean {} and", pb.Discrete(NOISE).mean)
    page.holds("and variance {}. Fit", equals=VARIANCE, **symbols)
    means(page, "In the last step, {} has mean {}", r"\mathbb{E}[#1] = #2", p, **symbols)
    # This step needs only equal means, and independence would hide a slip in its second term.
    linked = Joint("bold_t bold_u", {((3, 1), (1, 2)): 1, ((0, 7), (2, 6)): 1})
    page.holds("the expectation is {}", linked, equals=r"\mathbb{E}[t_m (t_n - u_n)]", **symbols)
    old, new = r"\operatorname{cov}[t_m, t_n]", r"\operatorname{cov}[t_m, u_n]"
    page.holds("the second term is always {}", p, equals=new, **symbols)
    page.holds("the first is {} unless", p, equals=old, n=1, m=2)
    page.holds("the first is ... unless", n=2, m=2)
    page.holds("when it is the variance {}", p, equals=old, **symbols | {"n": 2, "m": 2})


@settings(max_examples=8)
@given(A=some.matrices(2, 3), B=some.matrices(3, 2))
def test_a_trace_ignores_the_order_of_two_factors(A, B):
    trace = r"\operatorname{Tr}#1 = \operatorname{Tr}#2 = \sum_{i=1}^{2} \sum_{j=1}^{3} #3"
    means(page, "The traces of {} and {} are equal, ... products {}", trace, bold_A=A, bold_B=B)


@pytest.mark.parametrize("M", [0, 1, 2])
def test_the_optimism_is_one_unit_for_each_parameter(M):
    x, basis = np.arange(3.0), pb.PolynomialBasis(M)
    penalty, noise = page.reads(r"with \lambda = {}."), stats.norm(scale=math.sqrt(VARIANCE))
    t, weights = floats(list(TARGETS)), floats(list(TARGETS.values()))
    y = np.array([pb.fit_least_squares(x, row, basis=basis, penalty=penalty)(x) for row in t])

    def new_minus_old(loss):
        """Row i is the fit to the i-th targets, and column j scores it on the j-th."""
        losses = loss(y[:, None] - t).sum(axis=-1)
        return np.average(losses - np.diag(losses)[:, None], weights=np.outer(weights, weights))

    G, optimism = new_minus_old(np.square), -new_minus_old(noise.logpdf)
    k = basis(x).shape[1]
    symbols = {"G": G, "k": k, "sigma_sq": VARIANCE, "using": page.defines("known precision")}
    page.holds("Fit {} coefficients", k=k, equals=M + 1)
    means(page, r"The identity is {}, since \boldsymbol{\Phi} has {}", "#1 = #2 k = k^2", k=k)
    page.holds("Therefore", **symbols)
    page.holds("sum of squares, multiplied by {}", equals=-optimism / G, **symbols)
    page.holds("exceeds that of new data by", **symbols)
    page.says("{} unit for each parameter", optimism / k)


def test_the_criteria_of_a_cubic(program):
    run = program("criteria")
    curve, coefficients = run.curve, len(run.curve.weights)
    assert run.M == 3
    assert [run.aic, run.bic] == approx([curve.aic, curve.bic])
    page.says("a cubic has k = {}, or k = {} if", coefficients, curve.log_likelihood - curve.aic)
    page.says(
        "a cubic fitted to {} noisy ... k = {} for {} coefficients", run.N, run.k, coefficients
    )
    likelihood = {LIKELIHOOD: math.exp(run.log_likelihood)}
    page.holds("the log likelihood, read {}", likelihood, equals=curve.log_likelihood)
    page.holds("calls {} the log likelihood", likelihood, equals=likelihood[LIKELIHOOD])

    symbols = {"N": run.N, "k": run.k, "E_RMS": run.E_rms, "AIC": curve.aic}
    squares = np.sum((curve(run.x) - run.t) ** 2)
    page.holds("By (1.63) and (1.3),", beta_ML=curve.beta, **symbols)
    page.holds(r"and use \ln", beta_ML=curve.beta, **symbols)
    page.holds("and the sum of squares is {}", equals=squares, **symbols)
    at_unit_error = stats.norm.logpdf((curve(run.x) - run.t) / run.E_rms).sum()
    page.holds("and {} rises by more", equals=curve.log_likelihood - at_unit_error, **symbols)

    symbols["p"] = likelihood[LIKELIHOOD]
    means(page, "reports {}, which is {} times", r"#1 = #2 \cdot \mathrm{AIC}", **symbols)
    means(page, "That is {}. Multiply by {}", r"#1 #2 = \mathrm{AIC}", **symbols)
    page.says("cubic's AIC of {} is {} there", curve.aic, 2 * (run.k - curve.log_likelihood))


def test_bic_charges_for_the_width_of_each_parameter():
    lines = {N: fit(*pb.datasets.sine(N), 1) for N in range(4, 12)}
    stricter = [N for N, line in lines.items() if line.bic < line.aic]
    assert stricter == [N for N in lines if page.reads("From N = {} on") <= N]
    N, k = 11, 3
    line, error_of_average = lines[N], np.linalg.norm(np.full(N, 1 / N))
    page.holds("proportional to {}", N=N, equals=error_of_average)
    means(
        page, "The {} shares ... likelihood times {}", "#2 = s^{#1}", s=error_of_average, N=N, k=k
    )
    page.holds("on, {} exceeds", N=N, equals=(line.log_likelihood - line.bic) / k)
    page.says("exceeds {} and BIC is the stricter", (line.log_likelihood - line.aic) / k)


def test_choices_on_the_same_thirty_points(program):
    run = program("comparison")
    for phrase in ("You have {} points", "With {} points, no split", "the same {} points"):
        page.says(phrase, len(run.x))
    assert set(page.reads("have order {}, or {}, or {}?")) <= {b.degree for b in run.bases}
    page.says("keeps every third point")
    assert set(np.diff(np.flatnonzero(run.held))) == {3}
    page.says("to all {} and score it on {} new points", len(run.x), len(run.x_test))
    page.says("{} panels show", run.axes.size)
    page.says("For the {} errors lower is better", len(run.errors))
    training, hold_out, *others = [errors.argmin() for errors in run.errors.values()]
    others += [scores.argmax() for scores in run.scores.values()]
    page.says("Training error picks {}, hold-out picks {}", training, hold_out)
    for choice in others:
        page.says("and the other {} pick {}", len(others), choice)
    poor = np.flatnonzero(run.test > 0.5)
    page.says("reject orders {} to {} and choose {*}", *poor[[0, -1]], sorted({hold_out, *others}))
    page.says("From order {} up the test errors differ little", poor[-1] + 1)
    page.says("with {} points even order {} does little harm", len(run.x), training)
    assert training == len(run.bases) - 1
    assert run.test[poor[-1] + 1 :].max() < 1.1 * run.test.min()
    assert run.test[hold_out] < run.test[others[0]] < run.test[training] < 1.06 * run.test[hold_out]


def test_the_end_points_dominate_leave_one_out_at_order_nine(program):
    run, M = program("comparison"), page.reads("score order {} so badly")
    assert run.errors["leave-one-out"][3:].argmax() + 3 == M
    squares = left_out_misses(run.x, run.t, M) ** 2
    ends = squares[[0, -1]]
    page.says("first or last point ... Those {} errors make up most", len(ends))
    assert ends.sum() > 0.6 * squares.sum()


def test_each_method_needs_so_many_fits(program):
    run, M = program("comparison"), 3
    x, t, N, S = run.x, run.t, len(run.x), page.reads("hold-out error, {}-fold error")
    runs = {
        "hold-out": [np.flatnonzero(run.held)],
        f"{S}-fold": np.array_split(np.random.default_rng(0).permutation(N), S),
        "leave-one-out": np.array_split(np.arange(N), N),
    }
    for name, folds in runs.items():
        assert rms(held_out_misses(x, t, M, folds)) == approx(run.errors[name][M])
    page.says("Hold-out | {} |", len(runs["hold-out"]))
    page.holds("S-fold | {} |", S=S, N=N, equals=len(runs[f"{S}-fold"]))
    for phrase in ("Leave-one-out | {}, or", "the {} runs of leave-one-out"):
        page.holds(phrase, S=S, N=N, equals=len(runs["leave-one-out"]))
    page.holds("The extreme", S=len(runs["leave-one-out"]), N=N)
    page.says("with {} point to a fold", len(runs["leave-one-out"][0]))

    (curve,) = fits = [np.polynomial.Polynomial.fit(x, t, M)]
    residuals = curve(x) - t
    shortcut = rms(residuals / (1 - np.diag(hat_matrix(x, M))))
    aic = stats.norm.logpdf(residuals, scale=rms(residuals)).sum() - (M + 2)
    assert (shortcut, aic) == approx((run.errors["leave-one-out"][M], run.scores["AIC"][M]))
    for phrase in ("or {} with the shortcut", "regression, {} fit gives", "AIC, BIC | {} |"):
        page.says(phrase, len(fits))


def test_criteria_fail_on_small_samples_and_bic_is_simpler_on_large_ones(program):
    counts = program("many_samples").counts
    small, large = sorted({N for N, _ in counts})
    samples = counts[small, "LOO"].sum(), small, counts[large, "LOO"].sum(), large
    page.says("draw {} samples of {} points and {} samples of {} points", *samples)
    for name in ("LOO", "AIC"):
        phrase = "With {} points, leave-one-out and AIC behave ... most often pick order {}"
        page.says(phrase, large, counts[large, name].argmax())
    for name in ("AIC", "BIC"):
        phrase = "With {} points AIC and BIC both ... most common choice is order {}"
        page.says(phrase, small, counts[small, name].argmax())
    assert np.abs(counts[large, "LOO"] - counts[large, "AIC"]).max() <= 2
    page.says("BIC chooses simpler models")
    assert counts[large, "BIC"] @ range(10) < counts[large, "AIC"] @ range(10)
    page.says("mostly picks the cubic")
    assert counts[small, "LOO"][3] > counts[small, "LOO"].sum() / 2


def test_fitting_all_the_samples_at_once_gives_the_librarys_scores(program):
    run, orders = program("many_samples"), range(0, 10, 3)
    for sample in (0, -1):
        x, t = run.samples[sample]
        curves = [fit(x, t, M) for M in orders]
        expected = {
            "LOO": [-np.mean(left_out_misses(x, t, M) ** 2) for M in orders],
            "AIC": [curve.aic for curve in curves],
            "BIC": [curve.bic for curve in curves],
        }
        for name, scores in expected.items():
            assert np.array(run.scores[name])[orders, sample] == approx(scores)


def test_the_problem_about_a_constant(answers):
    t = floats(page.reads("A constant is fitted to the targets {*}"))
    misses, expected = left_out_misses(range(len(t)), t, 0), answers.leave_one_out()
    page.says("The {} predictions are {*}, so the errors are {*}", len(t), t + misses, misses)
    assert (np.mean(misses**2), t.var()) == approx((expected["answer"], expected["training_error"]))
    page.holds("mean squared error, {}?", E_CV=rms(misses), equals=expected["answer"])
    page.holds("That is {}. The question", E_CV=rms(misses), equals=expected["took_the_root"])
    page.says("from the other {} targets only", len(t) - 1)


def test_when_aic_and_bic_disagree():
    orders, N = page.reads("Polynomials of orders {*} are fitted to N = {} points")
    log_likelihoods = floats(page.reads("Their log likelihoods are {*}. Use"))
    # The penalties are the library's, for any data of this size.
    curves = [fit(*pb.datasets.sine(N), M) for M in orders]
    k = np.array([round(curve.log_likelihood - curve.aic) for curve in curves])
    aic = log_likelihoods - k
    bic = log_likelihoods + [curve.bic - curve.log_likelihood for curve in curves]
    page.table("Order | Parameters | AIC | BIC", zip(orders, k, aic, bic, strict=True))
    page.says("The best is order {}", orders[log_likelihoods.argmax()])
    page.holds("The number of parameters is", k=k[2], M=orders[2])
    page.says(
        "AIC chooses order {} and BIC chooses order {}", *(orders[s.argmax()] for s in (aic, bic))
    )
    page.says("The cubic term adds {} to", np.diff(log_likelihoods)[orders.index(3) - 1])
    penalties = [(log_likelihoods[0] - scores[0]) / k[0] for scores in (aic, bic)]
    page.says("AIC subtracts {} and BIC subtracts about {}", *penalties)

    def gain(q):
        return N * (stats.norm.logpdf(q, scale=q) - stats.norm.logpdf(1))

    page.holds("a factor q adds {} to", q=0.9, N=N, equals=gain(0.9))
    for name, penalty in zip(("AIC the factor", "BIC it"), penalties, strict=True):
        q = optimize.brentq(lambda q, penalty=penalty: gain(q) - penalty, 0.5, 1)
        page.says(f"For {name} must be below {{}}", approx(q, abs=5e-5))
        page.says(f"For {name} must be below ... a reduction of {{}}", 1 - q)


def test_the_hint_about_the_other_targets():
    t = [2, 3, 7, 13]
    page.holds("other targets add up to {}", using=MEAN, bold_t=t, N=4, n=1, equals=sum(t[1:]))


def test_the_problem_about_aic(answers):
    N = page.reads("A cubic is fitted to {} noisy points")
    x, t = pb.datasets.sine(N)
    cubic = np.polynomial.Polynomial.fit(x, t, 3)
    log_likelihood = stats.norm.logpdf(t, cubic(x), rms(cubic(x) - t)).sum()
    page.says(rf"giving \ln {LIKELIHOOD} = {{}}", log_likelihood)
    k = log_likelihood - answers.aic()["answer"]
    page.says(r"{} coefficients and \beta make k = {}", len(cubic.coef), k)
    page.says("so AIC is {}", approx(log_likelihood - k, abs=5e-3))
    assert 10 * k < N  # the page requires far more points than parameters
