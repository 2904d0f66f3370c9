// What fits the page, and what is kept together.
#let margin = 22mm
#let tallest-kept = 45mm // a block up to this height may leave as much blank at a page's foot

#let too-wide(place, what) = panic(place + ": " + what + " is too wide for the page of the PDF")

// Follows a long word or formula in a paragraph. It fails if that has entered the margin.
#let within-margin(place) = context {
  if here().position().x > page.width - margin + 2pt { too-wide(place, "a word or a formula") }
}

// A short block stays on one page, and a long one may break.
#let kept-whole(body, limit: tallest-kept, ..options) = layout(size => {
  let height = measure(body, width: size.width).height
  block(body, width: 100%, breakable: height > limit, ..options)
})

// A figure or a listing may leave its place to fill the page better, but not from within a box.
#let in-place(body) = {
  set figure(placement: none)
  body
}
#let floating(body, side: auto) = context {
  if figure.placement == none { block(body, breakable: false, spacing: 1.2em) } else {
    place(side, float: true, clearance: 1.6em, block(width: 100%, align(left, body)))
  }
}
