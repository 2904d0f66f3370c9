// A target is a label in this PDF, an address on the web, or none.
#import "style.typ": *

#let mark(anchor) = if anchor != none [#metadata(none)#anchor]

#let refer(target, body) = if target == none { body } else {
  link(target, text(fill: accent, body))
}

#let page-of(target) = context {
  let number = str(counter(page).at(target).first())
  // Digits of one width, or each change of a number would move the text and so other numbers.
  set text(number-width: "tabular")
  link(target, box(say("p.\u{a0}" + number, number + "쪽")))
}

// With its page, or with its section of the book if it is not in this PDF.
#let refer-with-place(target, body, section) = {
  refer(target, body)
  let where = if type(target) == label { page-of(target) } else { section }
  if where != none {
    sym.wj
    box(text(size: 0.8em, fill: muted, style: "normal")[#h(0.2em)\[#where\]])
  }
}

// Such as "Hint p. 80".
#let pointer((name, target), size: 7.5pt) = in-sans(size, fill: muted, box[
  #link(target, name) #text(fill: accent, page-of(target))
])
