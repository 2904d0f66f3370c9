"""Where the words and the ink lie on each page of a PDF, as Poppler sees them."""

import io
import re
import subprocess
from dataclasses import dataclass
from html import unescape
from itertools import groupby

import numpy as np

WORD = re.compile(r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>')
MM = 72 / 25.4
SIDE, TOP, BOTTOM = 22 * MM, 25 * MM, 21 * MM
FOOT = BOTTOM - 6  # the sign under a listing that continues may stand in the margin
DPI = 18


@dataclass(frozen=True)
class Word:
    left: float
    top: float
    right: float
    bottom: float
    text: str


@dataclass(frozen=True)
class Sheet:
    number: int
    width: float
    height: float
    words: list[Word]  # without the running head and the page number
    blank: float  # the tallest stretch with no ink, as a share of the text's height

    @property
    def text(self):
        return " ".join(word.text for word in self.words)


def read_sheets(path):
    def poppler(*command):
        return subprocess.run(command, check=True, capture_output=True).stdout

    pages = poppler("pdftotext", "-bbox", path, "-").decode().split("<page ")[1:]
    pictures = io.BytesIO(poppler("pdftoppm", "-gray", "-r", str(DPI), path))
    sheets = []
    for number, page in enumerate(pages, start=1):
        width, height = map(float, re.findall(r'"([\d.]+)"', page)[:2])
        every = (Word(*map(float, box), unescape(text)) for *box, text in WORD.findall(page))
        words = [word for word in every if word.bottom > TOP and word.top < height - FOOT]
        sheets.append(Sheet(number, width, height, words, _blank(pictures)))
    return sheets


def _blank(pictures):
    _, size, _ = (pictures.readline() for _ in range(3))
    columns, rows = map(int, size.split())
    grey = np.frombuffer(pictures.read(columns * rows), np.uint8).reshape(rows, columns)
    inked = grey[round(TOP * DPI / 72) : -round(BOTTOM * DPI / 72)].min(axis=1) < 250
    return max((len(list(run)) for ink, run in groupby(inked) if not ink), default=0) / len(inked)
