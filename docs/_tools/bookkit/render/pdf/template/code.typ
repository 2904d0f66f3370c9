// Listings, and programs with what they printed.
#import "floats.typ": *
#import "references.typ": *
#import "space.typ": *
#import "style.typ": *

#let code-size = 7.4pt
#let smallest-code = 6pt
#let letter-width = 0.603 // of DejaVu Sans Mono, in ems
#let padding = 6pt
#let tallest-in-place = 70mm
#let tallest-float = 205mm

// The type shrinks until the longest line fits, since a wrapped line would be another program.
// Only a listing that is longer than a page breaks, and then at a blank line.
#let code-lines(code, language, place) = layout(size => {
  let columns = calc.max(1, ..code.split("\n").map(line => line.clusters().len()))
  let fitting = calc.min(code-size, size.width / columns / letter-width)
  if fitting < smallest-code { too-wide(place, "a line of code or output") }
  show raw: set text(size: fitting)
  set par(justify: false, leading: 0.5em)
  show raw.where(block: true): it => {
    let stanzas = it.lines.fold(((),), (found, line) => {
      if line.text == "" and found.last() != () { found.push(()) } else { found.last().push(line) }
      found
    })
    for lines in stanzas {
      let stanza = lines.map(line => line.body).join(linebreak())
      block(stanza, breakable: lines.len() > 15, spacing: 1.5em)
    }
  }
  raw(code, lang: language, block: true)
})

#let listing(code, place, language: none) = kept-whole(
  code-lines(code, language, place), limit: 120mm, fill: panel, inset: padding,
)

#let program(name, code, output, anchor, place) = {
  let body = {
    set block(width: 100%, spacing: 0pt)
    block(fill: panel, inset: padding, {
      block(sticky: true, below: 0.7em, mark(anchor) + label-text(name, size: 7pt, fill: muted))
      code-lines(code, "python", place)
    })
    if output != "" {
      let lines = code-lines(output, none, place)
      block(stroke: (rest: 0.5pt + rule), inset: padding, outset: -0.25pt, breakable: false, lines)
    }
  }
  context {
    let height = height-of(body)
    if height > tallest-float or height <= tallest-in-place {
      block(body, breakable: height > tallest-float, spacing: 1.1em)
    } else { floating(body, say("Code", "코드"), anchor, side: bottom, always-noted: true) }
  }
}
