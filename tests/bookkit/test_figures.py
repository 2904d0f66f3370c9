"""What the build does to matplotlib's figures, and that it notices when matplotlib changes."""

from xml.etree import ElementTree

import matplotlib.pyplot as plt
import pytest
from matplotlib.text import Text

from bookkit.compute import figures
from bookkit.compute.drawing import standalone
from bookkit.compute.explorers import Axis, Panel, Points


def draw():
    with figures.house_style():
        _, ax = plt.subplots()
        ax.plot([0, 1], "o-")
        ax.set(xlabel="step", ylabel="$y^2$")
        return figures.save_current({"step": "단계"}, id_prefix="one")


def test_words_stay_text_and_every_reference_finds_its_id():
    drawing = draw()[0]["ko"]
    svg = ElementTree.fromstring(standalone(drawing))
    assert "단계" in [text.text for text in svg.iterfind(".//{*}text")]
    assert "y" not in "".join(svg.itertext())
    ids = {f"#{element.get('id')}" for element in svg.iterfind(".//*[@id]")}
    links = {value for e in svg.iter() for name, value in e.items() if name.endswith("href")}
    clips = {e.get("clip-path")[4:-1] for e in svg.iterfind(".//*[@clip-path]")}
    assert links and clips and links | clips <= ids
    assert all(name.startswith("#one") for name in ids)
    assert "var(--plot-0)" in drawing["themed"]
    assert "var(" not in drawing["plain"]


@pytest.mark.parametrize("point", [(0.5, 1.2), (0.5, 0.99), (0, 0.5), (0.5, -3)])
def test_a_point_that_leaves_its_panel_stops_the_build(point):
    marker = Points("here", None, "ink")
    with pytest.raises(ValueError, match="'here' leaves its panel"):
        marker.path(point, Panel(Axis(0, 1), Axis(0, 1), [marker]))


def test_labels_that_bypass_the_translation_stop_the_build(monkeypatch):
    prepare = Text._preprocess_math
    monkeypatch.setattr(Text, "_preprocess_math", lambda self, _: prepare(self, self._text))
    with pytest.raises(figures.FigureError, match="no longer draws labels through"):
        draw()
