// The glossary, in two columns.
#import "references.typ": *
#import "style.typ": *

#let term(name, translation, definition, target, anchor) = block(breakable: false, spacing: 1em, {
  mark(anchor)
  label-text(name, size: 8.5pt, fill: black)
  [ ]
  in-sans(8pt, translation, fill: muted)
  linebreak()
  definition
  if type(target) == label [ #in-sans(7.5pt, page-of(target), fill: accent)]
})

#let glossary(..entries) = {
  set text(size: 0.88em)
  set par(justify: false, leading: 0.6em)
  block(above: 2em, columns(2, gutter: 7mm, entries.pos().join()))
}
