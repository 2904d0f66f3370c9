"""The live figure whose points the reader places."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import PHONE
from tests.browser.oracles.ch3_own_points import own_points
from tests.browser.test_explorers import assert_shows, opened, settings

PLACE = """(panel, [x, t]) => {
  const [left, right, low, high] = panel.dataset.limits.split(" ").map(Number);
  const point = new DOMPoint(
    panel.width.baseVal.value * (x - left) / (right - left),
    panel.height.baseVal.value * (high - t) / (high - low),
  ).matrixTransform(panel.parentNode.getScreenCTM());
  return [point.x, point.y];
}"""


def place(figure, x, t):
    figure.locator(".picture").scroll_into_view_if_needed()
    return figure.locator("[data-limits]").evaluate(PLACE, [x, t])


def in_address(page):
    written = page.evaluate("new URLSearchParams(location.search).get('own_points.points')")
    numbers = [float(each) for each in written.split("_")]
    return {"x": numbers[::2], "t": numbers[1::2]}


@pytest.mark.parametrize("touch", [False, True])
def test_a_press_adds_or_removes_a_point_and_the_address_carries_it(visitor, touch):
    page = visitor(**{"viewport": PHONE, "has_touch": True, "is_mobile": True} if touch else {})
    figure, press = opened(page, "own_points"), page.touchscreen.tap if touch else page.mouse.click
    for point, count in [((0.9, 1.5), "4"), ((0.25, 1.0), "3")]:
        press(*place(figure, *point))
        expect(figure.locator("[data-readout=count]")).to_have_text(count)
    figure.locator("[name=beta]").press("End")
    points = in_address(page)
    assert points["x"] == [0.1, 0.7, 0.9]
    assert points["t"] == pytest.approx([0.5, -0.9, 1.5], abs=0.03)
    student = visitor()
    student.goto(page.url)
    for shown in (figure, student.locator("#explorer-own-points[data-ready]")):
        assert_shows(shown, *own_points(**settings(figure), **points))


@pytest.mark.parametrize(("touch", "count"), [(False, "4"), (True, "2")])
def test_a_mouse_adds_a_point_beside_another_where_a_finger_removes_it(visitor, touch, count):
    page = visitor(has_touch=touch)
    figure, press = opened(page, "own_points"), page.touchscreen.tap if touch else page.mouse.click
    across, down = place(figure, 0.25, 1.0)
    press(across + 9, down)
    expect(figure.locator("[data-readout=count]")).to_have_text(count)


def test_a_mouse_drags_a_point_and_adds_none(page):
    figure = opened(page, "own_points")
    page.mouse.move(*place(figure, 0.25, 1.0))
    page.mouse.down()
    page.mouse.move(*place(figure, 0.5, -1.5))
    page.mouse.move(1, 1)  # the point stays where the mouse left the picture
    page.mouse.up()
    points = in_address(page)
    assert points["x"] == [0.1, 0.5, 0.7]
    assert points["t"] == pytest.approx([0.5, -1.5, -0.9], abs=0.03)
    assert_shows(figure, *own_points(**settings(figure), **points))


def test_the_keyboard_places_points_and_the_buttons_undo_it(page):
    figure = opened(page, "own_points")
    figure.get_by_text("Clear").click()
    assert_shows(figure, {"count": 0, "gamma": 0, "evidence": 0}, None)
    for key in ["ArrowRight", "ArrowUp", "Enter"]:
        figure.locator(".picture").press(key)
    assert_shows(figure, *own_points(**settings(figure), x=[0.55], t=[0.21]))
    figure.get_by_text("Start again").click()
    assert_shows(figure, *own_points(**settings(figure)))
    assert "points=" not in page.url


def test_fifty_points_keep_their_digits_and_one_more_is_refused(page):
    x, t = [n % 20 / 50 for n in range(50)], [(n % 7 - 3) / 2 for n in range(50)]
    written = "_".join(f"{a}_{b}" for a, b in zip(x, t, strict=True))
    query = f"?own_points.alpha=0.02&own_points.s=0.4&own_points.points={written}"
    figure = opened(page, "own_points", query)
    page.mouse.click(*place(figure, 0.9, 0))
    expect(figure.locator("[role=status]")).to_contain_text("at most 50")
    assert_shows(figure, *own_points(**settings(figure), x=x, t=t))


@pytest.mark.parametrize("written", ["<b>", "0.5", "0.5_9"])
def test_points_that_cannot_be_read_are_ignored(page, written):
    figure = opened(page, "own_points", f"?own_points.points={written}")
    assert_shows(figure, *own_points(**settings(figure)))
