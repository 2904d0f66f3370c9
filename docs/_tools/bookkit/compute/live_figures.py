"""Draw a live figure at every setting of its sliders."""

import json
import runpy
from pathlib import Path
from typing import TypedDict

from bookkit.compute.drawing import Drawing
from bookkit.source import LANGUAGES


class Slider(TypedDict):
    name: str
    label: tuple[str, str]  # English, Korean
    start: int
    values: list[str]  # as an address holds them
    shown: list[str]


class Reading(TypedDict):
    name: str
    label: tuple[str, str]
    start: str


class LiveFigure(TypedDict):
    frames: str  # JSON, which the browser fetches when the figure is near
    picture: dict[str, Drawing]  # by language
    download: dict[str, Drawing]  # the same, with the setting written in it
    sliders: list[Slider]
    readouts: list[Reading]
    placing: bool  # whether the reader places the points


def draw_every_setting(path: Path, target: str) -> LiveFigure:
    # These bring numpy, which only workers need.
    from bookkit.compute.explorers import Explorer
    from bookkit.compute.explorers.picture import picture

    figure: Explorer = runpy.run_path(str(path))["EXPLORER"]
    # Most strings recur from one setting to the next, so each is sent once.
    strings: dict[str, int] = {}
    frames = [[strings.setdefault(s, len(strings)) for s in frame] for frame in figure.frames()]
    start = figure.frame([control.start for control in figure.controls])
    after_marks = start[sum(len(panel.marks) for panel in figure.panels) :]
    readings = after_marks[: len(figure.readouts)]
    data = {"strings": list(strings), "frames": frames}
    return {
        "frames": json.dumps(data, separators=(",", ":"), ensure_ascii=False),
        "picture": {each: picture(figure, start, each, setting=False) for each in LANGUAGES},
        "download": {each: picture(figure, start, each, setting=True) for each in LANGUAGES},
        "sliders": [
            {
                "name": control.name,
                "label": control.label,
                "start": list(control.values).index(control.start),
                "values": [str(value) for value in control.values],
                "shown": [control.shown(value) for value in control.values],
            }
            for control in figure.controls
        ],
        "readouts": [
            {"name": readout.name, "label": readout.label, "start": value}
            for readout, value in zip(figure.readouts, readings, strict=True)
        ],
        "placing": len(after_marks) > len(figure.readouts),
    }
