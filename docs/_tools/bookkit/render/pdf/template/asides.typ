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
  let tinted = colour == accent
  let frame = if tinted { (fill: tint, stroke: (left: 2pt + colour)) } else {
    (stroke: (left: 1.2pt + colour))
  }
  let (padding, right) = if tinted { (8pt, 8pt) } else { (3pt, 0pt) }
  let head = if title != none { block(below: 0.8em, label-text(title, size: 9pt, fill: colour)) }
  let (opening, ..rest) = if blocks == () { (none,) } else { blocks }
  let parts = (mark(anchor) + head + opening, ..rest)
  let tallest = if tinted { tallest-panel } else { tallest-kept }
  if height-of(in-place(parts.join())) <= tallest { parts = (parts.join(),) }
  // A long box is a run of blocks that touch, so that the page may end between them.
  for (index, part) in parts.enumerate() {
    let (first, last) = (index == 0, index == parts.len() - 1)
    let inset(at-end) = if at-end { padding } else { 0.55em }
    kept-whole(
      in-place(part),
      // A program in a box is no sooner cut than one outside it.
      limit: tallest-panel + 10mm,
      // The last formula of a summary is never alone on a page.
      sticky: tinted and not first and index == parts.len() - 2,
      above: if first { 1.3em } else { 0pt },
      below: if last { 1.3em } else { 0pt },
      inset: (left: 8pt, right: right, top: inset(first), bottom: inset(last)),
      ..frame,
    )
  }
}

// A small note that belongs to what follows it.
#let small-note(body) = block(sticky: true, in-sans(8pt, body, fill: muted))
