// Boxes: results, summaries, slips, questions and notes.
#import "floats.typ": *
#import "references.typ": mark
#import "space.typ": *
#import "style.typ": *

#let colours = (
  result: accent, summary: accent, pitfall: warm, erratum: warm, warning: warm, question: good,
)

#let aside(kind, title, blocks, anchor) = context {
  let colour = colours.at(kind, default: muted)
  let (frame, padding) = if colour == accent { ((fill: tint, stroke: (left: 2pt + colour)), 8pt) } else {
    ((stroke: (left: 1.2pt + colour)), 3pt)
  }
  let sides = (left: 8pt, right: if colour == accent { 8pt } else { 0pt })
  let head = mark(anchor) + if title != none { block(below: 0.8em, label-text(title, size: 9pt, fill: colour)) }
  let parts = (head + blocks.at(0, default: none), ..blocks.slice(calc.min(1, blocks.len())))
  let limit = if kind == "summary" { 80mm } else { tallest-kept }
  if height-of(in-place(parts.join())) <= limit { parts = (parts.join(),) }
  // A long box is a run of blocks that touch, so that the page may end between them.
  for (index, part) in parts.enumerate() {
    let (first, last) = (index == 0, index == parts.len() - 1)
    kept-whole(
      in-place(part),
      limit: if first and not last { tallest-kept } else { 120mm },
      above: if first { 1.3em } else { 0pt },
      below: if last { 1.3em } else { 0pt },
      inset: (..sides, top: if first { padding } else { 0.55em }, bottom: if last { padding } else { 0.55em }),
      ..frame,
    )
  }
}

// A small note that belongs to what follows it.
#let small-note(body) = block(sticky: true, in-sans(8pt, body, fill: muted))
