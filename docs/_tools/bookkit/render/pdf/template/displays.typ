// A displayed formula: rows of a left side, a right side and a reason.
#import "floats.typ": *
#import "references.typ": mark
#import "space.typ": *
#import "style.typ": *

#let formula-size() = say(1, 1.12) * text.size
#let reason-gap = 14pt
#let narrowest-reason = 72pt // a reason wraps, down to this width
#let smallest-scale = 0.8

#let reason-text(body) = {
  set par(justify: false, leading: 0.4em)
  set text(hyphenate: false)
  in-sans(7.8pt, body, fill: muted, weight: 400)
}

// The reasons stand beside the steps in a column of this width, or with none, under them.
#let aligned(rows, reason-width) = {
  let side(maths) = if maths != none { maths.body }
  let lines = rows.map(((lhs, rhs, reason)) => {
    side(lhs) + $&$.body + side(rhs)
    if reason != none and reason-width != none {
      $& &$.body + h(reason-gap) + box(width: reason-width, align(left, reason-text(reason)))
    }
  })
  math.equation(block: true, lines.join(linebreak()))
}

// Needs a context.
#let fitted(layouts, room, place) = {
  let reasons = layouts.first().map(row => row.last()).filter(reason => reason != none)
  let widest = calc.max(0pt, ..reasons.map(reason => measure(reason-text(reason)).width))
  let gap = if reasons == () { 0pt } else { reason-gap }
  let width(rows) = measure(aligned(rows, none)).width
  // Reasons of one line are best, and then reasons of two.
  let least = calc.min(widest, narrowest-reason)
  for needed in (widest, calc.max(least, widest * 0.6), least) {
    for rows in layouts {
      let left-over = room - width(rows) - gap
      if left-over >= needed { return aligned(rows, calc.min(widest + 1pt, left-over)) }
    }
  }
  let rows = layouts.sorted(key: width).first()
  let factor = (room - gap - least) / width(rows)
  if factor < smallest-scale { too-wide(place, "this formula") }
  let size = factor * formula-size()
  show math.equation.where(block: true): set text(size: size)
  aligned(rows, least + 1pt)
}

#let displayed(layouts, number, anchor: none, key: false, own: false, place: "") = {
  let number = if own { in-sans(7.5pt, number, fill: muted) } else { number }
  let body = layout(size => {
    let room = size.width - measure(number).width - 8pt
    let formula = mark(anchor) + fitted(layouts, room, place)
    show math.equation.where(block: true): set block(breakable: true, spacing: 0pt)
    set par(leading: 0.6em)
    grid(columns: (1fr, auto), column-gutter: 8pt, align: horizon, formula, number)
  })
  context {
    // Inside a box, a key result needs no second frame.
    let frame = if key and not in-box() { (fill: tint, stroke: (left: 2pt + accent), inset: 6pt) }
    kept-whole(body, spacing: 1.3em, ..frame)
  }
}
