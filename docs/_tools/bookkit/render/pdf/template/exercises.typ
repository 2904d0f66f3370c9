// Exercises and short problems, and their help at the end of the chapter.
#import "references.typ": *
#import "space.typ": *
#import "style.typ": *

#let with-margin-note(title, note) = block(sticky: true, above: 16pt, below: 9pt, grid(
  columns: (1fr, auto), column-gutter: 1em, align: horizon, title, note,
))

#let exercise(title, difficulty, anchor) = with-margin-note(
  [#heading(level: 4, outlined: false, bookmarked: true, title)#anchor],
  if difficulty != none { in-sans(9pt, "★" * difficulty + "☆" * (3 - difficulty), fill: warm) },
)

#let pointers(targets) = if targets != () {
  block(width: 100%, above: 0.7em, align(right, targets.map(pointer).join(h(1.2em))))
}

#let short-problem(number, body, to, anchor) = block(breakable: false, grid(
  columns: (2.2em, 1fr),
  mark(anchor) + box(label-text(number, size: 8.5pt)) + sym.zws,
  body + h(1em) + h(1fr) + pointer(to),
))

#let help(title, back, body, anchor) = {
  with-margin-note(mark(anchor) + label-text(title, size: 9.5pt, fill: black), pointer(back))
  body
}

#let gathered(title, groups) = {
  pagebreak(weak: true)
  heading(level: 2, title)
  for (section, entries) in groups {
    heading(level: 3, outlined: false, bookmarked: true, text(fill: accent, section))
    entries.join()
    place.flush()
  }
}
