// Level 1 is a chapter, 2 a page of the site, and 3 and 4 that page's own headings.
#import "references.typ": *
#import "style.typ": *

#let heading-style(handout, body) = {
  show heading: it => {
    let (size, above, below) = (
      (if handout { 18pt } else { 26pt }, 28pt, 20pt),
      (16pt, 32pt, 14pt),
      (11.5pt, 20pt, 10pt),
      (9.8pt, 16pt, 9pt),
    ).at(calc.min(it.level, 4) - 1)
    set par(justify: false, leading: 0.5em)
    let fill = if it.level <= 2 { accent } else { black }
    let title = in-sans(size, it.body, weight: 600, fill: fill, hyphenate: false)
    if it.level == 1 and not handout { v(18mm) }
    let line = if it.level == 2 { (stroke: (bottom: 0.6pt + accent), inset: (bottom: 7pt)) }
    block(title, width: 100%, above: above, below: below, sticky: true, breakable: false, ..line)
  }
  body
}

// `top` marks the top of the site's page.
#let titled(level, title, anchor, ..top) = {
  if level == 1 { pagebreak(weak: true) }
  [#heading(level: level, outlined: level < 4, bookmarked: true, title)#anchor]
  top.pos().join()
}

#let chapter-opening(title, parts) = {
  titled(1, title, none)
  set par(justify: false)
  let rows = parts.map(((name, summary, target)) => (
    label-text(name, size: 9pt), summary, in-sans(8pt, page-of(target), fill: muted),
  ))
  block(fill: tint, inset: 10pt, below: 2em, grid(
    columns: (auto, 1fr, auto), column-gutter: 12pt, row-gutter: 10pt, align: (left, left, right),
    ..rows.flatten(),
  ))
}
