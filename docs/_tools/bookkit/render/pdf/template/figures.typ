// Figures and captions.
#import "floats.typ": *
#import "references.typ": mark
#import "style.typ": *

#let caption-label(name) = label-text(name) + h(0.6em)

#let caption(body) = context {
  set text(size: 0.88em)
  set par(leading: say(0.55em, 0.75em))
  // A caption of one line is centred.
  block(align(center, block(align(left, body))), width: 100%, inset: (x: 8mm), spacing: 0.8em)
}

#let illustration(picture, words, anchor, readouts: ()) = {
  let body = {
    block(width: 100%, spacing: 0pt, mark(anchor) + align(center, picture))
    if readouts != () {
      let shown = readouts.map(((name, number)) => box[#text(fill: muted, name)~#number])
      set par(justify: false)
      let row = in-sans(8pt, shown.join(h(1.2em) + sym.zws))
      block(align(center, row), width: 100%, inset: (x: 8mm), above: 0.5em, below: 1.1em)
    }
    caption(words)
  }
  floating(body, context say("Figure", "그림"), anchor)
}
