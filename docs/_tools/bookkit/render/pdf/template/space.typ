// What fits the page, and what is kept together.
#let margin = 22mm
#let tallest-kept = 40mm // a block up to this height may leave as much blank at a page's foot
#let tallest-shown = 50mm // the same for what a paragraph leads into
#let tallest-panel = 70mm // and for a program or a tinted box, which is read as a whole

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

// A paragraph with the formulas or the table that it leads into. Typst keeps a paragraph's last two
// lines together, so the last is made deep enough to hold them, and they are then set in that room.
#let leading-in(words, shown) = context {
  let height = height-of(shown)
  if height > tallest-shown { return block(par(words), sticky: true) + shown }
  // With any more depth, a float that just fits under them would push them off its page.
  let gap = 1.3em.to-absolute()
  let depth = gap + height
  par(words + sym.wj + box(height: depth, baseline: depth))
  v(-depth)
  block(shown, width: 100%, breakable: false, spacing: gap)
}

// A paragraph under a heading or above a list. If it is one line, it does not end a page.
#let introducing(words) = context {
  if height-of(words) < 1.5 * text.size { block(par(words), sticky: true) } else { par(words) }
}
