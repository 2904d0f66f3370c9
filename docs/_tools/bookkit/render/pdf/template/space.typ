// What fits the page, and what is kept together.
#let margin = 22mm
#let tallest-kept = 40mm // a block up to this height may leave as much blank at a page's foot

#let too-wide(place, what) = panic(place + ": " + what + " is too wide for the page of the PDF")

// Follows a long word or formula in a paragraph. It fails if that has entered the margin.
#let within-margin(place) = context {
  if here().position().x > page.width - margin + 2pt { too-wide(place, "a word or a formula") }
}

// Needs a context.
#let height-of(body) = measure(body, width: page.width - 2 * margin).height

// A short block stays on one page, and a long one may break. Do not put a tall one inside another
// that may break, even `layout`: on a page with floats, Typst then lets it run into them.
#let kept-whole(body, limit: tallest-kept, ..options) = context {
  block(body, width: 100%, breakable: height-of(body) > limit, ..options)
}

// A paragraph with the formula or table that it leads into. A short one is set as the paragraph's
// last line, and Typst never starts a page with a last line alone.
#let leading-in(words, shown) = context {
  if height-of(shown) > tallest-kept { return block(par(words), sticky: true) + shown }
  let room = (top: 1.2em - par.leading, bottom: 0.15em)
  par(words + linebreak() + box(shown, width: 100%, inset: room))
}
