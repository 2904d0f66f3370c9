"""Move every slider, and compare what is shown with the function of that name in `oracles/`.

It returns the readouts, and a line's mark with its function. None of them calls `prmlbook`, and
each takes another route than the figure's own code.
"""

import math
import re
import runpy
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.harness import PHONE
from tests.browser.oracles.ch1 import overfitting
from tests.project import BOOK

PAGES = {
    item.target.rpartition("/")[2]: item.page.removesuffix(".md") + "/"
    for item in BOOK.items()
    if getattr(item, "kind", "") == "explorer" and item.page != "index.md"
}
ORACLES = {
    name: function
    for path in Path(__file__).with_name("oracles").glob("*.py")
    for name, function in runpy.run_path(str(path)).items()
    if name in PAGES
}
FAILURES = [
    lambda route: route.abort(),
    lambda route: route.fulfill(status=503, body="{}"),
    lambda route: route.fulfill(body="<p>Sign in to this network</p>"),
]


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
    figure, oracle = opened(page, name), ORACLES[name]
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


def test_a_tall_picture_and_its_sliders_fit_a_laptop_window(visitor):
    figure = opened(visitor(viewport={"width": 1280, "height": 720}), "conditional_slice")
    picture, sliders = (
        figure.locator(part).bounding_box() for part in (".picture", ".explorer-controls")
    )
    header = figure.page.locator(".md-header").bounding_box()
    assert sliders["y"] + sliders["height"] - picture["y"] <= 720 - header["height"]
