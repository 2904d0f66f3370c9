// A figure or a table with a caption leaves its place, so that no page is left half blank.
#import "references.typ": pointer
#import "style.typ": *

// For a box, an exercise or a solution: nothing floats out, and no key result is framed.
#let in-place(body) = {
  set figure(placement: none)
  body
}
#let in-box() = figure.placement == none // needs a context

// Says in the margin where it went. Successive notes take different lines, so that none overlap.
#let margin-note(name, anchor) = {
  counter("margin notes").step()
  context {
    let line = calc.rem(counter("margin notes").get().first(), 3)
    let note = box(width: 19mm, align(left, pointer((name, anchor), size: 6.5pt)))
    let shown = locate(anchor).page() != here().page()
    place(right, dx: 21mm, dy: line * 8pt - 26pt, if shown { note })
  }
}

#let floating(body, name, anchor, side: auto) = context {
  if in-box() { return block(body, breakable: false, spacing: 1.2em) }
  margin-note(name, anchor)
  place(side, float: true, clearance: 1.8em, block(width: 100%, align(left, body)))
}
