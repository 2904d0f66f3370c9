"""Shared addresses hold settings such as `?overfitting.M=3`, so a released one must stay."""

import json
from pathlib import Path

from bs4 import BeautifulSoup, SoupStrainer

from tests.project import BOOK


def test_every_released_setting_of_a_live_figure_is_still_offered(site):
    offered = set()
    for name in {directive.page for directive in BOOK.directives("explorer")} - {"index.md"}:
        html = (site / name.removesuffix(".md") / "index.html").read_bytes()
        figures = BeautifulSoup(html, "html.parser", parse_only=SoupStrainer(class_="explorer"))
        for slider in figures("input"):
            key = f"{slider.find_parent('figure')['data-name']}.{slider['name']}"
            offered |= {(key, value) for value in json.loads(slider["data-values"])}
    lines = Path(__file__).with_name("released_settings.txt").read_text("utf-8").splitlines()
    released = {(key, value) for key, *values in map(str.split, lines) for value in values}
    assert released - offered == set()
