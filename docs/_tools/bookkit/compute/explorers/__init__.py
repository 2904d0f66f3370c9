"""Live figures. Python draws every setting at build time; the browser swaps between them."""

from bookkit.compute.explorers.marks import Area, Axis, Crowd, Line, Panel, Points
from bookkit.compute.explorers.model import Control, Explorer, Frame, Readout, Regression

__all__ = [
    "Area",
    "Axis",
    "Control",
    "Crowd",
    "Explorer",
    "Frame",
    "Line",
    "Panel",
    "Points",
    "Readout",
    "Regression",
]
