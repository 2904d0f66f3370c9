"""Live figures. Python draws every setting at build time; the browser swaps between them."""

from _hooks.explorers.marks import Area, Axis, Crowd, Line, Panel, Points
from _hooks.explorers.model import Control, Explorer, Frame, Readout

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
]
