// Tables, with their columns shared out as a browser would.
#import "figures.typ": caption
#import "floats.typ": *
#import "references.typ": mark
#import "space.typ": *
#import "style.typ": *

#let cell-padding = 4pt

// The cell with a line break wherever it may have one.
#let narrowest(cell) = {
  show " ": linebreak()
  show math.equation: box
  cell
}

// No row is alone on a page: in a column of no width, one cell spans the first two rows and
// another the last two.
#let tied(rows) = {
  let count = rows.len()
  let spans = if count < 4 { (count,) } else { (2, ..(1,) * (count - 4), 2) }
  let start = 0
  for span in spans.filter(span => span > 0) {
    rows.at(start).push(table.cell(rowspan: span, inset: 0pt, none))
    start += span
  }
  rows
}

#let ruled-table(rows, sides, place) = {
  set text(size: 0.9em, hyphenate: false)
  set par(justify: false)
  let rows = (rows.first().map(strong), ..rows.slice(1))
  kept-whole(spacing: 1.4em, layout(size => {
    let widths(form) = array.zip(..rows).map(column => {
      calc.max(..column.map(cell => measure(form(cell)).width)) + 2 * cell-padding + 0.5pt
    })
    let most = widths(cell => cell)
    let columns = if most.sum() <= size.width { most } else {
      let least = widths(narrowest)
      if least.sum() > size.width { too-wide(place, "this table") }
      let share = (size.width - least.sum()) / (most.sum() - least.sum())
      least.zip(most).map(((low, high)) => low + share * (high - low))
    }
    show math.equation: set text(bottom-edge: "bounds") // or an integral touches the rule
    set table.cell(breakable: false)
    let made = table(
      columns: (..columns, 0pt),
      align: (..sides, left),
      inset: (x: cell-padding, y: 4.5pt),
      stroke: (_, y) => (top: if y == 0 { 0.6pt } else { 0.3pt + rule }),
      table.header(..rows.first(), none, table.hline(stroke: 0.6pt)),
      ..tied(rows.slice(1)).flatten(),
      table.hline(stroke: 0.6pt),
    )
    align(center, made)
  }))
}

#let captioned-table(rows, words, anchor) = {
  floating(caption(mark(anchor) + words) + rows, context say("Table", "표"), anchor)
}
