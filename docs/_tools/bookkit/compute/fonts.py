"""The site's fonts, and the rules that name KaTeX's."""

import base64
import io
import logging
import re
from functools import partial
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from bookkit.compute.cache import digest
from bookkit.compute.deno import Deno
from bookkit.source import read

TEXT_FONTS = [
    f"source-serif-4-latin-{face}.woff2" for face in ("400-normal", "400-italic", "600-normal")
]
# Pages use a few letters of two large fonts, so those letters get small fonts of their own, which
# equations.css tries first. The licence asks that a changed font has another name.
SUBSETS = {
    "BookBlackboard": ("KaTeX_AMS-Regular", "U+20,U+41-5A,U+A0"),
    "BookBold": ("KaTeX_Main-Bold", "U+20,U+30-39,U+41-5A,U+61-7A,U+A0,U+393-3A9"),
}
NAME_RECORDS = (1, 3, 4, 6)  # family, identifier, full name and PostScript name

logging.getLogger("fontTools").setLevel(logging.ERROR)  # it remarks on the dates in KaTeX's fonts


def font_files(deno: Deno) -> dict[str, bytes]:
    """By their address on the site."""
    katex, serif = deno.packages["katex"], deno.packages["@fontsource/source-serif-4"]
    paths = [*katex.glob("dist/fonts/*.woff2"), *(serif / "files" / name for name in TEXT_FONTS)]
    files = {path.name: path.read_bytes() for path in paths}
    files["KaTeX-LICENSE.txt"] = (katex / "LICENSE").read_bytes()
    files["source-serif-4-LICENSE.txt"] = (serif / "LICENSE").read_bytes()
    for name, (font, letters) in SUBSETS.items():
        path = katex / "dist" / "fonts" / f"{font}.ttf"
        made = deno.cache.get(
            digest(str(path), letters, name), partial(_subset, path, letters, name)
        )
        files[f"{name}.woff2"] = base64.b64decode(made)
    return {f"assets/fonts/{name}": content for name, content in files.items()}


def maths_css(deno: Deno) -> str:
    css = read(deno.packages["katex"] / "dist" / "katex.min.css")
    # Every browser reads WOFF2, so the older formats are neither named nor published.
    return re.sub(r",url\([^)]*\) format\(\"(woff|truetype)\"\)", "", css)


def _subset(path: Path, letters: str, name: str) -> str:
    font, file = TTFont(path, recalcTimestamp=False), io.BytesIO()
    subsetter = subset.Subsetter(subset.Options(name_IDs=["*"]))  # the names hold the licence
    subsetter.populate(unicodes=subset.parse_unicodes(letters))
    subsetter.subset(font)
    for record in font["name"].names:
        if record.nameID in NAME_RECORDS:
            record.string = name
    font.flavor = "woff2"
    font.save(file)
    return base64.b64encode(file.getvalue()).decode()
