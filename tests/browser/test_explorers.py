"""Move every slider, and compare what is shown with a computation made here."""

import math
import re
from fractions import Fraction

import numpy as np
import pytest
from playwright.sync_api import expect
from scipy import integrate, stats

import prmlbook as pb
from tests.browser.harness import PHONE
from tests.project import BOOK

PAGES = {
    item.target.rpartition("/")[2]: item.page.removesuffix(".md") + "/"
    for item in BOOK.items()
    if getattr(item, "kind", "") == "explorer" and item.page != "index.md"
}


def overfitting(M, N, ln_lambda):
    x, t = pb.datasets.sine(int(N))
    basis = pb.PolynomialBasis(int(M))
    curve = pb.fit_least_squares(x, t, basis=basis, penalty=math.exp(ln_lambda))
    test = curve.rms_error(*pb.datasets.sine_test())
    return {"training": curve.rms_error(), "test": test, "weights": curve.weights}, ("fit", curve)


def bayesian_fit(N, alpha, beta):
    posterior = pb.Posterior.prior(basis=pb.PolynomialBasis(9), alpha=alpha, beta=beta)
    x, t = pb.datasets.sine()
    for n in [4, 2, 7, 5, 1, 8, 3, 6, 0, 9][: int(N)]:
        posterior = posterior.update(x[n], t[n])
    shown = {"edge": posterior.predictive(1).std, "evidence": posterior.log_evidence}
    return shown, ("mean", lambda x: posterior.predictive(x).mean)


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
    samples = pb.Gaussian().sample((10_000, int(N)), rng=0)
    average, corrected = (samples.var(axis=1, ddof=ddof).mean() for ddof in (0, 1))
    return {"average": average, "corrected": corrected}, ("truth", stats.norm.pdf)


def covariance(tilt, bend):
    x = pb.Discrete({Fraction(k, 8): 1 for k in range(-8, 9)})
    shown = {"covariance": tilt * x.variance}
    return shown, ("conditional_mean", lambda x: tilt * x + bend * (2 * x**2 - 1))


def thin_shell(D, epsilon):
    return {"in_shell": 100 * (1 - (1 - epsilon) ** D)}, ("inside", lambda r: r**D)


def decision_threshold(threshold, miss_loss):
    miss, alarm = 0.3 * stats.norm.cdf(threshold, 2), 0.7 * stats.norm.sf(threshold)
    return {"miss": miss, "mistake": miss + alarm, "loss": miss_loss * miss + alarm}, None


def kl_directions(mean, std):
    x, q = np.linspace(-30, 30, 6001), stats.norm(mean, std)
    log_p = np.logaddexp(stats.norm.logpdf(x, -2, 0.5), stats.norm.logpdf(x, 2, 0.5)) - np.log(2)
    gap = log_p - q.logpdf(x)
    forward, reverse = integrate.trapezoid([np.exp(log_p) * gap, -q.pdf(x) * gap], x)
    return {"forward": forward, "reverse": reverse}, ("q", q.pdf)


def settings(figure):
    chosen = figure.locator("input").evaluate_all(
        "inputs => inputs.map((i) => [i.name, JSON.parse(i.dataset.values)[i.value]])"
    )
    return {name: value if name == "results" else float(value) for name, value in chosen}


def assert_shows(figure, numbers, line):
    for name, value in numbers.items():
        text = figure.locator(f"[data-readout={name}]").inner_text()
        shown = re.sub("[%,]", "", text).replace("−", "-").split(";")
        last_place = 10.0 ** -len(shown[0].partition(".")[2])
        expected = np.asarray(value, dtype=float)
        np.testing.assert_allclose(np.array(shown, dtype=float), expected, atol=0.51 * last_place)
    if line:
        assert_draws(figure.locator(f"[data-mark={line[0]}]"), line[1])


def assert_draws(path, function):
    """Read the line's pixels back into numbers. Each lies within a pixel of the function."""
    panel = path.locator("..")
    left, right, low, high = map(float, panel.get_attribute("data-limits").split())
    across = (right - left) / float(panel.get_attribute("width"))
    up = (high - low) / float(panel.get_attribute("height"))
    steps = np.array(re.findall(r"-?\d+", path.get_attribute("d")), dtype=float).reshape(-1, 2)
    x, y = ((left, high) + steps.cumsum(axis=0) * (across, -up)).T
    nearby = np.array([function(x + shift * across) for shift in (-0.6, 0, 0.6)])
    inside = (nearby.min(axis=0) - up <= y) & (y <= nearby.max(axis=0) + up)
    assert len(x) > 10
    assert inside[(low < y) & (y < high)].all()


def opened(page, name, query=""):
    page.goto(f"en/{PAGES[name]}{query}")
    figure = page.locator(f".explorer[data-name={name}]")
    figure.scroll_into_view_if_needed()
    expect(figure).to_have_attribute("data-ready", "")
    return figure


@pytest.mark.parametrize("name", PAGES)
def test_each_slider_shows_what_the_mathematics_gives(page, name):
    figure, oracle = opened(page, name), globals()[name]
    assert_shows(figure, *oracle(**settings(figure)))
    for slider in figure.locator("input").all():
        for key in ["End", "Home", "ArrowRight"]:
            slider.press(key)
            assert_shows(figure, *oracle(**settings(figure)))


def test_the_address_carries_the_settings_to_another_reader(visitor):
    lecturer, student = visitor(), visitor()
    figure = opened(lecturer, "overfitting")
    figure.locator("[name=M]").fill("3")
    figure.locator("[name=N]").press("End")
    student.goto(lecturer.url)
    linked = student.locator(".explorer[data-ready]")
    expect(linked).to_be_in_viewport()
    assert_shows(linked, *overfitting(M=3, N=100, ln_lambda=-math.inf))


def test_a_setting_that_does_not_exist_is_ignored(page):
    figure = opened(page, "overfitting", "?overfitting.M=<b>&overfitting.N=15")
    assert settings(figure) == {"M": 9, "N": 15, "ln_lambda": -math.inf}


def test_a_slider_answers_to_touch(visitor):
    figure = opened(visitor(viewport=PHONE, has_touch=True, is_mobile=True), "overfitting")
    figure.locator("[name=M]").tap(position={"x": 4, "y": 15})
    assert_shows(figure, *overfitting(M=0, N=10, ln_lambda=-math.inf))


def test_a_figure_loads_only_when_it_is_near(page):
    page.goto(f"en/{PAGES['overfitting']}", wait_until="networkidle")
    assert not [url for url in page.fetched if "explorers/" in url]


def test_without_javascript_there_is_a_still_figure(visitor):
    page = visitor(java_script_enabled=False)
    page.goto(f"en/{PAGES['overfitting']}")
    figure = page.locator(".explorer")
    expect(figure.locator("input").first).to_be_hidden()
    assert_shows(figure, *overfitting(M=9, N=10, ln_lambda=-math.inf))
