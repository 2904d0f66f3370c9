"""Download figures, and look at them outside a browser."""

import io
import re
import shutil
import subprocess
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageColor
from playwright.sync_api import expect

from tests.browser.test_explorers import FAILURES, PAGES, forgive_failed_requests

needs_librsvg = pytest.mark.skipif(not shutil.which("rsvg-convert"), reason="no rsvg-convert")
PAINT = re.compile(r"\b(?:fill|stroke)(?::|=\")([^;\"]+)")
NO_LENGTH = re.compile(r"dasharray:0[ ,]|M\d+ \d+h0(?![.\d])")


def pixels(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGBA"))


def rendered(svg):
    command = ["rsvg-convert", "--width=432", "--keep-aspect-ratio"]
    return pixels(subprocess.run(command, input=svg, capture_output=True, check=True).stdout)


def shows(picture, colour):
    """Whether some pixel is this colour, or a tint of it."""
    ink = 255.0 - np.array(ImageColor.getrgb(colour))
    inks = 255.0 - picture[picture[..., :3].min(axis=-1) < 245][:, :3]
    cosines = inks @ ink / np.linalg.norm(inks, axis=1) / np.linalg.norm(ink)
    return (cosines > 0.995).any()


def assert_is_a_picture_of(svg, picture):
    colours = set(PAINT.findall(svg.decode())) - {"none", "#fff", "#ffffff"}
    assert colours and all(re.fullmatch("#[0-9a-f]{6}", colour) for colour in colours)
    assert not NO_LENGTH.search(svg.decode())
    assert [colour for colour in colours if not shows(picture, colour)] == []
    # The last row may be only partly covered.
    assert picture[:-1, :, 3].min() == 255 and np.median(picture[0]) == 255


def download(figure, kind):
    with figure.page.expect_download() as started:
        figure.locator(".figure-download").get_by_text(kind).click()
    return started.value.suggested_filename, started.value.path().read_bytes()


@needs_librsvg
def test_every_published_figure_shows_all_its_colours(site, subtests):
    files = {path.read_bytes(): path for path in sorted(site.glob("**/figures/*.svg"))}
    assert len(files) > 100
    for svg, path in files.items():
        with subtests.test(path.relative_to(site).as_posix()):
            assert_is_a_picture_of(svg, rendered(svg))


def assert_shows_every_mark(svg):
    """The legend has the same colours, so add the marks to empty axes one at a time."""
    root = ElementTree.fromstring(svg)
    paths = {mark: mark.attrib.pop("d") for mark in root.iterfind(".//*[@data-mark]")}
    before = rendered(ElementTree.tostring(root))
    assert paths
    for mark, path in paths.items():
        mark.set("d", path)
        after = rendered(ElementTree.tostring(root))
        assert (after != before).any(), mark.get("data-mark")
        before = after


@needs_librsvg
@pytest.mark.parametrize("name", PAGES)
def test_a_published_live_figure_shows_every_mark(site, name):
    (path,) = site.glob(f"figures/explorer-*{name.replace('_', '-')}.svg")
    assert_shows_every_mark(path.read_bytes())


@needs_librsvg
def test_a_live_figure_leaves_a_dark_page_with_its_setting(visitor):
    page = visitor(color_scheme="dark")
    page.goto(f"{PAGES['overfitting']}?overfitting.M=3#explorer-overfitting")
    figure = page.locator(".explorer[data-ready]")
    name, svg = download(figure, "SVG")
    assert name == "explorer-overfitting_M=3_N=10_ln_lambda=-inf.svg"
    root = ElementTree.fromstring(svg)
    texts = {"".join(text.itertext()).replace("\xa0", " ") for text in root.iterfind(".//{*}text")}
    assert {"차수 M: 3", "점의 개수 N: 10", "정칙화 ln λ: −∞"} <= texts
    fit = figure.locator("[data-mark=fit]").get_attribute("d")
    assert root.find(".//*[@data-mark='fit']").get("d") == fit
    assert_is_a_picture_of(svg, rendered(svg))
    assert_shows_every_mark(svg)


def test_the_png_is_the_svg_in_the_language_of_the_page(visitor):
    page, pngs = visitor(color_scheme="dark"), set()
    for prefix in ["", "en/"]:
        page.goto(f"{prefix}{PAGES['overfitting']}#explorer-overfitting")
        for figure in map(page.locator, [".explorer[data-ready]", "#fig-1-5"]):
            (svg_name, svg), (png_name, png) = download(figure, "SVG"), download(figure, "PNG")
            assert png_name == svg_name.removesuffix("svg") + "png"
            assert pixels(png).shape[1] >= 6 * 288
            assert_is_a_picture_of(svg, pixels(png)[::2, ::2])
            pngs.add(png)
    assert len(pngs) == 4


def test_a_failed_download_is_reported_and_can_be_tried_again(page):
    page.goto(f"en/{PAGES['overfitting']}")
    figure, saved = page.locator("#fig-1-5"), []
    page.on("download", lambda file: saved.append(file.suggested_filename))
    for failure in FAILURES:
        page.route("**/figures/*", failure, times=1)
        figure.get_by_text("SVG").click()
        expect(figure.locator("[role=alert]")).to_contain_text("could not be downloaded")
        download(figure, "PNG")
        expect(figure.locator("[role=alert]")).to_have_count(0)
    assert saved == ["fig-1-5.png"] * len(FAILURES)
    forgive_failed_requests(page)
