// The names that maths.py puts in place of what pandoc converts badly.
#let lvert = math.class("opening", sym.bar.v)
#let rvert = math.class("closing", sym.bar.v)
#let vert = math.class("normal", sym.bar.v)
#let lVert = math.class("opening", sym.bar.v.double)
#let rVert = math.class("closing", sym.bar.v.double)
#let Vert = math.class("normal", sym.bar.v.double)
#let digitcomma = math.class("normal", sym.comma)
#let blank = math.class("normal", sym.zws)
#let negativethin = h(-1em / 6)
#let tfrac(above, below) = math.inline(math.frac(above, below))
#let dfrac(above, below) = math.display(math.frac(above, below))

// Typst lets a formula reach into the space between lines. A matrix would touch the next one.
#let tall(formula) = text(top-edge: "bounds", bottom-edge: "bounds", formula)

#let sized(kind, delimiter, size) = {
  let height = (big: 1.2em, Big: 1.8em, bigg: 2.4em, Bigg: 3em).at(size)
  math.class(kind, math.stretch(delimiter, size: height))
}

// In TeX a sans-serif letter, such as the T of a transpose, is upright.
#let sans(body) = math.upright(math.sans(body))
