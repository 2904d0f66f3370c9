// The page, its running heads, and the type of the text.
#import "headings.typ": heading-style
#import "space.typ": margin
#import "style.typ": *

// The chapter on the left page and the section on the right. An opening has neither.
#let running-head(handout) = context {
  let now = here().page()
  let so-far = query(heading.where(level: 1).or(heading.where(level: 2))).filter(
    title => title.location().page() <= now,
  )
  let chapter = so-far.filter(title => title.level == 1).at(-1, default: none)
  if chapter == none or now == 1 or (chapter.location().page() == now and not handout) { return }
  let number = label-text(counter(page).display(), fill: black)
  let name(title) = in-sans(8pt, title.body, fill: muted)
  if handout { name(chapter) + h(1fr) + number } else if calc.even(now) {
    number + h(1.5em) + name(chapter)
  } else { h(1fr) + name(so-far.last()) + h(1.5em) + number }
}

#let opening-number = context {
  let opens = query(heading.where(level: 1)).any(title => title.location().page() == here().page())
  if opens { align(center, label-text(counter(page).display(), fill: black)) }
}

// A handout is for an office printer. The book has a textbook's page, which scales well to A4.
#let volume(body, title: "", language: "en", handout: false) = {
  let korean = language == "ko"
  set document(title: title, author: "The prmlbook authors")
  set page(
    ..if handout { (paper: "a4") } else { (width: 190mm, height: 260mm, footer: opening-number) },
    margin: (x: margin, top: 25mm, bottom: 21mm),
    header: running-head(handout),
  )
  let size = if korean { 9.7pt } else { 10.7pt }
  set text(font: text-font.at(language), size: size, lang: language, cjk-latin-spacing: none)
  let (leading, spacing) = if korean { (0.9em, 1.45em) } else { (0.62em, 1.1em) }
  set par(justify: true, leading: leading, spacing: spacing)
  set text(spacing: 120%) if korean // Pretendard's space is narrow
  // Typst's own strong would embolden a formula too, and a bold letter is a vector.
  show strong: it => text(weight: 600, it.body)
  let items = (indent: 0.3em, spacing: if korean { 1.1em } else { 0.85em })
  set list(..items)
  set enum(..items)
  set math.mat(column-gap: 0.9em, row-gap: 0.3em)
  set math.vec(gap: 0.3em)
  set math.cases(gap: 0.4em)
  set figure(placement: auto)
  let enlarged = if korean { 1.12em } else { 1em }
  show math.equation: set text(font: sans-font.rev(), size: enlarged)
  show raw: set text(spacing: 100%, font: ("DejaVu Sans Mono", ..sans-font), size: enlarged)
  show regex("[★☆]+"): set text(font: sans-font)
  // Hangul has no italic.
  show emph: it => if korean { strong(it.body) } else { it }
  heading-style(handout, body)
}
