// Listings, and programs with what they printed. They stay at their place in the text.
#import "references.typ": *
#import "space.typ": *
#import "style.typ": *

#let code-size = 7.4pt
#let smallest-code = 6pt
#let letter-width = 0.603 // of DejaVu Sans Mono, in ems
#let padding = 6pt
#let opening-lines = 10 // before a page may end, or it would show little but the imports
#let fewest-lines = 6 // between the places where it may end
#let most-lines = 14 // that are kept together

// Runs of lines, between which a page may end: at a blank line, or else before a statement that
// is not indented, or else anywhere.
#let runs(lines) = {
  let found = ((),)
  for (index, line) in lines.enumerate() {
    let length = found.last().len()
    let is-start = line.text != "" and (
      lines.at(index - 1).text == ""
        or length >= fewest-lines and line.text.starts-with(regex("[\\w#]"))
        or length >= most-lines
    )
    let is-inside = index >= opening-lines and index <= lines.len() - fewest-lines / 2
    if is-start and is-inside { found.push(()) }
    found.last().push(line)
  }
  found
}

// The type shrinks until the longest line of `code` fits, since a wrapped line would be another
// program.
#let fitted-code(body, code, place) = layout(size => {
  let columns = calc.max(1, ..code.split("\n").map(line => line.clusters().len()))
  let fitting = calc.min(code-size, size.width / columns / letter-width)
  if fitting < smallest-code { too-wide(place, "a line of code or output") }
  set text(size: fitting)
  set par(justify: false, leading: 0.5em)
  for line in body {
    if line == none { v(0.7em) } else { block(line, spacing: 0.5em) }
  }
})

// A listing that runs over a page says so on both pages. The signs take no room of their own, so
// they cannot change where the page ends.
#let listing(code, place, language: none, name: none, output: "", anchor: none) = context {
  let (start, continued) = (here(), say("continued", "앞쪽에서 이어짐"))
  let continues = in-sans(6.5pt, say("continues", "다음 쪽에 계속") + " →", fill: muted)
  let page-with(end) = query(selector(end).after(start)).first().location().page()
  let head = context {
    label-text(name, size: 7pt, fill: muted) + sym.zws
    if here().page() > page-with(<listing-start>) { in-sans(7pt, " (" + continued + ")", fill: muted) }
  }
  let foot = context if here().page() < page-with(<listing-end>) {
    std.place(right, dy: 3pt, continues)
  }
  let printed = if output != "" {
    let lines = output.split("\n").map(line => if line != "" { line })
    block(
      fitted-code(lines, output, place),
      width: 100%, fill: white, stroke: 0.5pt + rule, inset: padding, outset: -0.25pt,
    )
  }
  // A long output may start a page. With the last lines of code it might skip a page of figures.
  let is-apart = output.split("\n").len() > most-lines
  let ending = mark(<listing-end>) + printed
  show raw: it => {
    let all = runs(it.lines)
    let rows = all.enumerate().map(((index, run)) => {
      let lines = fitted-code(run.map(line => if line.text != "" { line.body }), code, place)
      let is-last = index == all.len() - 1
      if index == 0 { mark(anchor) + mark(<listing-start>) }
      let below = if is-last { padding } else { 0.5 * code-size }
      block(lines, width: 100%, inset: (x: padding, bottom: below))
      if is-last and not is-apart { ending }
    })
    if is-apart { rows.push(ending) }
    set block(spacing: 0pt)
    set grid.cell(breakable: false)
    grid(
      columns: 100%,
      fill: panel,
      grid.header(block(head, inset: padding, height: 2 * padding + 5pt)),
      ..rows,
      grid.footer(foot),
    )
  }
  let lines = (code + "\n" + output).split("\n").map(line => if line == "" { 0.7 } else { 1.3 })
  let height = lines.sum() * code-size + 4 * padding
  block(raw(code, lang: language, block: true), breakable: height > tallest-panel, spacing: 1.1em)
}
