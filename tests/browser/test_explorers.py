"""Move every slider, and compare what is shown with a computation made here.

None of them calls `prmlbook`, and each takes another route than the figure's own code.
"""

import math
import re

import mpmath
import numpy as np
import pytest
from playwright.sync_api import expect
from scipy import integrate, stats

from tests.browser.harness import PHONE
from tests.project import BOOK

PAGES = {
    item.target.rpartition("/")[2]: item.page.removesuffix(".md") + "/"
    for item in BOOK.items()
    if getattr(item, "kind", "") == "explorer" and item.page != "index.md"
}
FAILURES = [
    lambda route: route.abort(),
    lambda route: route.fulfill(status=503, body="{}"),
    lambda route: route.fulfill(body="<p>Sign in to this network</p>"),
]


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
        assert_draws(figure.locator(f"[data-mark={line[0]}]"), *line[1:])


def assert_draws(path, function, scale=np.asarray):
    """Read the line's pixels back into numbers. Each lies within a pixel of the function."""
    panel = path.locator("..")
    left, right, low, high = map(float, panel.get_attribute("data-limits").split())
    low, high = scale([low, high])
    across = (right - left) / float(panel.get_attribute("width"))
    up = (high - low) / float(panel.get_attribute("height"))
    steps = np.array(re.findall(r"-?\d+", path.get_attribute("d")), dtype=float).reshape(-1, 2)
    x, y = ((left, high) + steps.cumsum(axis=0) * (across, -up)).T
    nearby = scale([function(x + shift * across) for shift in (-0.6, 0, 0.6)])
    inside = (nearby.min(axis=0) - up <= y) & (y <= nearby.max(axis=0) + up)
    assert len(x) > 10
    assert inside[(low < y) & (y < high)].all()


def forgive_failed_requests(page):
    page.faults[:] = [fault for fault in page.faults if "Failed to load resource" not in fault]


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


def test_back_and_forward_keep_the_figure_and_the_address_together(page):
    figure = opened(page, "overfitting")
    for order in "35":
        page.evaluate(f"location.hash = 'before-{order}'")
        figure.locator("[name=M]").fill(order)
    for move, order in [(page.go_back, 3), (page.go_back, 9), (page.go_forward, 3)]:
        move()
        expect(figure.locator("[name=M]")).to_have_value(str(order))
        assert re.findall(r"overfitting\.M=(\d)", page.url) == ([] if order == 9 else [str(order)])
        assert_shows(figure, *overfitting(M=order, N=10, ln_lambda=-math.inf))


def test_a_shared_setting_that_fails_to_load_says_so_and_tries_again(page):
    for failure in FAILURES:
        page.route("**/explorers/*", failure, times=1)
    query = "?overfitting.M=3&overfitting.N=15&overfitting.ln_lambda=-18"
    page.goto(f"en/{PAGES['overfitting']}{query}#explorer-overfitting")
    figure = page.locator(".explorer")
    for _ in FAILURES:
        expect(figure.locator("[role=alert]")).to_contain_text("could not be loaded")
        figure.locator("[role=alert] button").click()
    expect(figure).to_have_attribute("data-ready", "")
    expect(figure.locator("[role=alert]")).to_have_count(0)
    assert_shows(figure, *overfitting(M=3, N=15, ln_lambda=-18))
    forgive_failed_requests(page)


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
