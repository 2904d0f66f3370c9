// A figure or a table with a caption leaves its place, so that no page is left half blank.
#import "references.typ": pointer
#import "space.typ": height-of
#import "style.typ": *

#let near-title = 70mm // with half a figure and the gaps between blocks, this is half a page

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

#let floating(body, name, anchor) = [#context {
  if in-box() { return block(body, breakable: false, spacing: 1.2em) }
  margin-note(name, anchor)
  place(figure.placement, float: true, clearance: 1.8em, block(width: 100%, align(left, body)))
}<float>]

#let pieces(body) = {
  if body.func() == [].func() { body.children.map(pieces).flatten() } else { (body,) }
}

// Typst sends a float to the nearer end of its page, or else to the top of the next. Near a
// section's title the top may belong to the section before, so there the first goes to the foot.
// Nor do a section's floats drift into the next.
#let section(body) = {
  let parts = pieces(body)
  let first = parts.position(part => part.at("label", default: none) == <float>)
  if first != none {
    let (opening, float) = (parts.slice(0, first), parts.at(first))
    parts.at(first) = context {
      let add(height, part) = if height < near-title { height + height-of(part) } else { height }
      set figure(placement: bottom) if opening.fold(0pt, add) < near-title
      float
    }
  }
  parts.join() + place.flush()
}
