// The title page, the page of credit and the contents.
#import "style.typ": *

#let edition(version, address) = {
  version
  if address != none { linebreak() + link(address) }
}

#let title-pages(title, subtitle, edition, notes, licence) = {
  set page(header: none, footer: none)
  set par(justify: false)
  page({
    place(top + left, dx: -22mm, dy: -25mm, rect(width: 8mm, height: 260mm, fill: accent))
    v(45mm)
    par(leading: 0.55em, label-text(title.replace(", ", ",\n"), size: 32pt))
    v(2mm)
    line(length: 30mm, stroke: 1.5pt + warm)
    v(2mm)
    block(width: 85%, text(size: 1.35em, hyphenate: false, subtitle))
    v(1fr)
    in-sans(10pt, edition, fill: muted)
  })
  page({
    set text(size: 0.88em)
    v(1fr)
    par(strong(title) + linebreak() + edition)
    notes
    v(1em)
    set text(size: 0.85em, fill: muted, lang: "en")
    licence.map(par).join()
  })
}

#let contents(title) = {
  // A section's own headings run on in a paragraph under it.
  show outline.entry: it => {
    let to(body) = link(it.element.location(), body)
    if it.level == 3 {
      to(text(size: 0.86em, fill: muted)[#it.body()~#text(fill: accent, it.page())])
      h(0.5em)
      [ ]
    } else {
      let (size, above) = if it.level == 1 { (12pt, 20pt) } else { (9.5pt, 12pt) }
      let leader = box(width: 1fr, inset: (x: 4pt), line(length: 100%, stroke: 0.3pt + rule))
      let fill = if it.level == 1 { accent } else { black }
      let entry = label-text(it.body() + leader + it.page(), size: size, fill: fill)
      block(above: above, below: 7pt, sticky: true, to(entry))
    }
  }
  set par(justify: false)
  set text(hyphenate: false)
  heading(outlined: false, bookmarked: true, title)
  show par: block.with(breakable: false)
  outline(title: none, depth: 3)
}

#let sheets-opening(title, book, edition, notes) = {
  block(below: 14pt, in-sans(26pt, title, weight: 600, fill: accent))
  par(text(size: 1.3em, book))
  par(in-sans(8pt, edition, fill: muted))
  set text(size: 0.88em)
  notes
}
