"""On the narrowest common phone, every label can be read."""

import pytest

from tests.project import BOOK

NARROW = {"width": 360, "height": 800}
SMALLEST = 10  # pixels; a subscript or an exponent is smaller than its label

# Loading every page would be slow, so one page borrows the figures of all, each with the
# elements that surround it.
BORROW = """async (addresses) => {
  const article = document.querySelector("article");
  article.replaceChildren();
  for (const address of addresses) {
    const html = await (await fetch(address)).text();
    const other = new DOMParser().parseFromString(html, "text/html");
    for (const picture of other.querySelectorAll(".picture")) {
      picture.dataset.name = `${address}#${picture.closest("[id]").id}`;
      let copy = picture.cloneNode(true);
      for (let up = picture.parentElement; up.tagName !== "ARTICLE"; up = up.parentElement) {
        const wrapper = Object.assign(up.cloneNode(), { open: true });
        wrapper.append(copy);
        copy = wrapper;
      }
      article.append(copy);
    }
  }
}"""
# Words are text. Maths is a scaled group of outlines, drawn at a size of 100.
MEASURE = """() => [...document.querySelectorAll(".picture")].map((picture) => ({
  name: picture.dataset.name,
  box: picture.firstChild.getBoundingClientRect().toJSON(),
  labels: [...picture.querySelectorAll("text, g[transform*=scale]")].map((label) => {
    const words = label.tagName === "text", matrix = label.getScreenCTM();
    const size = words ? parseFloat(getComputedStyle(label).fontSize) : 100;
    let { x, y, width, height } = label.getBBox();
    // The box of text is as tall as its line. The letters fill less.
    if (words) [y, height] = [label.getStartPositionOfChar(0).y - 0.78 * size, 0.93 * size];
    const [a, b] = [[x, y], [x + width, y + height]]
      .map((corner) => new DOMPoint(...corner).matrixTransform(matrix));
    return {
      name: words ? label.textContent : `maths at ${label.getAttribute("transform")}`,
      size: size * Math.hypot(matrix.a, matrix.b),
      box: new DOMRect(a.x, a.y, b.x - a.x, b.y - a.y).toJSON(),
    };
  }),
}))"""


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 0 and min(a["bottom"], b["bottom"]) > max(a["top"], b["top"])


def within(a, b):
    before = max(b["left"] - a["left"], b["top"] - a["top"])
    return max(before, a["right"] - b["right"], a["bottom"] - b["bottom"]) < 0.5


def faults(picture):
    if picture["box"]["left"] < 0 or picture["box"]["right"] > NARROW["width"]:
        yield "leaves the screen"
    for index, label in enumerate(picture["labels"]):
        if label["size"] < SMALLEST:
            yield f"{label['name']} is {label['size']:.2f} px"
        if not within(label["box"], picture["box"]):
            yield f"{label['name']} is clipped"
        for other in picture["labels"][:index]:
            if overlap(label["box"], other["box"]):
                yield f"{label['name']} overlaps {other['name']}"


def gather_figures(page, prefix):
    names = {item.page for item in BOOK.items() if "alt" in getattr(item, "fields", ())}
    folders = [name.removesuffix(".md").removesuffix("index") for name in sorted(names)]
    page.goto(f"{prefix}reading/")
    page.evaluate(BORROW, [f"../{folder}" for folder in [*folders, "notebooks/ch1/densities"]])


@pytest.mark.parametrize("prefix", ["", "en/"])
def test_labels_are_large_enough_whole_and_apart(visitor, prefix):
    page = visitor(viewport=NARROW)
    gather_figures(page, prefix)
    pictures = page.evaluate(MEASURE)
    assert sum(bool(picture["labels"]) for picture in pictures) > 0.95 * len(pictures) > 70
    found = [f"{picture['name']}: {fault}" for picture in pictures for fault in faults(picture)]
    assert not found, "\n".join(found)
