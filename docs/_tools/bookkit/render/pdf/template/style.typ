// The colours and fonts. The colours are the site's.
#let accent = rgb("14598a")
#let warm = rgb("a4430a")
#let good = rgb("0a6b4d")
#let muted = rgb("585f68")
#let rule = rgb("c9ccd1")
#let tint = rgb("edf3f7")
#let panel = rgb("f7f5f0")

#let sans-font = ("Pretendard", "New Computer Modern Math")
#let text-font = (en: ("Libertinus Serif", ..sans-font), ko: sans-font)

// Pretendard is large for its size, so a formula among its letters is enlarged to match.
#let in-sans(size, body, ..options) = {
  set text(font: sans-font, size: size, ..options)
  show math.equation: set text(size: size * 1.12)
  body
}
#let label-text(body, size: 8pt, fill: accent) = in-sans(size, body, weight: 600, fill: fill)

// Needs a context.
#let say(english, korean) = if text.lang == "ko" { korean } else { english }
