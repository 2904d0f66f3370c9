// Exercises and short problems, and their help at the end of the chapter.
#import "floats.typ": in-place
#import "references.typ": *
#import "space.typ": kept-whole
#import "style.typ": *

#let with-note(title, note) = block(sticky: true, above: 16pt, below: 9pt, grid(
  columns: (1fr, auto), column-gutter: 1em, align: horizon, title, note,
))

#let exercise(title, difficulty, pointers, statement, anchor) = {
  let notes = pointers.map(pointer)
  if difficulty != none {
    notes.push(in-sans(9pt, "★" * difficulty + "☆" * (3 - difficulty), fill: warm))
  }
  let title = [#heading(level: 4, outlined: false, bookmarked: true, title)#anchor]
  with-note(title, notes.join(h(0.9em)))
  in-place(statement)
}

// On the sheets an exercise is on one page with the formulas that it cites, unless it is very long.
#let on-one-page(body) = kept-whole(in-place(body), limit: 190mm, above: 16pt)

#let short-problem(number, body, to, anchor) = block(breakable: false, grid(
  columns: (2.2em, 1fr, auto),
  column-gutter: (0pt, 1em),
  align: (top, top, bottom + right),
  mark(anchor) + box(label-text(number, size: 8.5pt)) + sym.zws,
  par(justify: false, body),
  pointer(to),
))

#let help(title, back, body, anchor) = {
  with-note(mark(anchor) + label-text(title, size: 9.5pt, fill: black), pointer(back))
  in-place(body)
}

#let gathered(title, groups) = {
  heading(level: 2, title)
  for (section, entries) in groups {
    heading(level: 3, outlined: false, bookmarked: true, text(fill: accent, section))
    entries.join()
  }
}
