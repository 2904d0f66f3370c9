"""What the checks of section 1.6 share."""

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


def derivative(f, x, order=1):
    """A central difference, good to about six digits."""
    x, step = float(x), 1e-4
    below, at, above = (float(f(x + k * step)) for k in (-1, 0, 1))
    return (above - below) / (2 * step) if order == 1 else (above - 2 * at + below) / step**2
