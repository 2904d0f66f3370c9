"""What the live figures of chapter 1 should show."""

import math

import mpmath
import numpy as np
from scipy import integrate, stats


def sine(n):
    x = np.linspace(0, 1, int(n))
    return x, np.sin(2 * np.pi * x) + np.random.default_rng(192).normal(0, 0.3, len(x))


def overfitting(M, N, ln_lambda):
    """The normal equations, with enough digits to spare."""
    x, t = sine(N)
    with mpmath.workdps(50):
        Phi = np.array([[mpmath.mpf(value) ** j for j in range(int(M) + 1)] for value in x])
        A = Phi.T @ Phi + math.exp(ln_lambda) * np.eye(int(M) + 1)
        w = [float(each) for each in mpmath.lu_solve(A.tolist(), (Phi.T @ t).tolist())]
    curve, rng = np.polynomial.Polynomial(w), np.random.default_rng(1)
    x_new = np.sort(rng.uniform(0, 1, 100))
    t_new = np.sin(2 * np.pi * x_new) + rng.normal(0, 0.3, 100)
    training, test = (np.mean((curve(a) - b) ** 2) ** 0.5 for a, b in [(x, t), (x_new, t_new)])
    return {"training": training, "test": test, "weights": w}, ("fit", curve)


def bayesian_fit(N, alpha, beta):
    """Condition the joint Gaussian of the targets, with no weights in sight."""
    x, t = (values[[4, 2, 7, 5, 1, 8, 3, 6, 0, 9][: int(N)]] for values in sine(10))

    def kernel(a, b):
        return sum(np.multiply.outer(a, b) ** j for j in range(10)) / alpha

    def std(at):
        explained = kernel(at, x) @ np.linalg.solve(C, kernel(x, at))
        return math.sqrt(kernel(at, at) + 1 / beta - explained)

    C = kernel(x, x) + np.eye(len(x)) / beta
    evidence = stats.multivariate_normal(cov=C).logpdf(t) if N else 0
    shown = {"middle": std(0.5), "edge": std(1.0), "evidence": evidence}
    return shown, ("mean", lambda at: kernel(at, x) @ np.linalg.solve(C, t))


def screening(prevalence, sensitivity, false_positive, results):
    ill, well = 10_000 * prevalence, 10_000 * (1 - prevalence)
    for result in results:
        ill *= sensitivity if result == "+" else 1 - sensitivity
        well *= false_positive if result == "+" else 1 - false_positive
    return {"ill": ill, "well": well, "posterior": 100 * ill / (ill + well)}, None


def change_of_variables(bend, stretch):
    # The density of y peaks at x = −bend.
    return {"mode": 1 + stretch * math.expm1(-(bend**2)) / bend if bend else 1, "image": 1}, None


def variance_bias(N):
    """The mean square less the squared mean, of the same draws."""
    draws = np.random.default_rng(0).standard_normal((10_000, int(N)))
    average = np.mean(draws**2) - np.mean(draws.mean(axis=1) ** 2)
    shown = {"average": average, "theory": 1 - 1 / N, "corrected": average / (1 - 1 / N)}
    return shown, ("truth", stats.norm.pdf)


def covariance(tilt, bend):
    # x is symmetric about zero, so it is uncorrelated with its square.
    x = np.linspace(-1, 1, 17)
    dependence = tilt**2 * x.var() + 4 * bend**2 * np.var(x**2)
    shown = {"covariance": tilt * x.var(), "dependence": dependence}
    return shown, ("conditional_mean", lambda x: tilt * x + bend * (2 * x**2 - 1))


def thin_shell(D, epsilon):
    return {"in_shell": 100 * (1 - (1 - epsilon) ** D)}, ("inside", lambda r: r**D)


def decision_threshold(threshold, miss_loss):
    def mistakes(cut):
        return 0.3 * stats.norm.cdf(cut, 2), 0.7 * stats.norm.sf(cut)

    def loss(cut):
        return np.dot([miss_loss, 1], mistakes(cut))

    miss, alarm = mistakes(threshold)
    shown = {"miss": miss, "false_alarm": alarm, "mistake": miss + alarm, "loss": loss(threshold)}
    return shown, ("losses", loss, np.log)


def kl_directions(mean, std):
    """Adaptive quadrature for the mixture's logarithm, and closed forms for the Gaussian's."""

    def expected_log_p(centre, width):
        def integrand(z):
            x = centre + width * z
            log_p = np.logaddexp(-2 * (x + 2) ** 2, -2 * (x - 2) ** 2) - math.log(2 * math.pi) / 2
            return math.exp(-(z**2) / 2) / math.sqrt(2 * math.pi) * log_p

        return integrate.quad(integrand, -9, 9, points=[-centre / width])[0]

    log_scale = math.log(2 * math.pi * std**2) / 2
    forward = expected_log_p(2, 0.5) + log_scale + (4.25 + mean**2) / (2 * std**2)
    reverse = -log_scale - 0.5 - expected_log_p(mean, std)
    return {"forward": forward, "reverse": reverse}, ("q", stats.norm(mean, std).pdf)
