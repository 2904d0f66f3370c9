"""Distributions that the checks of section 1.6 share."""

import math

import prmlbook as pb
from bookkit.checker import Density, Line, vectorised


def gaussian(mu, sigma):
    return pb.Gaussian(mean=float(mu), variance=float(sigma**2))


def linked_pair(slope, noise):
    """A standard Gaussian x, and y = slope * x plus Gaussian noise."""
    x_alone, error = gaussian(0, 1), gaussian(0, noise)
    pdf = vectorised(lambda x, y: x_alone.pdf(x) * error.pdf(y - float(slope) * x))
    return Density(pdf, x=Line(), y=Line(0, math.hypot(slope, noise)))
