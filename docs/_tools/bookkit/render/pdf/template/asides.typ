// Boxes: results, summaries, slips, questions and notes.
#import "references.typ": mark
#import "space.typ": *
#import "style.typ": *

#let colours = (
  result: accent, summary: accent, pitfall: warm, erratum: warm, warning: warm, question: good,
)

#let aside(kind, title, body, anchor) = {
  let colour = colours.at(kind, default: muted)
  let frame = if colour == accent { (fill: tint, stroke: (left: 2pt + colour), inset: 8pt) } else {
    (stroke: (left: 1.2pt + colour), inset: (left: 8pt, y: 3pt))
  }
  let whole = {
    if title == none { mark(anchor) } else {
      block(sticky: true, below: 0.75em, mark(anchor) + label-text(title, size: 9pt, fill: colour))
    }
    // A key formula needs no second frame.
    show block.where(fill: tint): it => it.body
    in-place(body)
  }
  block(kept-whole(whole, ..frame), spacing: 1.2em)
}

// A small note that belongs to what follows it.
#let lead-in(body) = block(sticky: true, in-sans(8pt, body, fill: muted))
